// All solvers with their options, and a judge of their answers that shares no code with gridproof.

import * as friendly from "./friendly.js";
import * as map from "./map.js";
import * as raging from "./raging.js";

const listed = (puzzle, solvers, options = {}) =>
  Object.entries(solvers).map(([name, solve]) => ({ puzzle, name, solve, options }));

export const RIGHT = [
  ...listed("friendly", friendly.right),
  ...listed("raging", raging.right),
  ...listed("map", map.right),
  ...listed("map", map.rightForFewest, { fewest: true }),
];

export const WRONG = [
  ...listed("friendly", friendly.wrong),
  ...listed("raging", raging.wrong),
  ...listed("map", map.wrong),
  ...listed("map", map.wrongForFewest, { fewest: true }),
];

/** What a solver gets for a board's text. */
export function argumentOf(puzzle, text) {
  const rows = text.trim().split("\n");
  if (puzzle !== "raging") return rows;
  return rows.map((row) => row.split(" ").map(Number)).map(([x, y]) => ({ x, y }));
}

/** The number of rooks or countries. */
export function countOf(puzzle, board) {
  if (puzzle === "raging") return board.length;
  return puzzle === "map"
    ? new Set(board.join("")).size
    : board.join("").replaceAll(".", "").length;
}

/** What shrinking is to make small: the count, and then the area or the coordinates. */
export function sizeOf(puzzle, board) {
  const sum = () => board.reduce((sum, { x, y }) => sum + x + y, 0);
  return [countOf(puzzle, board), puzzle === "raging" ? sum() : board.join("").length];
}

export function fails({ puzzle, solve, options }, board) {
  let answer;
  try {
    answer = solve(board.slice());
  } catch {
    return true;
  }
  if (puzzle === "friendly") return answer !== friendly.right.search(board);
  if (puzzle === "raging") return answer !== raging.right.sets(board);
  const [countries, digits] = [board.join(""), answer.flat().join("")];
  const colors = Object.fromEntries([...countries].map((it, at) => [it, digits[at]]));
  const neighbors = map.neighborsOf(board);
  return (
    !/^[0-3]+$/.test(digits) ||
    digits !== countries.replace(/./g, (it) => colors[it]) ||
    [...neighbors].some(([own, others]) => [...others].some((it) => colors[it] === colors[own])) ||
    Boolean(options.fewest && map.backtrack(neighbors, new Set(digits).size - 1))
  );
}

/** Whether each country of a map is in one piece. */
export function isUnsplit(rows) {
  const cells = rows.map((row) => [...row]);
  const remove = (x, y, country) => {
    if (cells[y]?.[x] !== country) return;
    cells[y][x] = "";
    for (const step of [-1, 1]) [remove(x + step, y, country), remove(x, y + step, country)];
  };
  for (const country of new Set(rows.join(""))) {
    const y = rows.findIndex((row) => row.includes(country));
    remove(rows[y].indexOf(country), y, country);
  }
  return cells.flat().join("") === "";
}
