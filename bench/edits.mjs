// Times edits of one square by keyboard: the wait for the `result` event, and the main thread's work.

import * as bench from "./harness.mjs";
import { FRAME_MS, inChromium, ms, pick } from "./page.mjs";

const EDITS = Number(process.env.EDITS ?? 200);

/** Each way to edit has `aim`, which takes the cursor to a new square, and the `key` of the edit. */
const TOGGLE_ROOK = {
  // The cursor goes in turn onto a rook, to remove it, and beside one, to add a neighbor.
  aim: (page, turn) => pressAll(page, turn % 2 ? ["]", "ArrowDown"] : ["]"]),
  key: "Enter",
};
const MOVE_BORDER = {
  aim: (page, turn) => pressAll(page, ["ArrowRight", turn % 16 < 8 ? "PageDown" : "PageUp"]),
  key: "Shift+ArrowDown",
};
const FOUND_COUNTRY = {
  async aim(page, turn) {
    await MOVE_BORDER.aim(page, turn);
    for (const name of ["Paint", "New country"]) await page.evaluate((it) => probe.press(it), name);
  },
  key: "Enter",
};

const rooks = (count) => ["rooks", 1_000_000, 1, count];
const CASES = [
  ["10,000 friendly rooks", "friendly", rooks(10_000), TOGGLE_ROOK],
  ["A million friendly rooks", "friendly", rooks(1_000_000), TOGGLE_ROOK],
  ["16 million friendly rooks", "friendly", rooks(16_000_000), TOGGLE_ROOK],
  ["10,000 raging rooks", "raging", rooks(10_000), TOGGLE_ROOK],
  ["A million raging rooks", "raging", rooks(1_000_000), TOGGLE_ROOK],
  ["16 million raging rooks", "raging", rooks(16_000_000), TOGGLE_ROOK],
  ["100×100 grown, a new country", "map", ["grown", 100, 1], FOUND_COUNTRY],
  ["2048×2048 grown, a border", "map", ["grown", 2048, 1], MOVE_BORDER],
  ["2048×2048 grown, a new country", "map", ["grown", 2048, 1], FOUND_COUNTRY],
  ["4096×4096 grown, a border", "map", ["grown", 4096, 1], MOVE_BORDER],
  ["4096×4096 random, a new country", "map", ["random", 4096, 1], FOUND_COUNTRY],
];

export default async function run() {
  bench.heading("Edits of one square");
  const wanted = CASES.filter(([name]) => name.match(process.env.BOARDS ?? ""));
  await inChromium(wanted.map((it) => (onPage) => measure(onPage, it)));
}

async function measure(onPage, [name, puzzle, board, way]) {
  const file = bench.generated(...board);
  const { waits, work } = await onPage(puzzle, async (page) => {
    await pick(page, file);
    return edit(page, way);
  });
  const at = (times, part) => times.sort((a, b) => a - b)[Math.ceil(times.length * part) - 1];
  bench.row({
    work: `${name}, key to result`,
    ours: `median ${ms(at(waits, 0.5))}`,
    against: `99th percentile ${ms(at(waits, 0.99))}`,
    target: "two frames",
    met: at(waits, 0.5) <= 2 * FRAME_MS,
  });
  bench.row({
    work: "Its main thread, 99th percentile",
    ours: ms(at(work, 0.99)),
    against: `median ${ms(at(work, 0.5))}, most ${ms(at(work, 1))}`,
    target: "one frame",
    met: at(work, 0.99) <= FRAME_MS,
  });
}

/** Makes one edit. Its work is the processor's time in all tasks from the key until the edit is painted and stored. */
async function edit(page, { aim, key }) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const workSoFar = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const settle = () => page.evaluate(() => probe.settle());
  await page.evaluate(() => probe.watchEdits());
  await page.locator(".board canvas").first().focus();

  const [waits, work] = [[], []];
  for (let turn = 0; waits.length < EDITS; turn++) {
    if (turn > 10 * EDITS) throw new Error("The keys make no edits.");
    await aim(page, turn);
    await settle();
    const before = await workSoFar();
    await page.keyboard.press(key);
    const wait = await settle();
    if (wait === undefined) continue;
    waits.push(wait);
    work.push((await workSoFar()) - before);
  }
  return { waits, work };
}

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}
