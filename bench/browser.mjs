// Times large boards on the built site in Chromium. Painting includes rasterizing, on the CPU if there is no GPU.

import * as bench from "./harness.mjs";
import { counties } from "./outlines.mjs";
import { FRAME_MS, inChromium, ms, pick } from "./page.mjs";

const LONG_TASK_MS = 50;
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const list = (count) => bench.generated("rooks", 1_000_000, 1, count);

export default async function run() {
  bench.heading("In the browser");
  await inChromium([pickToPaint, longTasks, bytesToAnswer]);
}

async function repeat(count, once) {
  const results = [];
  while (results.length < count) results.push(await once());
  return results;
}

async function bytesToAnswer(onPage) {
  const work = "Raging, 10 million rooks, bytes to answer";
  const file = list(10_000_000);
  const time = (solver) =>
    onPage("raging", async (page) => {
      await page.addScriptTag({ url: "gridproof.js" });
      await page.evaluate(() => gridproof.init());
      await page.evaluate(() =>
        document.body.appendChild(document.createElement("input")).setAttribute("id", "bytes"),
      );
      await page.locator("#bytes").evaluate((input) => input.setAttribute("type", "file"));
      await page.locator("#bytes").setInputFiles(file);
      return page.evaluate((solver) => probe.timeSolver(solver), solver);
    });
  const [ours] = (await repeat(5, () => time("gridproof"))).sort((a, b) => a.seconds - b.seconds);
  const theirs = await time("sets");
  bench.agree(work, { gridproof: ours.empty, sets: theirs.empty });
  bench.compare({ work, ours, peer: "split and two Sets", theirs, faster: 20 });

  const loads = await repeat(5, () =>
    onPage("raging", async (page) => {
      const picked = await pick(page, file);
      return [await page.evaluate(() => probe.earlyAnswer), picked];
    }),
  );
  const [answered, editable] = [0, 1].map((at) => median(loads.map((times) => times[at])));
  const against = { peer: "split and two Sets", theirs };
  bench.compare({
    work: "The same in the page, pick to answer",
    ours: { seconds: answered / 1000 },
    ...against,
    faster: 20,
  });
  bench.row({
    work: "The same, pick to an editable board",
    ours: ms(editable),
    ratio: `${(editable / answered).toFixed(1)}× its answer`,
    target: "2×",
    met: editable <= 2 * answered,
  });
}

async function pickToPaint(onPage) {
  for (const puzzle of ["raging", "friendly"]) {
    const times = await repeat(7, () => onPage(puzzle, (page) => pick(page, list(10_000))));
    const time = median(times);
    const work = `10,000 rooks, ${puzzle}, pick to painted`;
    bench.row({ work, ours: ms(time), target: "two frames", met: time <= 2 * FRAME_MS });
  }
}

async function longTasks(onPage) {
  const boards = [
    ["raging", "a million rooks, raging", list(1_000_000)],
    ["friendly", "a million rooks, friendly", list(1_000_000)],
    ["map", "1024×1024 map, Voronoi", bench.generated("voronoi", 1024, 1)],
    ["map", "1024×1024 map, a country per cell", bench.generated("cells", 1024, 1)],
    ["map", "the counties", counties()],
  ];
  for (const [puzzle, name, file] of boards) {
    const [loading, moving] = await onPage(puzzle, async (page) => {
      await page.evaluate(() => probe.watchLongTasks());
      await pick(page, file);
      await page.waitForTimeout(600);
      const loading = await page.evaluate(() => probe.longTasks.splice(0));
      const { x, y, width, height } = await page.locator(".board canvas").first().boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.keyboard.down("Control");
      for (const turn of [...Array(40).fill(-60), ...Array(40).fill(60)]) {
        await page.mouse.wheel(0, turn);
        await page.mouse.down({ button: "middle" });
        await page.mouse.move(x + width / 2 + turn, y + height / 2, { steps: 2 });
        await page.mouse.up({ button: "middle" });
        await page.mouse.move(x + width / 2, y + height / 2);
      }
      await page.waitForTimeout(600);
      return [loading, await page.evaluate(() => probe.longTasks)];
    });
    for (const [work, tasks] of [
      [`Load ${name}`, loading],
      ["Pan and zoom it", moving],
    ]) {
      const ours =
        tasks.length > 0 ? `${tasks.length} over, up to ${Math.max(...tasks)} ms` : "none over";
      bench.row({ work, ours, target: `no task over ${LONG_TASK_MS} ms`, met: tasks.length === 0 });
    }
  }
}
