// Makes a function look like a program: its argument comes from the input, and its value is the output.

export const DEFAULT_TIMEOUT_SECONDS = 2;
/** In characters. The largest answer, a map with separators, takes about half of this. */
const MOST_OUTPUT = 1 << 16;

export function argumentFor(puzzle: string, input: string): string[] | { x: number; y: number }[] {
  const rows = input.trimEnd().split("\n");
  if (puzzle !== "raging") return rows;
  return rows.map((row) => row.split(" ").map(Number)).map(([x = 0, y = 0]) => ({ x, y }));
}

/** The reply of a function that has returned `value`. A row of a map may be a text or an array. */
export function replyWith(value: unknown): { output: string; end: "finished" | "flooded" } {
  const line = (row: unknown): string =>
    typeof row === "object" && row && "length" in row
      ? Array.from(row as ArrayLike<unknown>, String).join(" ")
      : String(row);
  const output = Array.isArray(value) ? value.map(line).join("\n") : String(value);
  return output.length > MOST_OUTPUT ? { output: "", end: "flooded" } : { output, end: "finished" };
}
