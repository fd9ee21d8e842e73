// Tests a solver that is a JavaScript function.

import type { Reply, Settings } from "../../build/wasm/tester/glue.js";
import { isRefusal, refusal } from "../engine/errors.js";
import type { Puzzle, Square } from "../engine/public-types.js";
import { publicError } from "../engine/results.js";
import { ENGLISH } from "../messages/language.js";
import { message } from "../messages/message.js";
import { argumentFor, DEFAULT_TIMEOUT_SECONDS, replyWith } from "./calling.js";
import { loadTester } from "./engine.js";

export interface TestOptions {
  /** The largest friendly board, the raging board, or the map: such as `8` or `"8x6"`. */
  size?: number | string;
  /** A raging solver returns only the last three digits. */
  lastThree?: boolean;
  /** A map must get the fewest colors. */
  fewest?: boolean;
  /** How many boards to try. */
  boards?: number;
  /** The same seed gives the same run; 1 if it is left out. */
  seed?: number;
  /** The seconds for one board; 2 if it is left out. A loop that never yields can't be stopped. */
  timeout?: number;
  /** The text of a board to try first, or of several. */
  board?: string | readonly string[];
}

export interface TestPassed {
  verdict: "passed";
  /** How many boards were tried. */
  boards: number;
  seed: number;
}

export interface TestFailed extends Omit<TestPassed, "verdict"> {
  verdict: "wrong" | "crashed" | "timeout";
  /** The smallest failing board that was found, as a program would read it. */
  board: string;
  /** What the solver returned, and a right answer, as a program would print them. */
  output: string;
  expected: string;
  reason: string;
  /** The stack of an exception. */
  log: string;
  /** How often the solver was called. */
  runs: number;
}

/** It returns a number, or for a map an array of rows; or a promise of that. */
export type Solver<P extends Puzzle> = (board: P extends "raging" ? Square[] : string[]) => unknown;

/** Tries a solver on boards that catch bugs, and shrinks the first on which it fails. */
export async function testSolver<P extends Puzzle>(
  puzzle: P,
  solver: Solver<P>,
  options: TestOptions = {},
): Promise<TestPassed | TestFailed> {
  const { timeout = DEFAULT_TIMEOUT_SECONDS, board = [] } = options;
  const run = (input: string): Promise<Reply> =>
    call(() => solver(argumentFor(puzzle, input) as never), timeout * 1000);
  try {
    if (typeof solver !== "function") throw refusal(message("tester-no-function"));
    if (!(timeout > 0 && timeout <= 3600)) throw refusal(message("tester-bad-timeout"));
    const [tester, first] = [await loadTester(), [board].flat().map(String)];
    const { boards, seed, runs, failure } = await tester.test(
      String(puzzle),
      settingsOf(options),
      first,
      run,
    );
    if (!failure || failure.verdict === "passed") return { verdict: "passed", boards, seed };
    const { verdict, output, expected, log, headline, notes } = failure;
    const reason = [headline, ...notes].map((it) => ENGLISH.sayPlainly(it)).join(" ");
    return { verdict, boards, seed, board: failure.board, output, expected, reason, log, runs };
  } catch (error) {
    throw isRefusal(error) ? publicError(error) : error;
  }
}

function settingsOf({ size, lastThree, fewest, boards, seed = 1 }: TestOptions): Settings {
  if (!Number.isSafeInteger(seed) || seed < 0) throw refusal(message("random-bad-seed"));
  return {
    size: size === undefined ? null : String(size),
    lastThree: Boolean(lastThree),
    fewest: Boolean(fewest),
    // The engine refuses 0 with the right message.
    boards: boards === undefined ? null : boards === boards >>> 0 ? boards : 0,
    seed,
  };
}

async function call(solve: () => unknown, milliseconds: number): Promise<Reply> {
  const timedOut: Reply = { output: "", log: "", end: "timedOut" };
  const started = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, milliseconds, timedOut);
    });
    const value = await Promise.race([solve(), late]);
    const isLate = value === timedOut || performance.now() - started > milliseconds;
    return isLate ? timedOut : { ...replyWith(value), log: "" };
  } catch (error) {
    const log = error instanceof Error ? (error.stack ?? "") : "";
    return { output: "", log, end: { failed: String(error) } };
  } finally {
    clearTimeout(timer);
  }
}
