// Finds or installs what turns Rust into WebAssembly, and puts it on this process's PATH.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, fail, output, putFirstOnPath, root, run, which } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
export const WEB_FEATURES = ["--no-default-features", "--features", "web,web-tester"];
export const DENY_WARNINGS = ["--", "--deny", "warnings"];
const CONDA_RUST = "1.96.0";
/** A version of wasm-pack that compiles with the oldest Rust that we support. */
const WASM_PACK = "0.14.0";

export function setUpToolchain() {
  setUpTarget();
  for (const tool of tools()) setUpTool(tool);
  // wasm-pack looks for wasm-opt on PATH, and the npm package binaryen has it.
  putFirstOnPath(join(root, "node_modules", ".bin"));
}

export function setUpLinters() {
  if (!output(["cargo", "clippy", "--version"]) || !output(["cargo", "fmt", "--version"])) {
    run(["rustup", "component", "add", "clippy", "rustfmt"]);
  }
}

/** @typedef {{ program: string, crate: string, version: string, option: string }} Tool */

/**
 * The programs that cargo installs. wasm-bindgen must have the version of its crate.
 * @returns {Tool[]}
 */
export function tools() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgen = /^name = "wasm-bindgen"\r?\nversion = "(.+)"/m.exec(lock)?.[1] ?? "";
  return [
    { program: "wasm-pack", crate: "wasm-pack", version: WASM_PACK, option: "--locked" },
    // wasm-bindgen-cli's default feature is TLS, for a test runner that we don't use. It needs no
    // --locked, because it pins the version of its code generator.
    {
      program: "wasm-bindgen",
      crate: "wasm-bindgen-cli",
      version: bindgen,
      option: "--no-default-features",
    },
  ];
}

/**
 * Installs a tool into `folder`/bin. A debug build compiles several times sooner, and runs fast enough.
 * @param {Tool} tool
 * @param {string} folder
 */
export function install({ program, crate, version, option }, folder) {
  const options = [option, "--debug", "--bin", program, "--root", folder];
  run(["cargo", "install", ...options, `${crate}@${version}`], {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback",
  });
}

/** @param {Tool} tool */
function setUpTool(tool) {
  const folder = join(cache, `${tool.crate}-${tool.version}`);
  putFirstOnPath(join(folder, "bin"));
  if (output([tool.program, "--version"]).split(" ")[1] !== tool.version) install(tool, folder);
}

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
