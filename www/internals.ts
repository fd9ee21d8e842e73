// The playground page's way into an element. It is not public, and may change in any release.

import type { Model } from "./model.js";
import type { Puzzle } from "./results.js";
import type { Shell } from "./view/shell.js";

/** Registered, because the page's script is bundled apart from the element's. */
export const INTERNALS: unique symbol = Symbol.for("gridproof.internals");

export interface Internals {
  /** Resolves once the element has its first board. */
  model: Promise<Model>;
  shell: Shell | undefined;
  /** For boards that are not on the screen. It must come from the script that has the engine. */
  createModel(puzzle: Puzzle): Model;
}

// Declared here, so that it stays out of the package's types.
declare module "./interface.js" {
  interface GridProof {
    readonly [INTERNALS]: Internals;
  }
}
