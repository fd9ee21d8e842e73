// The types of the package's results and errors. The reports are generated from Rust's.

import type { FriendlyReport, MapReport, Puzzle, RagingReport } from "../../build/wasm/glue.js";

export type { Puzzle };

interface Notices {
  /** What may not have been meant in the board's text, in English. */
  notices: string[];
}

export interface FriendlyResult extends FriendlyReport, Notices {}
export interface RagingResult extends RagingReport, Notices {}
export interface MapResult extends MapReport, Notices {}

export type Result = FriendlyResult | RagingResult | MapResult;

/** Bad input, as opposed to a fault of ours. Its message is in English. */
export interface InputError extends Error {
  /** The line at fault, from 1, if there is one. */
  line: number | undefined;
}
