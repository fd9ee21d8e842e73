import type { Message } from "../../messages/message.js";

type Board =
  | string
  | { atlas: string }
  /** A large text, which the site loads on request. */
  | { file: string }
  /** A square board of `count` generated rooks or countries. */
  | { side: number; count: number; seed: number };

export interface Example {
  /** It is part of an address, so it must stay. */
  id: string;
  title: Message;
  board: Board;
  /** What there is to see in it. */
  about?: Message;
  /** A small board of the same kind, for the picture of one that is too large to make out. */
  pictured?: Board;
  /** Where it opens, if what there is to see is in Steps. */
  state?: { mode: "steps"; algorithm: string; step: number };
  /** Where a new visitor is asked to act, counted from 1. */
  invitation?: { square: { x: number; y: number }; text: Message };
  /** A goal makes it a challenge. tests/browser/challenges.spec.js keeps a solution to each. */
  goal?: string;
  prompt?: Message;
}

/** A board's text, from its rows parted by spaces. */
export const rows = (text: string): string => text.replaceAll(" ", "\n");

export const emptyGrid = (side: number): string => `${".".repeat(side)}\n`.repeat(side);
