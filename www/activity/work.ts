// What a learner has done on a task.

import type { Mode, Requirement } from "../../build/wasm/glue.js";
import type { Model } from "../engine/model.js";

export interface Moves {
  /** The board's text, if the learner has changed it. */
  board?: string;
  /** The marks, as the JSON of a state. */
  state?: string;
}

/** Once the task is done, its moves are those that did it. */
export interface Work extends Moves {
  hints?: number;
  /** Whether the answer was on the screen before the task was done. */
  revealed?: boolean;
  /** As the learner's page judged it. A teacher's page judges anew. */
  done?: boolean;
  /** Whether the moves were left out, because a course system had no room for them. */
  missing?: boolean;
  /** What has become of the board since the task was done. It stays in this browser. */
  later?: Moves;
}

/** The work on each task that has been seen, by the task's key. */
export type Works = Record<string, Work>;

/** What makes a task done: meeting its goal, the best attempt, or seeing it. */
export type TaskKind = "goal" | "solve" | "explore";

export function kindOf({ goal, mode }: { goal: string; mode: Mode }): TaskKind {
  return goal ? "goal" : mode === "try" ? "solve" : "explore";
}

/** A task as it is before any work. */
export interface TaskStart {
  puzzle: string;
  board: string;
  /** The whole state, as JSON. */
  state: string;
  mode: Mode;
  goal: string;
  prompt: string;
  kind: TaskKind;
  requirement: Requirement;
}

export function startOf(model: Model): TaskStart | undefined {
  model.flush();
  const read = model.ask((it) => ({
    board: it.text(),
    requirement: it.requirement(),
    ...it.shared(),
  }));
  if (!read || !model.hasBoard) return undefined;
  const { mode, prompt } = model.status;
  const goal = new Map(read.attributes).get("goal") ?? "";
  const kind = kindOf({ goal, mode });
  const { board, state, requirement } = read;
  return { puzzle: model.puzzle, board, state, mode, goal, prompt, kind, requirement };
}

/**
 * What work is filed under. It leaves out the prompt and the task's place, so that a teacher can mend a
 * typo or reorder tasks and still read what was handed in. `taken` has the keys of the other tasks.
 */
export function keyOf({ puzzle, board, mode, goal }: TaskStart, taken: readonly unknown[]): string {
  let key = hashOf([puzzle, goal ? "edit" : mode, goal, board].join("\n"));
  while (taken.includes(key)) key += "+";
  return key;
}

/** FNV-1a. The browser's own digests are missing on pages that are not secure. */
export function hashOf(text: string): string {
  const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
  return (new TextEncoder().encode(text).reduce(mix, 0x811c9dc5) >>> 0).toString(36);
}

export function hasMoves(moves: Moves | undefined): boolean {
  return Boolean(moves?.board ?? moves?.state);
}

export function isSolved({ requirement }: TaskStart, model: Model): boolean {
  return model.ask((board) => board.fulfills(requirement)) ?? false;
}

/** Two records of one learner's work as one. Each task has the one that got further, or else the newer. */
export function mergedWorks(newer: Works, older: Works): Works {
  const rank = (work: Work): number =>
    (work.done ? 4 : 0) + (hasMoves(work) ? 2 : work.missing ? 1 : 0);
  const merged = Object.entries(newer).map(([key, ours]) => {
    const theirs = older[key] ?? {};
    const [best, other] = rank(ours) >= rank(theirs) ? [ours, theirs] : [theirs, ours];
    if (!best.done) {
      const hints = Math.max(best.hints ?? 0, other.hints ?? 0);
      return [key, checkedWork({ ...best, hints, revealed: best.revealed || other.revealed })];
    }
    const unfinished = !other.done && hasMoves(other) ? other : undefined;
    return [key, checkedWork({ ...best, later: best.later ?? other.later ?? unfinished })];
  });
  return { ...older, ...Object.fromEntries(merged) };
}

/** Keeps only what has the right type, since it comes from storage or from another person. */
export function checkedWork(value: unknown): Work {
  const { hints, revealed, done, missing, later } = Object(value);
  return {
    ...checkedMoves(value),
    ...(Number.isSafeInteger(hints) && hints > 0 && { hints }),
    ...(revealed === true && { revealed }),
    ...(done === true && { done }),
    ...(missing === true && { missing }),
    ...(later && { later: checkedMoves(later) }),
  };
}

function checkedMoves(value: unknown): Moves {
  const { board, state } = Object(value);
  return {
    ...(typeof board === "string" && { board }),
    ...(typeof state === "string" && { state }),
  };
}
