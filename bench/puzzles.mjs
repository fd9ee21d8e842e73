// Times making a map puzzle against Simon Tatham's Map, and checking an answer against solving.

import fs from "node:fs";
import { which } from "../scripts/shell.mjs";
import * as bench from "./harness.mjs";

const PUZZLES = 200;
const each = ({ seconds }) => ({ seconds: seconds / PUZZLES });

export default async function run() {
  bench.heading("Puzzles and answers");
  const sgtMap = which("sgt-map") || "/usr/games/sgt-map";
  const generate = bench.gridproof().replace(/gridproof$/, "examples/generate");
  for (const [countries, size] of [
    [30, "20x15"],
    [75, "30x25"],
  ]) {
    const ours = await bench.measure([generate, "puzzles", `${countries}`, "1", `${PUZZLES}`]);
    const theirs = await bench.measure([
      sgtMap,
      "--generate",
      `${PUZZLES}`,
      `${size}n${countries}dh`,
    ]);
    const work = `A hard puzzle of ${countries} countries`;
    bench.compare({ work, ours: each(ours), peer: "sgt-map", theirs: each(theirs), faster: 1 });
  }

  for (const [puzzle, board] of [
    ["raging", "examples/rooks-10000.txt"],
    ["friendly", bench.generated("rooks", 1_000_000, 1, 1_000_000)],
  ]) {
    const theirs = await bench.measure([bench.gridproof(), puzzle, "--show", board]);
    const answer = bench.scratch(`${puzzle}-answer.txt`);
    fs.writeFileSync(answer, theirs.output);
    const ours = await bench.measure([bench.gridproof(), puzzle, board, "--check", answer]);
    bench.agree(puzzle, { expected: "best", found: ours.output.split(":")[0] });
    bench.compare({
      work: `Checking a million rooks, ${puzzle}`,
      ours,
      peer: "solving and printing them",
      theirs,
    });
  }
}
