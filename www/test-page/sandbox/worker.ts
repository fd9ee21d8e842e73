// The start of the worker's script. sandbox.ts appends the user's code to it, as `loadSolver`.

import { argumentFor, replyWith } from "../../tester/calling.js";
import type { News } from "./news.js";

/** Runs the user's code from its top, so that no board sees what another has left in its variables. */
declare const loadSolver: () => ((board: unknown) => unknown) | false;

/** Entries are sent at once, so that they outlive an endless loop. More than these would swamp the page. */
const MOST_LOGGED = 200;
const LONGEST_ENTRY = 1000;

const tell: (news: News) => void = postMessage.bind(self);
let logged = 0;

function log(...values: unknown[]): void {
  if (++logged > MOST_LOGGED) return;
  tell({
    logged: logged < MOST_LOGGED ? values.map(shown).join(" ").slice(0, LONGEST_ENTRY) : "…",
  });
}

function shown(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  const listed = (_: string, it: unknown): unknown =>
    it instanceof Set || it instanceof Map ? [...it] : it;
  try {
    return JSON.stringify(value, listed);
  } catch {
    // The value contains itself, or a `bigint`.
    return String(value);
  }
}

async function answer({ data: [puzzle, input] }: MessageEvent<[string, string]>): Promise<void> {
  logged = 0;
  try {
    const solve = loadSolver();
    tell(solve ? replyWith(await solve(argumentFor(puzzle, input))) : "unnamed");
  } catch (error) {
    const calls = String((error as Error | null)?.stack).matchAll(/:(\d+):\d+\)?$/gm);
    tell({
      error: String(error).slice(0, LONGEST_ENTRY),
      lines: Array.from(calls, ([, line]) => Number(line)),
    });
  }
}

Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
addEventListener("message", answer);
tell("ready");
