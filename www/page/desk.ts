// One puzzle's place on the page: its element, and the saving behind it.

import type { GridProof } from "../element.js";
import { INTERNALS } from "../internals.js";
import type { Model } from "../model.js";
import type { Puzzle } from "../results.js";
import { Autosave } from "./boards/autosave.js";
import type { Library } from "./boards/library.js";
import { EXAMPLES, type Example } from "./examples.js";

export interface Desk {
  puzzle: Puzzle;
  element: GridProof;
  model: Model;
  autosave: Autosave;
}

/** Puts a new element in `parent`, with the last board or else the first example. */
export async function openDesk(
  puzzle: Puzzle,
  parent: HTMLElement,
  library: Library,
  notify: (message: string) => void,
): Promise<Desk> {
  const element = document.createElement("grid-proof");
  element.puzzle = puzzle;
  parent.replaceChildren(element);
  await library.refresh();
  const model = await element[INTERNALS].model;
  model.pinned = true;

  const autosave = new Autosave(puzzle, model, library);
  const last = await autosave.lastBoard();
  const [first] = EXAMPLES.filter((example) => example.puzzle === puzzle);
  if (!(last && (await autosave.open(last, true))) && first) {
    await openExample(model, first, true);
    if (last) notify("Your last board can't be read, so here is an example instead.");
  }
  autosave.start();
  return { puzzle, element, model, autosave };
}

export function openExample(model: Model, example: Example, fresh = false): Promise<boolean> {
  const opening = {
    name: example.title,
    state: JSON.stringify(example.state ?? {}),
    options: {},
    fresh,
  };
  const { board } = example;
  return typeof board === "string"
    ? model.open(board, opening)
    : model.openJob({ kind: "generate", ...board }, opening);
}
