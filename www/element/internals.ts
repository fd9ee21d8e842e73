// The playground page's way into an element. It is not public, and may change in any release.

import type { PuzzleInfo } from "../../build/wasm/glue.js";
import type { Opener } from "../engine/opener.js";
import type { BoardView } from "./view/board-view.js";

/** Registered, because the page's script is bundled apart from the element's. */
export const INTERNALS: unique symbol = Symbol.for("gridproof.internals");

export interface Internals {
  /** Resolves once the element has its first board. */
  view: Promise<BoardView>;
  /** This and the next must come from the script that has the engine. */
  puzzles(): Promise<PuzzleInfo[]>;
  /** For a board that is not on the screen. */
  createOpener(puzzle: string): Opener;
}

// Declared here, so that it stays out of the package's types.
declare module "./interface.js" {
  interface GridProof {
    readonly [INTERNALS]: Internals;
  }
}
