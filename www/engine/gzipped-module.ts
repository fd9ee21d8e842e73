// Compiles the WebAssembly module from the form in which a script can carry it.

/** `base64` is the gzipped module. */
export async function compileGzipped(base64: string): Promise<WebAssembly.Module> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // A `Blob` in place of this `Response` would send the bytes to another process and back.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
