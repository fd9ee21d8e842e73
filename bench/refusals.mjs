// Times the refusal of huge files that hold only separators, which must not take longer than a good file.

import fs from "node:fs";
import * as bench from "./harness.mjs";
import { inChromium } from "./page.mjs";

const FILLERS = { commas: ",", "line breaks": "\n", "both in turn": ",\n" };
const GOOD = { map: ["grown", 4096, 1], raging: ["rooks", 1_000_000, 1, 16_000_000] };

export default async function run() {
  bench.heading("Refusing 256 MB");
  await inChromium(Object.keys(GOOD).map((puzzle) => (onPage) => compare(onPage, puzzle)));
}

async function compare(onPage, puzzle) {
  const read = (file) =>
    onPage(puzzle, async (page) => {
      await page.evaluate(() => probe.watchReading());
      await page.locator("input[type=file]").setInputFiles(file);
      return { seconds: (await page.evaluate(() => probe.read)) / 1000 };
    });
  const good = bench.generated(...GOOD[puzzle]);
  const peer = `a good file of ${(fs.statSync(good).size / 2 ** 20).toFixed(0)} MB`;
  const theirs = await read(good);
  const file = bench.scratch("filler.txt");
  for (const [name, filler] of Object.entries(FILLERS)) {
    fs.writeFileSync(file, Buffer.alloc(256 * 2 ** 20, filler));
    bench.compare({ work: `${puzzle}, ${name}`, ours: await read(file), peer, theirs, faster: 1 });
  }
  fs.rmSync(file);
}
