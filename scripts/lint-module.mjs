// Runs clippy on the crate as it is built for WebAssembly. This is a script of its own, because
// finding that target may put another compiler on PATH.

import { join } from "node:path";
import { root, run } from "./shell.mjs";
import { DENY_WARNINGS, setUpLinters, setUpTarget, TARGET, WEB_FEATURES } from "./toolchain.mjs";

setUpTarget();
setUpLinters();
run(
  ["cargo", "clippy", "--locked", "--lib", "--target", TARGET, ...WEB_FEATURES, ...DENY_WARNINGS],
  {
    CARGO_TARGET_DIR: join(root, "target", "web"),
  },
);
