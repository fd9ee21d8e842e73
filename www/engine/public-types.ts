// The types of the package's results and errors. The reports are generated from Rust's.

import type {
  FriendlyReport,
  Grade,
  Level,
  MapReport,
  Puzzle,
  RagingReport,
} from "../../build/wasm/glue.js";

export type { Grade, Level, Puzzle };

interface Notices {
  /** What may not have been meant in the board's text, in English. */
  notices: string[];
}

export interface FriendlyResult extends FriendlyReport, Notices {}
export interface RagingResult extends RagingReport, Notices {}
export interface MapResult extends MapReport, Notices {}

export type Result = FriendlyResult | RagingResult | MapResult;

/** Bad input, as opposed to a bug in gridproof. Its message is in English. */
export interface InputError extends Error {
  /** The line at fault, from 1, if there is one. */
  line: number | undefined;
}

export interface Verdict {
  grade: Grade;
  /** An English sentence that names the squares or countries at fault. */
  reason: string;
}

/** A column and a row, both from 1. */
export interface Square {
  x: number;
  y: number;
}

/** On a map, each country's color from 0. Otherwise a list of squares, with a `color` from 1 for friendly rooks. */
export type Marks = Record<string, number> | (Square & { color?: number })[];

/** A learner's work in Try it. */
export interface Attempt {
  grade: Grade;
  marks: Marks;
}
