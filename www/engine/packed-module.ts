// Compiles a WebAssembly module from the form in which it is shipped.
//
// Gzip is the best that every browser unpacks by itself. xz is a fifth smaller, which pays for its unpacker.

import { XzReadableStream } from "xz-decompress";

/** Compiles the module while its bytes arrive. */
export function compileStream(packed: ReadableStream<Uint8Array>): Promise<WebAssembly.Module> {
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(packed), { headers }));
}

export async function compileBase64(packed: string): Promise<WebAssembly.Module> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // A `Blob` in place of this `Response` would send the bytes to another process and back.
  const unpacked = new XzReadableStream(new Response(bytes).body as ReadableStream<Uint8Array>);
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
