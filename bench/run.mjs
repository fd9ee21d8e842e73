// Runs the benchmark suites that are named, or else all: node bench/run.mjs [suite…]

import os from "node:os";

const SUITES = [
  "rooks",
  "maps",
  "search",
  "outlines",
  "puzzles",
  "browser",
  "edits",
  "refusals",
  "pictures",
  "activities",
  "testing",
  "release",
  "download",
];

const named = process.argv.slice(2);
const unknown = named.find((suite) => !SUITES.includes(suite));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose among ${SUITES.join(", ")}.`);
  process.exit(2);
}

const cpus = os.cpus();
console.log(
  `${cpus.length} × ${cpus[0].model}, ${os.type()} ${os.arch()}, Node ${process.version}`,
);
for (const suite of named.length > 0 ? named : SUITES) {
  const { default: run } = await import(`./${suite}.mjs`);
  await run();
}
