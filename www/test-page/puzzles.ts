// What the page offers for each puzzle. Every starter runs, and has a classic bug.

import { type Message, message } from "../messages/message.js";

export interface Testable {
  /** What `solve` gets and returns. */
  contract: Message;
  /** The side of the puzzle's statement. */
  side: number;
  option?: { name: "lastThree" | "fewest"; flag: string; title: Message };
  starter: string;
}

const FRIENDLY = `function solve(rows) {
  const board = rows.map((row) => [...row]);

  function removeGroup(x, y) {
    if (board[y]?.[x] !== "R") return 0;
    board[y][x] = ".";
    removeGroup(x + 1, y);
    removeGroup(x - 1, y);
    removeGroup(x, y + 1);
    removeGroup(x, y - 1);
    return 1;
  }

  let groups = 0;
  for (let y = 0; y < board.length; y++)
    for (let x = 0; x < board[y].length; x++)
      groups += removeGroup(x, y);
  return groups;
}
`;

const RAGING = `const SIDE = 1_000_000;

function solve(rooks) {
  const rows = new Set(rooks.map((rook) => rook.y));
  const emptyRows = SIDE - rows.size;
  console.log("empty rows:", emptyRows);
  return emptyRows;
}
`;

const MAP = `function solve(rows) {
  const neighbors = {};
  for (const [y, row] of rows.entries())
    for (const [x, country] of [...row].entries())
      (neighbors[country] ??= []).push(
        row[x - 1], rows[y - 1]?.[x],
        row[x + 1], rows[y + 1]?.[x]);

  const colors = {};
  for (const country in neighbors) {
    const taken = neighbors[country].map((c) => colors[c]);
    const isFree = (color) => !taken.includes(color);
    colors[country] = [0, 1, 2, 3].find(isFree) ?? 0;
  }
  return rows.map((row) =>
    [...row].map((c) => colors[c]).join(""));
}
`;

export const TESTABLE = new Map<string, Testable>([
  ["friendly", { contract: message("program-friendly"), side: 20, starter: FRIENDLY }],
  [
    "raging",
    {
      contract: message("program-raging"),
      side: 1_000_000,
      option: { name: "lastThree", flag: "--last-three", title: message("program-last-three") },
      starter: RAGING,
    },
  ],
  [
    "map",
    {
      contract: message("program-map"),
      side: 10,
      option: { name: "fewest", flag: "--fewest", title: message("program-fewest") },
      starter: MAP,
    },
  ],
]);
