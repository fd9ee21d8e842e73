// Installs gridproof in each way that a user might, outside the checkout, and runs a puzzle.
// Name checks to run only those, or leave one out with --except NAME.
// The checks that use a git URL install the last commit, not the working tree.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { checkApp } from "./package-app.mjs";
import { cache, fail, output, putFirstOnPath, root, run, which } from "./shell.mjs";
import { install, tools } from "./toolchain.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const repository = pathToFileURL(root).href.replace(/\/$/, "");
const commit = output(["git", "rev-parse", "HEAD"]);
const scratch = mkdtempSync(join(tmpdir(), "gridproof-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
putFirstOnPath(join(root, "node_modules", ".bin"));

// Every build shares the checkout's compiled dependencies.
const target = join(root, "target");
const cargo = { CARGO_TARGET_DIR: join(target, "installs"), CARGO_PROFILE_DEV_DEBUG: "false" };

/**
 * The checks by name. A check throws if it fails, and returns the reason if it is skipped.
 * @type {Record<string, () => unknown>}
 */
const CHECKS = { tarball, workflows, crate, "cargo-git": cargoGit, "npm-git": npmGit, floor };

const { values, positionals } = parseArgs({
  options: { except: { type: "string" } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(CHECKS);
for (const name of names.filter((name) => name !== values.except)) {
  const skipped = await (
    CHECKS[name] ?? fail(`The checks are: ${Object.keys(CHECKS).join(", ")}`)
  )();
  console.log(skipped ? `Skipped: ${name}, since ${skipped}` : `Passed: ${name}`);
}

async function tarball() {
  // npm's scripts are off, since `prepare` would only repeat the build.
  run(["npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", scratch]);
  const file = join(scratch, `gridproof-${version}.tgz`);
  run(["publint", "--strict", file]);
  await checkApp(installedApp("tarball", file));
}

async function npmGit() {
  await checkApp(installedApp("npm-git", `git+${repository}#${commit}`));
}

/**
 * @param {string} name
 * @param {string} source
 */
function installedApp(name, source) {
  const app = join(scratch, name);
  cpSync(join(root, "tests", "package", "app"), app, { recursive: true });
  const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
  run(["npm", "install", "--prefix", app, ...quick, source], {
    CARGO_TARGET_DIR: target,
    GRIDPROOF_WASM_CACHE: join(root, "build", "wasm"),
  });
  return app;
}

function cargoGit() {
  checkProgram("cargo-git", ["--git", repository, "--rev", commit, "gridproof"]);
}

function crate() {
  run(["cargo", "package", "--quiet", "--locked", "--allow-dirty", "--no-verify"], cargo);
  const archive = join(cargo.CARGO_TARGET_DIR, "package", `gridproof-${version}.crate`);
  run(["tar", "-xzmf", archive, "-C", scratch]);
  const unpacked = join(scratch, `gridproof-${version}`);
  checkProgram("crate", ["--path", unpacked]);
  checkLibrary(unpacked);
}

/**
 * @param {string} name
 * @param {string[]} source
 */
function checkProgram(name, source) {
  const prefix = join(scratch, name);
  run(["cargo", "install", "--quiet", "--locked", "--debug", "--root", prefix, ...source], cargo);
  const options = { cwd: scratch, input: ".R.R\nR.R.\n.R.R\n" };
  const answer = execFileSync(join(prefix, "bin", "gridproof"), ["friendly"], options);
  assert.equal(answer.toString(), "2\n");
}

/**
 * Runs the Rust example of docs/api.md as a crate of its own.
 * @param {string} unpacked
 */
function checkLibrary(unpacked) {
  const docs = readFileSync(join(root, "docs", "api.md"), "utf8");
  const [, code = "", printed] = /```rust\n(.*?)```.*?```text\n(.*?)```/s.exec(docs) ?? [];
  const folder = join(scratch, "library");
  const manifest = ["--manifest-path", join(folder, "Cargo.toml")];
  run(["cargo", "new", "--quiet", "--vcs", "none", folder]);
  run(["cargo", "add", "--quiet", ...manifest, "--path", unpacked, "--no-default-features"]);
  writeFileSync(join(folder, "src", "main.rs"), code);
  const options = { cwd: folder, env: { ...process.env, ...cargo } };
  assert.equal(execFileSync("cargo", ["run", "--quiet"], options).toString(), printed);
  const tree = execFileSync("cargo", ["tree", "--target", "all"], options).toString();
  assert.match(tree, /gridproof/);
  assert.doesNotMatch(tree, /clap|wasm-bindgen|js-sys|web-sys|tsify/);
}

/** Compiles the crate and its build tools with the oldest supported Rust. That stays on PATH, so this check is last. */
function floor() {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  const oldest = /^rust-version = "(.+)"/m.exec(manifest)?.[1];
  const prefix = join(cache, `rust-${oldest}`);
  const isInUse = () => output(["rustc", "--version"]).startsWith(`rustc ${oldest}.`);
  putFirstOnPath(join(prefix, "bin"));
  if (!isInUse() && which("micromamba")) {
    run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", `rust=${oldest}`]);
  }
  if (!isInUse()) return `it needs Rust ${oldest} or micromamba on PATH`;
  const options = ["--quiet", "--locked", "--all-targets", "--all-features"];
  run(["cargo", "check", ...options], { CARGO_TARGET_DIR: join(target, "floor") });
  // Cargo skips a tool that it has installed there before.
  for (const tool of tools()) install(tool, join(cache, `tools-for-rust-${oldest}`));
}

function workflows() {
  const prefix = join(cache, "actionlint");
  putFirstOnPath(join(prefix, "bin"));
  if (!which("actionlint") && which("micromamba")) {
    run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "actionlint"]);
  }
  if (!which("actionlint")) return "it needs actionlint or micromamba on PATH";
  run(["actionlint"]);
}
