import type { Message } from "../../messages/message.js";

export interface Example {
  /** It is part of an address, so it must stay. */
  id: string;
  title: Message;
  /** Its text, a map of the atlas, or what to generate a square board of `count` rooks or countries from. */
  board: string | { atlas: string } | { side: number; count: number; seed: number };
  /** A goal makes it a challenge. tests/browser/challenges.spec.js keeps a solution to each. */
  goal?: string;
  prompt?: Message;
}

/** A board's text, from its rows parted by spaces. */
export const rows = (text: string): string => text.replaceAll(" ", "\n");

export const emptyGrid = (side: number): string => `${".".repeat(side)}\n`.repeat(side);
