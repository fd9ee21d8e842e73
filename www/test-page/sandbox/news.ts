// What the worker tells the page.

export type News =
  | "ready"
  /** The code has no function `solve`. */
  | "unnamed"
  | { logged: string }
  | { output: string; end: "finished" | "flooded" }
  /** `lines` are lines of the worker's script, the innermost call first. */
  | { error: string; lines: number[] };
