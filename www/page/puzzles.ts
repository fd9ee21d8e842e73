import type { Puzzle } from "../results.js";

interface About {
  title: string;
  question: string;
  /** With a number, the name of a board that came from no file or example. */
  noun: string;
  /** Another puzzle that is played on the same boards. */
  twin?: Puzzle;
}

export const PUZZLES: Record<Puzzle, About> = {
  friendly: {
    title: "Friendly rooks",
    question:
      "Rooks of different colors attack each other. How many colors can they have in peace?",
    noun: "Board",
    twin: "raging",
  },
  raging: {
    title: "Raging rooks",
    question: "A rook attacks its whole row and column. How few extra rooks leave no square safe?",
    noun: "Board",
    twin: "friendly",
  },
  map: {
    title: "Map coloring",
    question: "Countries that share a border must differ in color. How few colors will do?",
    noun: "Map",
  },
};

export function isPuzzle(name: string): name is Puzzle {
  return Object.hasOwn(PUZZLES, name);
}
