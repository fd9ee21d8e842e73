//! The WebAssembly module that tests programs, whose exports are in `src/web_tester.rs`.
//!
//! It is apart from the main module, so that the playground and the embed script don't carry it.

use gridproof as _;
