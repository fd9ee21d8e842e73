// Tests the solvers of tests/package/solvers/ under many seeds, and compares the shrinking with Hypothesis's.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { testSolver } from "gridproof";
import { argumentOf, countOf, fails, RIGHT, WRONG } from "../tests/package/solvers/index.js";
import * as bench from "./harness.mjs";

const seedsUpTo = (last) => Array.from({ length: Number(last) }, (_, at) => at + 1);
const SEEDS = seedsUpTo(process.env.SEEDS ?? 20);
const PEER_SEEDS = seedsUpTo(process.env.PEER_SEEDS ?? 3);
/** The tester's default numbers of boards, which Hypothesis gets too. */
const BOARDS = { friendly: 500, raging: 200, map: 400 };

export default async function run() {
  bench.heading("Testing a program");
  const hypothesis = startHypothesis();
  for (const puzzle of Object.keys(BOARDS)) {
    const ofPuzzle = (solvers) => solvers.filter((it) => it.puzzle === puzzle);
    const [right, wrong] = [
      await underSeeds(ofPuzzle(RIGHT), SEEDS, ours),
      await underSeeds(ofPuzzle(WRONG), SEEDS, ours),
    ];
    const theirs = await underSeeds(ofPuzzle(WRONG), PEER_SEEDS, hypothesis.search);
    const caught = (trials) => `${trials.filter(({ board }) => board).length} of ${trials.length}`;
    bench.row({
      work: `${puzzle}: right solvers failed`,
      ours: caught(right),
      target: "none",
      met: right.every(({ board }) => !board),
    });
    bench.row({
      work: "Wrong solvers caught",
      ours: caught(wrong),
      against: `Hypothesis: ${caught(theirs)}`,
      target: "all",
      met: wrong.every(({ board }) => board),
    });
    const pairs = theirs
      .filter(({ board }) => board)
      .map((it) => [
        wrong.find(({ solver, seed }) => solver === it.solver && seed === it.seed),
        it,
      ]);
    compare("Rooks or countries, where both caught it", pairs, ({ board }) =>
      countOf(puzzle, board),
    );
    compare("Runs", pairs, ({ runs }) => runs);
  }
  hypothesis.close();
}

async function underSeeds(solvers, seeds, search) {
  const trials = [];
  for (const solver of solvers)
    for (const seed of seeds) trials.push({ solver, seed, ...(await search(solver, seed)) });
  return trials;
}

async function ours({ puzzle, solve, options }, seed) {
  const { board, runs } = await testSolver(puzzle, solve, { ...options, seed });
  return { board: board && argumentOf(puzzle, board), runs };
}

/** Hypothesis gets to cache: a board that it tries again is not counted again. */
function startHypothesis() {
  const options = { stdio: ["pipe", "pipe", "inherit"], cwd: bench.scratch(".") };
  const child = spawn(bench.python(["hypothesis"]), [bench.peer("with_hypothesis.py")], options);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (value) => {
    child.stdin.write(`${JSON.stringify(value)}\n`);
    return JSON.parse((await lines.next()).value);
  };
  const search = async (solver, seed) => {
    const tried = new Set();
    let reply = await ask([solver.puzzle, seed, BOARDS[solver.puzzle]]);
    for (; reply.board; reply = await ask(fails(solver, reply.board)))
      tried.add(JSON.stringify(reply.board));
    return { board: reply.result, runs: tried.size };
  };
  return { search, close: () => child.stdin.end() };
}

function compare(work, pairs, measure) {
  const values = pairs.map((pair) => pair.map(measure));
  const [mine, theirs] = [0, 1].map(
    (side) => values.reduce((sum, it) => sum + it[side], 0) / values.length,
  );
  const count = (holds) => values.filter(holds).length;
  bench.row({
    work,
    ours: `mean ${mine.toFixed(1)}`,
    against: `Hypothesis: mean ${theirs.toFixed(1)}`,
    ratio: `${count(([a, b]) => a < b)} fewer, ${count(([a, b]) => a > b)} more`,
    target: "no more",
    met: mine <= theirs,
  });
}
