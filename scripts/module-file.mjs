// The built WebAssembly module, as the site's pages download it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/**
 * The compressed module, and the name of its files without an extension. The name has a hash of the
 * module, so that a browser's cache can't pair one version of it with the bindings of another.
 */
export function builtModule() {
  const [, base64 = ""] = readFileSync(join(root, "build", "wasm", "module.js"), "utf8").split('"');
  const hash = createHash("sha256").update(base64).digest("hex");
  return { base64, name: `module-${hash.slice(0, 8)}` };
}
