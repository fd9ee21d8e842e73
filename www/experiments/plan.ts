// What an experiment asks, which boards it tries, and how that is written in the page's address.

import type { Question, Sample } from "../../build/wasm/glue.js";
import { type Message, message } from "../messages/message.js";

export interface Plan {
  question: Question;
  side: number;
  /** How many boards are tried for each number of rooks or countries. */
  boards: number;
  seed: number;
  wraps: boolean;
}

interface About {
  puzzle: "friendly" | "raging" | "map";
  title: Message;
  /** What the answers count. */
  axis: Message;
}

export const QUESTIONS: Record<Question, About> = {
  groups: {
    puzzle: "friendly",
    title: message("experiment-groups"),
    axis: message("experiment-groups-axis"),
  },
  extra: {
    puzzle: "raging",
    title: message("experiment-extra"),
    axis: message("experiment-extra-axis"),
  },
  colors: {
    puzzle: "map",
    title: message("experiment-colors"),
    axis: message("experiment-colors-axis"),
  },
  greedy: {
    puzzle: "map",
    title: message("experiment-greedy"),
    axis: message("experiment-greedy-axis"),
  },
};

const VERSION = "1";
const MOST_ROOKS = 10_000;
const MOST_BOARDS = 10_000;
const MOST_POINTS = 60;

export const isOfMaps = (question: Question): boolean => QUESTIONS[question].puzzle === "map";

export function firstPlan(question: Question): Plan {
  return { question, side: isOfMaps(question) ? 24 : 60, boards: 200, seed: 1, wraps: false };
}

export function rangesOf(question: Question): Record<"side" | "boards" | "seed", [number, number]> {
  const side = isOfMaps(question) ? 128 : 1_000_000;
  return { side: [3, side], boards: [1, MOST_BOARDS], seed: [0, 999_999] };
}

/** The numbers of rooks or countries to try: round ones, up to where little changes any more. */
export function countsOf({ question, side }: Plan): number[] {
  const most = Math.min(side * side, isOfMaps(question) ? 2 * side : 5 * side, MOST_ROOKS);
  const step = [1, 2, 5, 10, 20, 50, 100].find((it) => most / it <= MOST_POINTS) ?? 200;
  return Array.from({ length: Math.floor(most / step) }, (_, index) => (index + 1) * step);
}

export function sampleOf({ question, side, wraps }: Plan, count: number): Sample {
  return { question, side, count, wraps };
}

/** The seed of the first board of a point. No two boards of a run share one. */
export function firstSeed({ seed }: Plan, point: number): number {
  return ((seed * MOST_POINTS + point) * MOST_BOARDS) % 2 ** 32;
}

/** How many rows `count` rooks on distinct squares leave empty, on average. */
export function expectedEmptyRows(side: number, count: number): number {
  let rows = side;
  for (let placed = 0; placed < count; placed++)
    rows *= Math.max(1 - side / (side * side - placed), 0);
  return rows;
}

export function addressOf({ question, side, boards, seed, wraps }: Plan): string {
  return `#${[VERSION, question, side, boards, seed, wraps ? "torus" : "flat"].join("/")}`;
}

/** The plan in an address, or nothing if that is damaged or past a limit. */
export function planAt(hash: string): Plan | undefined {
  const [, version, name = "", side, boards, seed, shape] =
    /^#(\d+)\/(\w+)\/(\d+)\/(\d+)\/(\d+)\/(flat|torus)\W*$/.exec(hash) ?? [];
  if (version !== VERSION || !Object.hasOwn(QUESTIONS, name)) return undefined;
  const [question, wraps] = [name as Question, shape === "torus"];
  const numbers = { side: Number(side), boards: Number(boards), seed: Number(seed) };
  const fits = (["side", "boards", "seed"] as const).every((key) => {
    const [least, most] = rangesOf(question)[key];
    return numbers[key] >= least && numbers[key] <= most;
  });
  return fits && (isOfMaps(question) || !wraps) ? { question, ...numbers, wraps } : undefined;
}
