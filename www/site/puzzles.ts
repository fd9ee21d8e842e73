// The puzzles that the engine knows, for the site's pages.

import type { PuzzleInfo } from "../../build/wasm/glue.js";
import { INTERNALS } from "../element/internals.js";
import type { Opener } from "../engine/opener.js";

/** By name, in the order of the playground's tabs. It is empty until `loadPuzzles` is done. */
export const PUZZLES = new Map<string, PuzzleInfo>();

/** If the engine can't start, it fills `parent` with an element that says why, and gives false. */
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

/** For a board that is not on the screen. Park its model to free it. */
export function createOpener(puzzle: string): Opener {
  return document.createElement("grid-proof")[INTERNALS].createOpener(puzzle);
}
