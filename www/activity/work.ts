// What a learner has done on a task, and when that counts as done.

import type { Mode } from "../../build/wasm/glue.js";
import type { Model } from "../engine/model.js";

export interface Work {
  /** The board's text, if the learner has changed it. */
  board?: string;
  /** The marks, as the JSON of a state. */
  state?: string;
  hints?: number;
  /** Whether the answer was on the screen before the task was done. */
  revealed?: boolean;
  /** As the learner's page judged it. A teacher's page judges anew. */
  done?: boolean;
}

/** The work on each task that has been seen, by the task's key. */
export type Works = Record<string, Work>;

/** What makes a task done: meeting its goal, the best attempt, or seeing it. */
export type Kind = "goal" | "solve" | "explore";

export function kindOf({ goal, mode }: { goal: string; mode: Mode }): Kind {
  return goal ? "goal" : mode === "try" ? "solve" : "explore";
}

/** A task as it is before any work. */
export interface Start {
  puzzle: string;
  board: string;
  /** The whole state, as JSON. */
  state: string;
  mode: Mode;
  goal: string;
  prompt: string;
  kind: Kind;
  /** Such as `8x8`. */
  size: string;
}

export function startOf(model: Model): Start | undefined {
  model.flush();
  const read = model.ask((it) => ({ board: it.text(), ...it.shared() }));
  if (!read || !model.hasBoard) return undefined;
  const { mode, prompt } = model.status;
  const goal = new Map(read.attributes).get("goal") ?? "";
  const kind = kindOf({ goal, mode });
  const { board, state } = read;
  return { puzzle: model.puzzle, board, state, mode, goal, prompt, kind, size: sizeOf(model) };
}

/**
 * What work is filed under. It leaves out the prompt and the task's place, so that a teacher can mend a
 * typo or reorder tasks and still read what was handed in. `taken` has the keys of the other tasks.
 */
export function keyOf({ puzzle, board, mode, goal }: Start, taken: readonly unknown[]): string {
  let key = hashOf([puzzle, goal ? "edit" : mode, goal, board].join("\n"));
  while (taken.includes(key)) key += "+";
  return key;
}

/** FNV-1a. The browser's own digests are missing on pages that are not secure. */
export function hashOf(text: string): string {
  const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
  return (new TextEncoder().encode(text).reduce(mix, 0x811c9dc5) >>> 0).toString(36);
}

export function hasMoves(work: Work | undefined): boolean {
  return Boolean(work?.board ?? work?.state);
}

/** Whether the board of `model`, which holds `work`, is what the task asks for. */
export function isSolved(start: Start, work: Work, model: Model): boolean {
  if (start.kind === "goal") return model.status.goalMet && sizeOf(model) === start.size;
  if (start.kind === "explore") return true;
  return work.board === undefined && model.ask((board) => board.attempt())?.grade === "best";
}

/** Keeps only what has the right type, since it comes from storage or from another person. */
export function checkedWork(value: unknown): Work {
  const { board, state, hints, revealed, done } = Object(value);
  return {
    ...(typeof board === "string" && { board }),
    ...(typeof state === "string" && { state }),
    ...(Number.isSafeInteger(hints) && hints > 0 && { hints }),
    ...(revealed === true && { revealed }),
    ...(done === true && { done }),
  };
}

function sizeOf({ status: { size } }: Model): string {
  return `${size.width}x${size.height}`;
}
