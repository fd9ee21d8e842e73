// The import "wasm-module" for the site's pages: the download that start.js has begun.

import { refusal } from "../engine/errors.js";
import { message } from "../messages/message.js";

/** The global key under which start.js leaves the promise of the module, or of nothing if it can't be had. */
export const DOWNLOAD = Symbol.for(`gridproof.${MODULE_NAME}`);

export async function compileModule(): Promise<WebAssembly.Module> {
  const module: WebAssembly.Module | undefined = await Reflect.get(globalThis, DOWNLOAD);
  if (!module) throw refusal(message("page-not-loaded"));
  return module;
}
