// Times the search on hard maps against a SAT solver, and counts the countries that painting one cell recolors.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { which } from "../scripts/shell.mjs";
import { generated, generator, gridproof, heading, measure, row, scratch } from "./harness.mjs";

/** Each family with its size, and the fewest colors that it needs. */
const HARD = [
  ["queens", "8", 9],
  ["mycielski", "6", 6],
  ["random-borders", "200x860", 4],
  ["crossovers", "300x132", 3],
  ["flooded-bricks", "200", 3],
];
const SEEDS = [1, 2, 3, 4, 5];
/** CaDiCaL gives up on a formula after this many conflicts, which take it a few seconds. */
const CONFLICTS = 60_000;
const EDITS = 200;

export default async function run() {
  await againstSat();
  dabs();
}

async function againstSat() {
  heading(
    `Hard maps, CPU time over ${SEEDS.length} seeds: ours from the text, CaDiCaL from formulas`,
  );
  if (!which("cadical")) return row({ work: "skipped", ours: "cadical is not installed" });
  for (const [family, size, fewest] of HARD) {
    const [ours, theirs] = [[], []];
    for (const seed of SEEDS) {
      const file = generated(family, size, seed, seed);
      ours.push(await solve(file, fewest));
      theirs.push(await solveAsFormulas(file, fewest));
    }
    const ratio = total(ours) / total(theirs);
    const keepsUp = theirs.every((it, at) => !it.proven || it.seconds > 1 || ours[at].proven);
    row({
      work: `${family}, ${size}`,
      ours: tally(ours),
      against: `CaDiCaL: ${tally(theirs)}`,
      ratio: `${ratio.toFixed(1)}× its time`,
      target: "3×",
      met: keepsUp && ratio <= 3,
    });
  }
}

async function solve(file, fewest) {
  const command = [gridproof(), "map", "--json", file];
  const { output, userSeconds } = await measure(command, { repeats: 1, exits: [0, 1] });
  const { colors, minimal } = JSON.parse(output);
  if (colors < fewest || (minimal && colors > fewest)) throw new Error(`${file}: ${colors} colors`);
  return { seconds: userSeconds, found: colors === fewest, proven: minimal };
}

/** CaDiCaL is told the answer, and only has to show that it is enough and that one less is not. */
async function solveAsFormulas(file, fewest) {
  const neighbors = neighborsIn(file);
  const ask = (colors) => {
    const path = scratch("search.cnf");
    fs.writeFileSync(path, formula(neighbors, colors));
    const command = ["cadical", "-q", "-n", "-c", String(CONFLICTS), path];
    return measure(command, { repeats: 1, exits: [0, 10, 20] });
  };
  const [enough, fewer] = [await ask(fewest), await ask(fewest - 1)];
  const found = enough.output === "s SATISFIABLE";
  const proven = found && fewer.output === "s UNSATISFIABLE";
  return { seconds: enough.userSeconds + fewer.userSeconds, found, proven };
}

/** For each country, by number, the set of its neighbors. */
function neighborsIn(file) {
  const lines = execFileSync(gridproof(), ["map", "--neighbors", file], { encoding: "utf8" });
  const borders = lines
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const numbers = new Map([...new Set(borders.flat())].map((name, number) => [name, number]));
  const neighbors = Array.from(numbers, () => new Set());
  for (const [a, b] of borders.map((names) => names.map((name) => numbers.get(name)))) {
    neighbors[a].add(b);
    neighbors[b].add(a);
  }
  return neighbors;
}

/** The coloring as a SAT formula, with a variable per country and color. Some mutual neighbors get fixed colors, as in our search. */
function formula(neighbors, colors) {
  const palette = Array.from({ length: colors }, (_, color) => color);
  const has = (country, color) => country * colors + color + 1;
  const clauses = neighbors.flatMap((others, a) => [
    palette.map((color) => has(a, color)),
    ...[...others]
      .filter((b) => a < b)
      .flatMap((b) => palette.map((color) => [-has(a, color), -has(b, color)])),
  ]);
  const anchors = mutualNeighbors(neighbors).slice(0, colors);
  clauses.push(...anchors.map((country, color) => [has(country, color)]));
  const lines = clauses.map((clause) => `${clause.join(" ")} 0\n`);
  return `p cnf ${neighbors.length * colors} ${clauses.length}\n${lines.join("")}`;
}

/** A large set of mutual neighbors: the largest that grows greedily from any one country. */
function mutualNeighbors(neighbors) {
  const sets = neighbors.map((others, first) => {
    const members = [first];
    for (const other of others) {
      if (members.every((member) => neighbors[other].has(member))) members.push(other);
    }
    return members;
  });
  return sets.reduce((best, set) => (set.length > best.length ? set : best));
}

function total(runs) {
  return runs.reduce((sum, { seconds }) => sum + seconds, 0);
}

function tally(runs) {
  const count = (what) => runs.filter((it) => it[what]).length;
  return `${total(runs).toFixed(1)} s, ${count("found")} found, ${count("proven")} proven`;
}

function dabs() {
  heading(
    `Countries that one dab recolors: ${EDITS} edits on each of ${SEEDS.length} maps of 150×150`,
  );
  for (const family of ["voronoi", "grown", "flooded-bricks"]) {
    const counts = SEEDS.flatMap((seed) => {
      const args = ["dabs", 150, seed, EDITS, family].map(String);
      return execFileSync(generator(), args, { encoding: "utf8" }).trim().split("\n").map(Number);
    }).sort((a, b) => a - b);
    const at = (share) => counts[Math.ceil(share * counts.length) - 1];
    row({ work: family, ours: `median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}` });
  }
}
