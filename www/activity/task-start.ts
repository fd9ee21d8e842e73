// What a task asks of the learner, as read from its board before any work.

import type { Mode, Requirement } from "../../build/wasm/glue.js";
import type { Model } from "../engine/model.js";

/** What makes a task done: meeting its goal, the best attempt, or seeing it. */
export type TaskKind = "goal" | "solve" | "explore";

export function kindOf({ goal, mode }: { goal: string; mode: Mode }): TaskKind {
  return goal ? "goal" : mode === "try" ? "solve" : "explore";
}

/** A task before any work. */
export interface TaskStart {
  puzzle: string;
  board: string;
  /** The whole state, as JSON. */
  state: string;
  mode: Mode;
  graph: boolean;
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
  const { mode, graph } = model.status;
  const { prompt } = model.status.challenge;
  const goal = new Map(read.attributes).get("goal") ?? "";
  const kind = kindOf({ goal, mode });
  const { board, state, requirement } = read;
  return { puzzle: model.puzzle, board, state, mode, graph, goal, prompt, kind, requirement };
}

export function isSolved({ requirement }: TaskStart, model: Model): boolean {
  return model.ask((board) => board.fulfills(requirement)) ?? false;
}
