// Builds the crate into build/wasm/: the module, compressed, its glue and its crates' licenses.
// The tester's own module goes into the folder tester/ there.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { linkedCrates } from "./licenses.mjs";
import { root, run } from "./shell.mjs";
import { setUpToolchain, TARGET } from "./toolchain.mjs";

const top = join(root, "build", "wasm");
const COMPRESS = ["cargo", "run", "--quiet", "--locked", "--release", "--package", "gridproof-xz"];

/** @param {{ quick: boolean }} options `quick` gives up size and speed for a short build. */
export function buildWasm({ quick }) {
  const stamp = join(top, "inputs.sha256");
  const inputs = `${hashOfInputs()} ${quick}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  setUpToolchain();
  buildModule("scripts/module", top, quick);
  buildModule("scripts/tester-module", join(top, "tester"), quick);
  writeFileSync(join(top, "crates.json"), JSON.stringify(linkedCrates()));
  writeFileSync(stamp, inputs);
}

/**
 * @param {string} crate
 * @param {string} out
 * @param {boolean} quick
 */
function buildModule(crate, out, quick) {
  runWasmPack(crate, out, quick);
  const read = (/** @type {string} */ name) => readFileSync(join(out, name));
  run([...COMPRESS, join(out, "gridproof_bg.wasm")]);
  const packed = read("gridproof_bg.wasm.xz").toString("base64");
  writeFileSync(join(out, "module.js"), `export default "${packed}";\n`);
  writeFileSync(
    join(out, "module.d.ts"),
    "declare const base64: string;\nexport default base64;\n",
  );

  // The glue holds one instance for good. Inside a function, it can be made anew after a panic.
  const glue = `export function createGlue() {\n${read("gridproof.js")}\nreturn wasm_bindgen;\n}\n`;
  writeFileSync(join(out, "glue.js"), glue);
  const declared = read("gridproof.d.ts").toString();
  const types = [...declared.matchAll(/export (?:type|interface) (\w+)/g)];
  const exports = [
    ...types.map(([, name]) => `export type ${name} = wasm_bindgen.${name};`),
    "export { wasm_bindgen as Core };",
    "export function createGlue(): typeof wasm_bindgen;",
  ];
  writeFileSync(join(out, "glue.d.ts"), [declared, ...exports].join("\n"));
}

/**
 * Cargo.toml has the profiles, and the Cargo.toml of `crate` has wasm-opt's flags.
 * @param {string} crate
 * @param {string} out
 * @param {boolean} quick
 */
function runWasmPack(crate, out, quick) {
  const profile = quick ? ["--profile", "wasm-quick", "--no-opt"] : ["--profile", "wasm"];
  const options = ["--mode", "no-install", "--target", "no-modules", "--no-pack"];
  const output = ["--out-dir", out, "--out-name", "gridproof"];
  // Panic messages would otherwise carry the builder's home folder to every reader.
  const remap = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  const forCargo = ["--locked", "--config", `target.${TARGET}.rustflags=${remap}`];
  run([
    "wasm-pack",
    "--log-level",
    "error",
    "build",
    ...profile,
    ...options,
    ...output,
    crate,
    "--",
    ...forCargo,
  ]);
}

/** wasm-opt takes a while even when cargo has nothing to do. */
function hashOfInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => `src/${name}`);
  const crates = ["module/lib.rs", "tester-module/lib.rs", "xz/main.rs"];
  const manifests = crates.map((name) => join(name, "..", "Cargo.toml"));
  const scripts = ["wasm.mjs", "licenses.mjs", ...crates, ...manifests].map(
    (it) => `scripts/${it}`,
  );
  const hash = createHash("sha256");
  for (const name of [
    ...sources.sort(),
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    ...scripts,
  ]) {
    if (statSync(join(root, name)).isFile()) hash.update(readFileSync(join(root, name)));
  }
  return hash.digest("hex");
}
