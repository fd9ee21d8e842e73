// Times map coloring against greedy coloring, a SAT solver, and itself at ten times the size.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { which } from "../scripts/shell.mjs";
import {
  agree,
  compare,
  generated,
  gridproof,
  heading,
  measure,
  peer,
  python,
  row,
  scaling,
} from "./harness.mjs";

/** The families of maps that come in any size, each with the side at which it has about 100,000 countries. */
const SIDES = {
  voronoi: 1265,
  grown: 633,
  lakes: 563,
  "five-neighbors": 953,
  bricks: 447,
  "surrounded-bricks": 449,
  cells: 317,
  comb: 548,
  mcgregor: 634,
  tangles: 880,
};
const SEED = 1;
const SATISFIABLE = 10;

export default async function run() {
  await againstGreedy();
  await againstItself();
  await againstSat();
}

async function againstGreedy() {
  heading("A million countries: ours from the text, rustworkx from the ready graph");
  for (const [family, side, faster] of [
    ["grown", 2048, 2],
    ["surrounded-bricks", 1416, 1],
  ]) {
    const ours = await slowestOrientation(family, side);
    const theirs = JSON.parse(runPeer("map_greedy.py", ours.file, "pipe"));
    agree(family, { gridproof: countries(ours.file), rustworkx: theirs.countries });
    const work = `${family}, ${side}×${side}`;
    compare({ work, ours, peer: `rustworkx, ${theirs.colors} colors`, theirs, faster });
    const memory = `${ours.megabytes.toFixed(0)} MB`;
    row({
      work: `${work}, memory`,
      ours: memory,
      target: "under 400 MB",
      met: ours.megabytes < 400,
    });
  }
}

async function againstItself() {
  heading("From 100,000 countries to a million");
  for (const [family, side] of Object.entries(SIDES)) {
    const small = await slowestOrientation(family, side);
    const large = await slowestOrientation(family, Math.round(side * Math.sqrt(10)));
    scaling({ work: family, small, large });
  }
}

async function againstSat() {
  heading("100,000 countries: ours from the text, CaDiCaL from the ready formula");
  if (!which("cadical")) return row({ work: "skipped", ours: "cadical is not installed" });
  for (const [family, side] of Object.entries(SIDES)) {
    const ours = await slowestOrientation(family, side);
    const formula = `${ours.file}.cnf`;
    const descriptor = fs.openSync(formula, "w");
    runPeer("map_cnf.py", ours.file, descriptor);
    fs.closeSync(descriptor);
    // CaDiCaL answers by its exit status, so any answer but "satisfiable" stops the run.
    const theirs = await measure(["cadical", "-q", "-n", formula], { exits: [SATISFIABLE] });
    fs.rmSync(formula);
    compare({ work: family, ours, peer: "CaDiCaL", theirs, faster: family === "voronoi" ? 50 : 1 });
  }
}

/** Colors the map as drawn and under three shuffles, checks each grid, and returns the slowest. */
async function slowestOrientation(family, side) {
  let slowest;
  for (const shuffle of [[], [1], [2], [3]]) {
    const file = generated(family, side, SEED, ...shuffle);
    const { output, ...cost } = await measure([gridproof(), "map", file], { repeats: 3 });
    checkColoring(file, output);
    if (!slowest || cost.seconds > slowest.seconds) slowest = { ...cost, file };
  }
  return slowest;
}

/** Throws unless `grid` has at most four colors, which change exactly where the labels do. */
function checkColoring(file, grid) {
  const lines = fs.readFileSync(file, "utf8").trim().split("\n");
  const colors = grid.split("\n");
  let above = [];
  lines.forEach((line, y) => {
    const labels = line.split(" ");
    const fits = (label, x) =>
      (label === "." ? "." : "0123").includes(colors[y][x]) &&
      (x === 0 || (label === labels[x - 1]) === (colors[y][x] === colors[y][x - 1])) &&
      (y === 0 || (label === above[x]) === (colors[y][x] === colors[y - 1][x]));
    if (!labels.every(fits)) throw new Error(`${file}: row ${y + 1} is colored wrongly`);
    above = labels;
  });
}

function countries(file) {
  const result = execFileSync(gridproof(), ["map", "--json", file], { maxBuffer: Infinity });
  return JSON.parse(result).countries;
}

function runPeer(script, file, stdout) {
  // -B keeps Python from leaving compiled files among the sources.
  const options = { stdio: ["ignore", stdout, "inherit"] };
  return execFileSync(python(), ["-B", peer(script), file], options);
}
