// Writes dist/lib/, the npm package.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundledFiles, common } from "./bundle.mjs";
import { licenseText } from "./licenses.mjs";
import { putFirstOnPath, root, run } from "./shell.mjs";

export const lib = join(root, "dist", "lib");

/** The two entries, and the modules whose types they name. All other types are private. */
const PUBLIC = ["index", "element", "errors", "interface", "results"];

export async function buildLib() {
  bundledFiles.clear();
  const { metafile } = await build({
    ...common,
    entryPoints: ["www/index.ts", "www/element.ts"],
    outdir: lib,
    format: "esm",
    minify: false,
    // Both entries must share one engine.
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
    copyFileSync(join(root, types, "www", `${name}.d.ts`), join(lib, `${name}.d.ts`));
  }
}
