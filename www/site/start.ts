// The first script of a page with boards. It is small, so the module's download begins long before
// the page's main script has arrived.

import { compileBase64, compileStream } from "../engine/packed-module.js";
import { addressOf, loadText } from "./files.js";
import { DOWNLOAD } from "./started-module.js";

async function download(): Promise<WebAssembly.Module | undefined> {
  // A page on disk or in a sandboxed frame has no origin, so it may run scripts but not fetch.
  if (origin === "null") return fromScript();
  try {
    return await fromStream();
  } catch (error) {
    // A second copy would not compile either. Other errors come from the host or its policy.
    if (error instanceof WebAssembly.CompileError) throw error;
    return fromScript();
  }
}

async function fromStream(): Promise<WebAssembly.Module> {
  // The priority lets the page's main script, which shows the page, arrive first.
  const { ok, body } = await fetch(addressOf(`${MODULE_NAME}.wasm.xz`), { priority: "low" });
  if (!ok || !body) throw new Error("The host doesn't serve the module.");
  return compileStream(body);
}

async function fromScript(): Promise<WebAssembly.Module | undefined> {
  const base64 = await loadText(MODULE_NAME);
  return base64 === undefined ? undefined : compileBase64(base64);
}

const downloading = download();
Reflect.set(globalThis, DOWNLOAD, downloading);
// The element awaits the same download later, and tells the user if it has failed.
downloading.catch(() => {});
