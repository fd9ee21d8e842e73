// Packs JSON into a short text: UTF-8, compressed as zlib, in base64. zlib's checksum detects damage.

export async function packJson(json: string): Promise<string> {
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("=", "");
}

/** Resolves to nothing if `data` is damaged. Throws `tooLarge` if the JSON has over `mostBytes`. */
export async function unpackJson(
  data: string,
  mostBytes: number,
  tooLarge: Error,
): Promise<Record<string, unknown> | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      size += chunk.length;
      if (size > mostBytes) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return (await new Response(json.pipeThrough(limit)).json()) ?? undefined;
  } catch {
    if (size > mostBytes) throw tooLarge;
    return undefined;
  }
}
