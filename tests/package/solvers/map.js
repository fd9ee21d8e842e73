// Solvers for map coloring as people write them: right ones, and ones with a plausible bug.

const EDGES = [
  [1, 0],
  [0, 1],
];

/** Each country's neighbors, in reading order. `steps` lead from a cell to those that it touches. */
export function neighborsOf(rows, steps = EDGES, looksAt = () => true) {
  const neighbors = new Map([...rows.join("")].map((country) => [country, new Set()]));
  for (const [y, row] of rows.entries())
    for (const [x, own] of [...row].entries())
      for (const other of looksAt(x, y) ? steps.map(([dx, dy]) => rows[y + dy]?.[x + dx]) : []) {
        if (!other || other === own) continue;
        neighbors.get(own).add(other);
        neighbors.get(other).add(own);
      }
  return neighbors;
}

const painted = (rows, colors) => rows.map((row) => row.replace(/./g, (it) => colors[it]));
const isFree = (neighbors, colors, country, color) =>
  [...neighbors.get(country)].every((other) => colors[other] !== color);

/** The colors by country, or nothing if `count` colors won't do. */
export function backtrack(neighbors, count, order = [...neighbors.keys()], colors = {}) {
  const [country, ...rest] = order;
  if (!country) return colors;
  for (let color = 0; color < count; color++) {
    const found =
      isFree(neighbors, colors, country, color) &&
      backtrack(neighbors, count, rest, { ...colors, [country]: color });
    if (found) return found;
  }
}

const searching = (graphOf) => (rows) => painted(rows, backtrack(graphOf(rows), 4));

/** Colors next the country that is first by `compare`, with the least free color. */
const greedy = (compare) => (rows) => {
  const [neighbors, colors] = [neighborsOf(rows), {}];
  const degree = (it) => neighbors.get(it).size;
  const saturation = (it) =>
    new Set([...neighbors.get(it)].flatMap((other) => colors[other] ?? [])).size;
  for (const waiting = [...neighbors.keys()]; waiting.length > 0; ) {
    const country = waiting.sort((a, b) => compare(a, b, degree, saturation)).shift();
    colors[country] = [0, 1, 2, 3, 4, 5, 6].find((it) => isFree(neighbors, colors, country, it));
  }
  return painted(rows, colors);
};

const byLetter = (a, b) => a.localeCompare(b);
const dsatur = greedy(
  (a, b, degree, saturation) =>
    saturation(b) - saturation(a) || degree(b) - degree(a) || byLetter(a, b),
);

export const right = {
  "backtracking in reading order": searching(neighborsOf),
  "backtracking by letter, to arrays": (rows) => {
    const neighbors = neighborsOf(rows);
    const colors = backtrack(neighbors, 4, [...neighbors.keys()].sort());
    return rows.map((row) => [...row].map((it) => colors[it]));
  },
};

export const wrong = {
  "greedy in reading order": greedy(() => 0),
  "greedy by letter": greedy(byLetter),
  "greedy by degree": greedy((a, b, degree) => degree(b) - degree(a)),
  DSATUR: dsatur,
  "colors from 1": (rows) =>
    searching(neighborsOf)(rows).map((row) => row.replace(/./g, (it) => Number(it) + 1)),
  "corners as borders": searching((rows) => neighborsOf(rows, [...EDGES, [1, 1], [-1, 1]])),
  "only looks right": searching((rows) => neighborsOf(rows, [[1, 0]])),
  "skips the last row and column": searching((rows) =>
    neighborsOf(rows, EDGES, (x, y) => x < 9 && y < 9),
  ),
  "an index of -1 wraps around": searching((rows) =>
    neighborsOf([...rows, rows[0]].map((row) => row + row[0])),
  ),
  "three colors": (rows) => painted(rows, backtrack(neighborsOf(rows), 3)),
  "letters without gaps": (rows) => {
    const neighbors = neighborsOf(rows);
    return painted(
      rows,
      backtrack(neighbors, 4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, neighbors.size)]),
    );
  },
  "the letter modulo four": (rows) =>
    rows.map((row) => row.replace(/./g, (it) => (it.charCodeAt(0) - 65) % 4)),
};

export const rightForFewest = {
  "one more color at a time": (rows) =>
    painted(
      rows,
      [1, 2, 3, 4].reduce(
        (found, count) => found ?? backtrack(neighborsOf(rows), count),
        undefined,
      ),
    ),
};

export const wrongForFewest = {
  "any four colors": searching(neighborsOf),
  "DSATUR for the fewest": dsatur,
};
