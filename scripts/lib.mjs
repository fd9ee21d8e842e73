// Writes dist/lib/, the npm package.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundledFiles, commonOptions } from "./bundle.mjs";
import { licenseText } from "./licenses.mjs";
import { putFirstOnPath, root, run } from "./shell.mjs";

export const lib = join(root, "dist", "lib");

/** The modules whose types are public, besides the generated results. All other types are private. */
const PUBLIC = [
  "index",
  "solvers",
  "tester/test-solver",
  "element",
  "element/interface",
  "activity/interface",
  "engine/public-types",
];

export async function buildLib() {
  bundledFiles.clear();
  const { metafile } = await build({
    ...commonOptions("package", "esm"),
    entryPoints: ["www/index.ts", "www/element.ts"],
    outdir: lib,
    minify: false,
    // Both entries must share one WebAssembly instance, so their common code gets a file of its own.
    splitting: true,
    chunkNames: "engine",
    // Lit has a build of its own for Node, which only the user's resolver can choose.
    external: ["lit"],
  });
  const inputs = [...bundledFiles, ...Object.keys(metafile?.inputs ?? {})];
  writeFileSync(join(lib, "licenses.txt"), licenseText(inputs));

  const types = join("build", "types");
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  putFirstOnPath(join(root, "node_modules", ".bin"));
  run(["tsc", ...emit, "--rootDir", ".", "--outDir", types]);
  for (const name of PUBLIC) {
    cpSync(join(root, types, "www", `${name}.d.ts`), join(lib, `${name}.d.ts`));
  }
  inlineGeneratedTypes(join(lib, "engine", "public-types.d.ts"));
}

/**
 * Replaces a declaration file's import from the generated bindings, which the package leaves out, with
 * the imported types and all types that those refer to.
 * @param {string} path
 */
function inlineGeneratedTypes(path) {
  const bindings = readFileSync(join(root, "build", "wasm", "gridproof.d.ts"), "utf8");
  const found = bindings.matchAll(
    /^ {4}export ((?:type (\w+) .*?;|interface (\w+) .*?^ {4}\})$)/gms,
  );
  const types = new Map([...found].map(([, code = "", type, name]) => [type ?? name, code]));
  const inline = (/** @type {string} */ _, /** @type {string} */ names) => {
    const needed = new Set(names.match(/\w+/g));
    for (const name of needed) {
      const code = types.get(name)?.replace(/\/\*.*?\*\//gs, "");
      for (const word of code?.match(/\w+/g) ?? []) if (types.has(word)) needed.add(word);
    }
    return [...needed].map((name) => types.get(name)?.replace(/^ {4}/gm, "")).join("\n");
  };
  const text = readFileSync(path, "utf8");
  writeFileSync(path, text.replace(/import type \{(.*?)\} from ".*?glue\.js";/, inline));
}
