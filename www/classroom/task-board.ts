// Converts between a task and a board in the engine.

import { kindOf } from "../activity/task-start.js";
import { refusal } from "../engine/errors.js";
import type { Model } from "../engine/model.js";
import type { Opener } from "../engine/opener.js";
import { message } from "../messages/message.js";
import { boardOf } from "../site/activities/elements.js";
import { checkBoardSize, type Task } from "../site/activities/format.js";
import { asAtlasMap } from "../site/atlas-files.js";
import { solved } from "../site/offscreen.js";
import { withOpener } from "../site/puzzles.js";
import type { Work } from "../storage/work.js";

/**
 * Calls `use` with the task's board, solved and with any `work` on it. Throws a refusal if the
 * board can't be read.
 */
export function withTask<T>(task: Task, use: (model: Model) => T, work: Work = {}): Promise<T> {
  const { puzzle, mode, goal, prompt, algorithm } = task;
  const opening = { state: work.state ?? task.state ?? "{}", mode, goal, prompt, algorithm };
  return withOpener(puzzle, async (opener) => {
    const board = work.board ?? (await boardOf(task));
    checkOpened(opener, await opener.open(board, { options: {}, opening, fresh: true }));
    await solved(opener.model);
    return use(opener.model);
  });
}

export function checkOpened({ model }: Opener, isOpen: boolean): void {
  if (!isOpen) throw model.problem ?? refusal(message("boards-unreadable"));
}

/** Makes a task of the model's board, mode, goal and prompt. Throws a refusal if the board is too large. */
export async function taskOf(model: Model): Promise<Task> {
  model.flush();
  const read = model.ask((it) => ({ text: it.text(), ...it.shared() }));
  if (!read || !model.hasBoard) throw model.problem ?? refusal(message("boards-unreadable"));
  const { goal = "", algorithm, graph, state: rest } = Object.fromEntries(read.attributes);
  // A task has no field for the graph, so that goes back into its state.
  const state = graph ? JSON.stringify({ ...JSON.parse(rest ?? "{}"), asGraph: true }) : rest;
  const { mode } = model.status;
  const { prompt } = model.status.challenge;
  const board = (await asAtlasMap(model)) ?? read.text;
  if (board === read.text) checkBoardSize(board);
  const task = { puzzle: model.puzzle, board, mode, goal, prompt, algorithm, state };
  return tidied({ ...task, hints: true, reveal: false });
}

/** Drops the author's own moves from a task that will be judged, and starts it in Edit or Try it. */
export function tidied(task: Task): Task {
  if (kindOf(task) === "explore") return task;
  return { ...task, mode: task.goal ? "edit" : "try", algorithm: undefined, state: undefined };
}
