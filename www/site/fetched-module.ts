// The import "wasm-module" for the site's pages. They compile the module while it downloads.
//
// The file is gzipped by the build, because many hosts would send a plain .wasm uncompressed, at
// 2.5 times the size.

import { refusal } from "../engine/errors.js";
import { compileGzipped } from "../engine/gzipped-module.js";
import { message } from "../messages/message.js";
import { addressOf, loadText } from "./files.js";

/** The key under which start.js leaves its download for the page's main script. */
const DOWNLOAD = Symbol.for(`gridproof.${MODULE_NAME}`);

/** Rejects with a refusal if the module can't be downloaded. */
export function compileModule(): Promise<WebAssembly.Module> {
  const scope = globalThis as { [DOWNLOAD]?: Promise<WebAssembly.Module> };
  scope[DOWNLOAD] ??= download();
  return scope[DOWNLOAD];
}

async function download(): Promise<WebAssembly.Module> {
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
  const { ok, body } = await fetch(addressOf(`${MODULE_NAME}.wasm.gz`), { priority: "low" });
  if (!ok || !body) throw new Error("The host doesn't serve the module.");
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(await unpacked(body), { headers }));
}

/** Some hosts send a .gz file with `Content-Encoding`, and then the browser has unpacked it already. */
async function unpacked(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ReadableStream> {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value: start } = await reader.read();
  void reader.cancel();
  const isWasm = start?.[0] === 0;
  return isWasm ? whole : whole.pipeThrough(new DecompressionStream("gzip"));
}

async function fromScript(): Promise<WebAssembly.Module> {
  const base64 = await loadText(MODULE_NAME);
  if (base64 === undefined) throw refusal(message("page-not-loaded"));
  return compileGzipped(base64);
}
