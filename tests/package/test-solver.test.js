// `testSolver` against right and wrong solvers. Part `testing` of the benchmarks uses more seeds.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { testSolver } from "gridproof";
import { root } from "../../scripts/shell.mjs";
import { snippets } from "../source/files.js";
import { argumentOf, fails, isUnsplit, RIGHT, sizeOf, WRONG } from "./solvers/index.js";
import { SMALL_BOARDS } from "./solvers/small-boards.js";

const named = (name) => [...RIGHT, ...WRONG].find((it) => it.name === name).solve;

const SLIPS = {
  "the larger count": "gave the larger",
  "only the last three digits": "gave only the last three digits",
  "colors from 1": "counted its colors from 1",
};

/** The fewest rooks or countries where brute force can't reach them. */
const KNOWN_COUNTS = {
  "reads 1,000 lines": 1001,
  "reads 9,999 lines": 10_000,
  // Greedy gives a fifth color only to a country with four neighbors, and five can't all touch.
  "greedy in reading order": 6,
  "greedy by letter": 6,
};

function keepsToStatement(puzzle, board, [width, height]) {
  if (puzzle === "raging") {
    const isOnBoard = ({ x, y }) => x >= 1 && y >= 1 && x <= width && y <= height;
    return board.length >= 1 && board.length <= 10_000 && board.every(isOnBoard);
  }
  const rows = (sign, columns, count) =>
    new RegExp(`^(${sign}{${columns}}\\n){${count}}$`).test(`${board.join("\n")}\n`);
  if (puzzle === "map") return rows("[A-Z]", width, height) && isUnsplit(board);
  return (
    board[0].length >= 1 && board[0].length <= width && rows("[R.]", board[0].length, `1,${height}`)
  );
}

const SIDES = { friendly: 20, raging: 1e6, map: 10 };

/** Tests a solver, and holds every board that it gets to the puzzle's statement. */
async function watched(puzzle, solve, options, size = [SIDES[puzzle], SIDES[puzzle]]) {
  const [strays, boards] = [[], []];
  const watch = (board) => {
    if (!keepsToStatement(puzzle, board, size)) strays.push(board);
    boards.push(board);
    return solve(board);
  };
  const report = await testSolver(puzzle, watch, { timeout: 600, ...options });
  assert.deepEqual(strays, []);
  return [report, boards];
}

for (const { puzzle, name, solve, options } of RIGHT)
  test(`${puzzle}, ${name}: passes`, async () => {
    const [report, boards] = await watched(puzzle, solve, { ...options, seed: name.length });
    assert.deepEqual(report, { verdict: "passed", boards: boards.length, seed: name.length });
    assert.ok(new Set(boards.map((it) => JSON.stringify(it))).size >= 200);
  });

for (const solver of WRONG) {
  const { puzzle, name, solve, options } = solver;
  test(`${puzzle}, ${name}: fails on a board that no small one beats`, async () => {
    const [report] = await watched(puzzle, solve, { ...options, seed: name.length });
    const board = argumentOf(puzzle, report.board);
    assert.ok(fails(solver, board));
    assert.ok(
      !fails(
        {
          ...solver,
          solve: () => (puzzle === "map" ? report.expected.split("\n") : Number(report.expected)),
        },
        board,
      ),
    );

    const [count, extent] = sizeOf(puzzle, board);
    const isSmaller = ([otherCount, otherExtent]) =>
      (otherCount - count || otherExtent - extent) < 0;
    const smaller = SMALL_BOARDS[puzzle].find(
      (it) => isSmaller(sizeOf(puzzle, it)) && fails(solver, it),
    );
    assert.equal(smaller, undefined);
    if (name in KNOWN_COUNTS) assert.equal(count, KNOWN_COUNTS[name]);
    assert.equal(
      /On every \w+ tried, your program (.*)/
        .exec(report.reason)?.[1]
        .slice(0, SLIPS[name]?.length),
      SLIPS[name],
    );
    assert.doesNotMatch(report.reason, /random/);
  });
}

test("boards keep to any size, also where few exist", async () => {
  for (const size of [
    [1, 1],
    [1, 7],
    [2, 2],
    [6, 4],
    [30, 3],
  ]) {
    const [width, height] = size;
    const empty = (rooks, axis, side) => side - new Set(rooks.map((it) => it[axis])).size;
    const solvers = {
      friendly: named("search"),
      raging: (rooks) => Math.min(empty(rooks, "x", width), empty(rooks, "y", height)),
      map: named("backtracking in reading order"),
    };
    for (const [puzzle, solve] of Object.entries(solvers)) {
      const options = { size: size.join("x"), boards: 130 };
      assert.equal(
        (await watched(puzzle, solve, options, size))[0].verdict,
        "passed",
        `${puzzle} ${size}`,
      );
    }
  }
});

test("a seed fixes the boards, and given boards come first", async () => {
  const boardsOf = async (options) =>
    (await watched("raging", named("sets"), { boards: 70, ...options }))[1];
  assert.deepEqual(await boardsOf({ seed: 5 }), await boardsOf({ seed: 5 }));
  assert.notDeepEqual(await boardsOf({ seed: 5 }), await boardsOf({ seed: 6 }));
  const [first, second] = await boardsOf({ board: ["x;y\r\n9;8\r\n2;2\r\n9;8\r\n", "7 7"] });
  assert.deepEqual([first, second], [argumentOf("raging", "9 8\n2 2\n9 8"), [{ x: 7, y: 7 }]]);
});

test("a large given board shrinks to the same two rooks", async () => {
  const board = "R.R.R..R.R\n.R...R..R.\n".repeat(10);
  const { board: shrunk, boards } = await testSolver("friendly", named("only adjacent rooks"), {
    board,
  });
  assert.deepEqual([shrunk, boards], ["R.R\n", 1]);
});

test("a slip is not named for a program that only looks like it on the first boards", async () => {
  assert.doesNotMatch((await testSolver("raging", () => 999)).reason, /last three/);
  const { verdict } = await testSolver("raging", named("only the last three digits"), {
    lastThree: true,
  });
  assert.equal(verdict, "passed");
  assert.match(
    (await testSolver("raging", named("sets"), { lastThree: true })).reason,
    /the whole number/,
  );
});

test("an exception, a promise that never settles and a random solver are told apart", async () => {
  const crash = await testSolver("friendly", (rows) =>
    rows[1] ? rows[9].length : named("search")(rows),
  );
  assert.deepEqual([crash.verdict, crash.board], ["crashed", ".\n.\n"]);
  assert.match(crash.reason, /TypeError/);

  const hangs = (rows) =>
    rows.join("/").includes("RRRRR") ? new Promise(() => {}) : named("search")(rows);
  const hang = await testSolver("friendly", hangs, { timeout: 0.25 });
  assert.deepEqual([hang.verdict, hang.board], ["timeout", "RRRRR\n"]);

  let calls = 0;
  assert.match((await testSolver("friendly", () => ++calls)).reason, /random/);
});

test("one slow start is no failure", async () => {
  let calls = 0;
  const warming = (rows) => (calls++ === 0 ? new Promise(() => {}) : named("search")(rows));
  assert.equal(
    (await testSolver("friendly", warming, { timeout: 0.25, boards: 20 })).verdict,
    "passed",
  );
});

test("the example in the docs prints what they say", () => {
  const options = { cwd: root, input: snippets("testing.md", "js")[0], encoding: "utf8" };
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module"], options),
    snippets("testing.md", "text")[0],
  );
});

test("bad arguments are refused with their cause", async () => {
  for (const [puzzle, options, message] of [
    ["chess", {}, /is no puzzle/],
    ["friendly", { size: 101 }, /from 1 to 100/],
    ["friendly", { boards: 1.5 }, /number of boards/],
    ["friendly", { seed: -1 }, /seed/],
    ["friendly", { timeout: 0 }, /timeout/],
    ["friendly", { fewest: true }, /only for a map/],
    ["friendly", { board: "R".repeat(21) }, /at most 20×20/],
    ["raging", { board: "1 1\n0 2" }, /Line 2/],
    ["map", { board: "AB\nAB" }, /the test's size is 10×10/],
    ["map", { size: "3x1", board: "ABA" }, /in one piece/],
  ])
    await assert.rejects(
      testSolver(puzzle, () => 0, options),
      { name: "InputError", message },
    );
  await assert.rejects(testSolver("map", "solve"), /must be a function/);
});
