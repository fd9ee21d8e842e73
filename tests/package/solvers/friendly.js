// Solvers for friendly rooks as people write them: right ones, and ones with a plausible bug.

export const rooksOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "R" ? [{ x, y }] : [])));

/** The number of groups, by a search through the rooks that are `tied`. */
function groups(rooks, tied) {
  const left = new Set(rooks);
  let count = 0;
  for (const first of rooks) {
    if (!left.delete(first)) continue;
    count++;
    const queue = [first];
    for (const rook of queue)
      for (const other of left) if (tied(rook, other) && left.delete(other)) queue.push(other);
  }
  return count;
}

const inLine = (a, b) => a.x === b.x || a.y === b.y;
const byTie = (tied) => (rows) => groups(rooksOf(rows), tied);

/** Union-find on rows and columns. `column` gives a column's node, and `unite` links two nodes. */
function byLines(rows, column, unite) {
  const parent = Array.from({ length: 300 }, (_, at) => at);
  const find = (at) => (parent[at] === at ? at : find(parent[at]));
  for (const { x, y } of rooksOf(rows)) unite(parent, y, column(x), find);
  return new Set(rooksOf(rows).map(({ y }) => find(y))).size;
}

function uniteRoots(parent, a, b, find) {
  parent[find(a)] = find(b);
}

/** Gives every rook the least label in its lines, for a number of rounds. */
function byLabels(rows, rounds) {
  const rooks = rooksOf(rows).map((rook, label) => ({ ...rook, label }));
  for (let round = 0; round < rounds; round++)
    for (const rook of rooks)
      for (const other of rooks)
        if (inLine(rook, other)) rook.label = Math.min(rook.label, other.label);
  return new Set(rooks.map(({ label }) => label)).size;
}

export const right = {
  search: byTie(inLine),
  "union-find": (rows) => byLines(rows, (x) => 100 + x, uniteRoots),
};

export const wrong = {
  "only adjacent rooks": byTie((a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1),
  "only rows": byTie((a, b) => a.y === b.y),
  "diagonals too": byTie((a, b) => inLine(a, b) || Math.abs(a.x - b.x) === Math.abs(a.y - b.y)),
  "looks only right and down": byTie((a, b) => inLine(a, b) && b.x >= a.x && b.y >= a.y),
  "never looks up": byTie((a, b) => inLine(a, b) && b.y >= a.y),
  "one on an empty board": (rows) => Math.max(1, right.search(rows)),
  "the fewer of used rows and columns": (rows) =>
    Math.min(...["x", "y"].map((axis) => new Set(rooksOf(rows).map((it) => it[axis])).size)),
  "assumes a square board": (rows) => right.search(rows.map((row) => row.slice(0, rows.length))),
  "rows and columns share nodes": (rows) => byLines(rows, (x) => x, uniteRoots),
  "columns start at node 10": (rows) => byLines(rows, (x) => 10 + x, uniteRoots),
  "links a node and not its root": (rows) =>
    byLines(
      rows,
      (x) => 100 + x,
      (parent, a, b, find) => {
        if (find(a) !== find(b)) parent[a] = find(b);
      },
    ),
  "one round of labels": (rows) => byLabels(rows, 1),
  "two rounds of labels": (rows) => byLabels(rows, 2),
  "twenty rounds of labels": (rows) => byLabels(rows, 20),
  "16 bits for a row": (rows) => right.search(rows.map((row) => row.slice(0, 16))),
  "forgets about cycles": (rows) => {
    const rooks = rooksOf(rows);
    const lines = new Set(rooks.flatMap(({ x, y }) => [`x${x}`, `y${y}`]));
    return lines.size - rooks.length;
  },
  "reads past the last row": (rows) => {
    const last = rooksOf(rows).at(-1);
    return last?.y === 19 ? rows[20].length : right.search(rows);
  },
};
