// The import "wasm-module" for gridproof.js and the npm package. They carry the module inside them,
// so that no host has to serve a second file.

import base64 from "../../build/wasm/module.js";
import { compileBase64 } from "./packed-module.js";

export function compileModule(): Promise<WebAssembly.Module> {
  return compileBase64(base64);
}
