// Solvers for raging rooks as people write them: right ones, and ones with a plausible bug.

const SIDE = 1_000_000;

const used = (rooks, key = (line) => line) =>
  ["x", "y"].map((axis) => new Set(rooks.map((rook) => key(rook[axis]))).size);
const answer = (rooks, key) => SIDE - Math.max(...used(rooks, key));

/** Counts the lines that differ from the one before, in the order that `arrange` gives. */
const byRuns = (arrange) => (rooks) => {
  const runs = (lines) => arrange(lines).filter((line, at, all) => line !== all[at - 1]).length;
  return SIDE - Math.max(...["x", "y"].map((axis) => runs(rooks.map((rook) => rook[axis]))));
};

export const right = {
  sets: (rooks) => answer(rooks),
  sorting: byRuns((lines) => lines.sort((a, b) => a - b)),
};

export const wrong = {
  "the larger count": (rooks) => SIDE - Math.min(...used(rooks)),
  "only the last three digits": (rooks) => answer(rooks) % 1000,
  "only rows": (rooks) => SIDE - used(rooks)[1],
  "counts rooks, not lines": (rooks) => SIDE - rooks.length,
  "counts distinct rooks": (rooks) => SIDE - new Set(rooks.map(({ x, y }) => `${x} ${y}`)).size,
  "one set for both axes": (rooks) => SIDE - new Set(rooks.flatMap(({ x, y }) => [x, y])).size,
  "forgets to sort": byRuns((lines) => lines),
  "an array one too short": (rooks) => answer(rooks.filter(({ x, y }) => x < SIDE && y < SIDE)),
  "16-bit lines": (rooks) => answer(rooks, (line) => line & 0xffff),
  "skips a header": (rooks) => answer(rooks.slice(1)),
  "reads 1,000 lines": (rooks) => answer(rooks.slice(0, 1000)),
  "reads 9,999 lines": (rooks) => answer(rooks.slice(0, 9999)),
  "drops repeats by joined digits": (rooks) =>
    answer([...new Map(rooks.map((it) => [`${it.x}${it.y}`, it])).values()]),
  "skips a rook that is attacked": (rooks) => {
    const [columns, rows] = [new Set(), new Set()];
    for (const { x, y } of rooks)
      if (!columns.has(x) && !rows.has(y)) [columns.add(x), rows.add(y)];
    return SIDE - rows.size;
  },
};
