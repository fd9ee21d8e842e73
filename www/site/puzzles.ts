// The puzzles that the engine knows, for the site's pages.

import type { PuzzleInfo } from "../../build/wasm/glue.js";
import { INTERNALS } from "../element/internals.js";
import type { Opener } from "../engine/opener.js";

/** The puzzles by name, in the order of the playground's tabs. It is empty until `loadPuzzles` is done. */
export const PUZZLES = new Map<string, PuzzleInfo>();

/** Fills `PUZZLES`. If the engine can't start, it shows why in `parent`, and returns false. */
export async function loadPuzzles(parent: Element): Promise<boolean> {
  await customElements.whenDefined("grid-proof");
  const element = document.createElement("grid-proof");
  try {
    for (const info of await element[INTERNALS].puzzles()) PUZZLES.set(info.about.name, info);
    return true;
  } catch {
    parent.replaceChildren(element);
    return false;
  }
}

/** Calls `work` with an opener for a board that is not on the screen, and frees that board afterward. */
export async function withOpener<T>(
  puzzle: string,
  work: (opener: Opener) => Promise<T>,
): Promise<T> {
  const opener = document.createElement("grid-proof")[INTERNALS].createOpener(puzzle);
  try {
    return await work(opener);
  } finally {
    opener.model.park();
  }
}
