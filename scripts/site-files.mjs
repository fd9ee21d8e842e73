// Makes the files that the site's pages load on request. See www/site/files.ts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inlinable } from "./bundle.mjs";
import { trimmedCatalogs } from "./catalogs.mjs";
import { builtModule } from "./module-file.mjs";
import { root } from "./shell.mjs";

/** The catalogs and the large example, by their paths in the site. */
export function requestedFiles() {
  const catalogs = Object.entries(trimmedCatalogs("site"));
  const texts = [
    ...catalogs.map(([code, text]) => [`messages/${code}`, text]),
    ["rooks-10000", readFileSync(join(root, "examples", "rooks-10000.txt"), "utf8")],
  ];
  return Object.fromEntries(texts.map(([name, text]) => [`${name}.js`, asScript(name, text)]));
}

/** The WebAssembly module by its paths in the site: to stream, and as a script where `fetch` fails. */
export function moduleFiles() {
  const { name, base64 } = builtModule();
  return {
    [`${name}.wasm.xz`]: Buffer.from(base64, "base64"),
    [`${name}.js`]: asScript(name, base64),
  };
}

/**
 * The code of the script `name`.js, which carries `text`. It is ASCII, to read the same in any encoding.
 * @param {string} name
 * @param {string} text
 */
export function asScript(name, text) {
  const content = inlinable(JSON.stringify(text));
  return `(globalThis[Symbol.for("gridproof.files")]??={})["${name}"]=${content};\n`;
}
