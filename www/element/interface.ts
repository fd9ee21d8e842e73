// The public interface of <grid-proof>. Host pages rely on it, so nothing here may be removed.

import type { Attempt, Marks, Puzzle, Result, Square } from "../engine/public-types.js";

/** Each is both an attribute and a property. */
export interface GridProofAttributes {
  puzzle?: Puzzle;
  /** The address of a board's text. */
  src?: string;
  /** The size of a list's board or of an empty one, such as `8` or `"8x6"`. */
  size?: number | string;
  /** Makes each piece of a split country a country of its own. */
  pieces?: boolean;
  /** Keeps `a` and `A` apart. The attribute is `match-case`. */
  matchCase?: boolean;
  /** Joins the opposite edges of a grid map, as the line `# wrap` in its text does. */
  wrap?: boolean;
  /** The TopoJSON layer to read. */
  layer?: string;
  /** The property of GeoJSON or TopoJSON that names the countries. The attribute is `name-property`. */
  nameProperty?: string;
  /** Makes neighbors also of outlines that run within this distance: meters, or the file's units. */
  gap?: number | string;
  /** The coloring, step, marks and view, as Share writes them. */
  state?: string;
  /** Like `goal` and `prompt`, the property reads what is on the screen. */
  mode?: "edit" | "why" | "steps" | "try";
  /** Shows the board as its graph. It follows the user's choice. */
  graph?: boolean;
  /** What Steps plays on a map. */
  algorithm?: "greedy" | "backtracking" | "kempe";
  /** Any of `modes tools history board files view hints reveal`. Without it, all are shown. */
  controls?: string;
  readonly?: boolean;
  /** Withholds Reveal, and the answer in the other modes. The attribute is `no-reveal`. */
  noReveal?: boolean;
  /** A challenge's conditions, such as `rooks=8 colors>=3`. */
  goal?: string;
  /** A task to show above the answer. */
  prompt?: string;
}

/** The element fires `change`, `result`, `goal`, `attempt`, `step` and `error`. */
export interface GridProof extends HTMLElement, GridProofAttributes {
  /** The board as text. Setting it starts a new history, and fires no `change`. */
  value: string;
  /** The answer for the board on the screen, or `null` until it is in. */
  readonly result: Result | null;
  /** Whether there is a goal, and all of it is proven to hold for the board on the screen. */
  readonly goalMet: boolean;
  /** The learner's work, or `null` until the board is solved. Setting it judges the marks anew. */
  get attempt(): Attempt | null;
  set attempt(attempt: { marks: Marks } | null);
  /** The step on the screen, from 0. */
  step: number;
  /** The number of the last step; 0 outside Steps. */
  readonly steps: number;
  /** Lights up countries, by name, or squares. An empty list turns the highlight off. */
  highlight(targets: readonly (string | Square)[]): void;
}
