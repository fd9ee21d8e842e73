// The playground page's way into an element. It is not public, and may change in any release.

import type { PuzzleInfo } from "../../build/wasm/glue.js";
import type { Opener } from "../engine/opener.js";
import type { BoardView } from "./view/board-view.js";

/** A registered symbol, because a page's script is bundled apart from the element's. */
export const INTERNALS: unique symbol = Symbol.for("gridproof.internals");

export interface Internals {
  /** Resolves once the element has its first board. */
  view: Promise<BoardView>;
  /** A page's script has no engine of its own, so it gets the puzzles and openers from the element. */
  puzzles(): Promise<PuzzleInfo[]>;
  /** Makes an opener for a board that is not on the screen. */
  createOpener(puzzle: string): Opener;
}

// The property is declared here, so that it stays out of the package's types.
declare module "./interface.js" {
  interface GridProof {
    readonly [INTERNALS]: Internals;
  }
}
