// Finds or installs what turns Rust into WebAssembly, and puts it on this process's PATH.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, fail, output, putFirstOnPath, root, run, which } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
export const WEB_FEATURES = ["--no-default-features", "--features", "web"];
const CONDA_RUST = "1.96.0";

export function setUpToolchain() {
  setUpTarget();
  // For wasm-opt, from the binaryen package.
  putFirstOnPath(join(root, "node_modules", ".bin"));
}

/** The options with which cargo builds or runs wasm-bindgen. */
export const BINDGEN = [
  "--locked",
  "--manifest-path=scripts/bindgen/Cargo.toml",
  "--example=bindgen",
];

function hasTarget() {
  return existsSync(output(["rustc", "--print", "target-libdir", "--target", TARGET]));
}

export function setUpTarget() {
  if (hasTarget()) return;
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  putFirstOnPath(join(prefix, "bin"));
  if (hasTarget()) return;
  if (which("rustup") && attempt(["rustup", "target", "add", TARGET]) && hasTarget()) return;
  if (which("micromamba")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run([
      "micromamba",
      "create",
      "--yes",
      "--quiet",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      ...packages,
    ]);
    if (hasTarget()) return;
  }
  fail(`Install Rust from https://rustup.rs, then run: rustup target add ${TARGET}`);
}
