// Times the command line on long lists of rooks. Each time is that of a whole process, reading included.

import fs from "node:fs";
import * as bench from "./harness.mjs";

const SIDE = 1_000_000;
const SEED = 1;

function list(count) {
  return bench.generated("rooks", SIDE, SEED, count);
}

function solve(puzzle, count) {
  return bench.measure([bench.gridproof(), puzzle, list(count)]);
}

async function raging() {
  const work = "Raging, 10 million rooks";
  const file = list(10_000_000);
  const scanf = bench.compiled("raging.c");
  const ours = await solve("raging", 10_000_000);
  const theirs = await bench.measure([scanf, file]);
  bench.agree(work, { gridproof: ours.output, scanf: theirs.output });
  bench.compare({ work, ours, peer: "C with scanf", theirs, faster: 10 });
  bench.compare({ work, ours, peer: "wc -l", theirs: await bench.measure(["wc", "-l", file]) });

  const megabytes = fs.statSync(file).size / 1e6;
  bench.row({
    work: `${work}, memory`,
    ours: `${ours.megabytes.toFixed(0)} MB`,
    against: `the file: ${megabytes.toFixed(0)} MB`,
    ratio: `${(ours.megabytes / megabytes).toFixed(2)}×`,
    target: "at most 2×",
    met: ours.megabytes <= 2 * megabytes,
  });

  // Ten million rooks leave few rows and columns empty, so a million are a better check of the answer.
  const small = await solve("raging", 1_000_000);
  const check = await bench.measure([scanf, list(1_000_000)], { repeats: 1 });
  bench.agree(work, { gridproof: small.output, scanf: check.output });
  bench.scaling({ work, small, large: ours });
}

async function friendly() {
  const work = "Friendly, 1 million rooks";
  const ours = await solve("friendly", 1_000_000);
  const theirs = await bench.measure([bench.python(), bench.peer("friendly.py"), list(1_000_000)]);
  const [colors, seconds] = theirs.output.split(" ").map(Number);
  bench.agree(work, { gridproof: ours.output, scipy: colors });
  bench.compare({ work, ours, peer: "NumPy and SciPy", theirs, faster: 10 });
  bench.compare({ work, ours, peer: "the same, once imported", theirs: { seconds } });

  bench.scaling({ work, small: await solve("friendly", 100_000), large: ours });
  const large = await solve("friendly", 10_000_000);
  bench.scaling({ work: "Friendly, 10 million rooks", small: ours, large });
}

export default async function rooks() {
  bench.gridproof();
  bench.heading("Rooks on the command line");
  await raging();
  await friendly();
}
