/** A random id of letters and digits. `crypto.randomUUID` won't do, since pages on plain HTTP lack it. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join("");
}
