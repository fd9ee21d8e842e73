// Builds the crate into build/wasm/: the module, compressed, its glue and its crates' licenses.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { linkedCrates } from "./licenses.mjs";
import { cache, root, run } from "./shell.mjs";
import { BINDGEN, setUpToolchain, TARGET, WEB_FEATURES } from "./toolchain.mjs";

const out = join(root, "build", "wasm");
const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

const OPTIMIZATIONS = [
  "-Os",
  // Merged into their one caller, hot loops would run in the browser's unoptimized tier.
  "--one-caller-inline-max-function-size=50",
  // Keeps like code together, which compresses better.
  "--reorder-functions-by-name",
  "--enable-simd",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
];

/** @param {{ quick: boolean }} options `quick` gives up size and speed for a short build. */
export function buildWasm({ quick }) {
  const stamp = join(out, "inputs.sha256");
  const inputs = `${hashOfInputs()} ${quick}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  setUpToolchain();
  run(["cargo", "run", ...BINDGEN, "--", compile(quick), out], {
    CARGO_TARGET_DIR: join(cache, "bindgen"),
  });
  const module = join(out, "gridproof_bg.wasm");
  if (!quick) run(["wasm-opt", module, "-o", module, ...OPTIMIZATIONS]);
  writeFileSync(join(out, "crates.json"), JSON.stringify(linkedCrates()));

  const read = (/** @type {string} */ name) => readFileSync(join(out, name));
  const packed = gzipSync(read("gridproof_bg.wasm"), { level: 9 }).toString("base64");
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
  writeFileSync(stamp, inputs);
}

/**
 * Runs cargo, and returns the path of the module.
 * @param {boolean} quick
 */
function compile(quick) {
  // This may be another compiler than the one for native builds.
  const folder = join(targets, quick ? "web-quick" : "web");
  // Panic messages would otherwise carry the builder's home folder to every reader.
  const remap = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  const anonymous = ["--config", `target.${TARGET}.rustflags=${remap}`];
  const options = ["--lib", "--release", "--locked", "--target", TARGET];
  run(["cargo", "build", ...options, ...WEB_FEATURES, ...anonymous], {
    CARGO_TARGET_DIR: folder,
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "s",
    ...(quick && {
      CARGO_PROFILE_RELEASE_LTO: "off",
      CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "64",
      CARGO_PROFILE_RELEASE_INCREMENTAL: "true",
    }),
  });
  return join(folder, TARGET, "release", "gridproof.wasm");
}

/** wasm-opt takes a while even when cargo has nothing to do. */
function hashOfInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => `src/${name}`);
  const scripts = ["scripts/wasm.mjs", "scripts/licenses.mjs", "scripts/bindgen/main.rs"];
  const hash = createHash("sha256");
  for (const name of [...sources.sort(), "Cargo.toml", "Cargo.lock", ...scripts]) {
    if (statSync(join(root, name)).isFile()) hash.update(readFileSync(join(root, name)));
  }
  return hash.digest("hex");
}
