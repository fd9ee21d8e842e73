/** `crypto.randomUUID` is missing on pages that are not secure. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join("");
}
