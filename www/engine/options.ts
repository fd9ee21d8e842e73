// Converts options from the forms that callers write to the engine's.

/** JSON has no NaN, so a `gap` that is not a number becomes -1, which the engine refuses. */
export function gapOf(gap: number | string | null | undefined): number | null {
  if (gap === undefined || gap === null || gap === "") return null;
  return Number.isFinite(Number(gap)) ? Number(gap) : -1;
}
