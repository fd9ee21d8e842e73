// Shows a task's board in a <grid-proof>, and writes each change back into the task.

import { codesFrom } from "../activity/hand-in.js";
import { kindOf } from "../activity/task-start.js";
import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import type { Model } from "../engine/model.js";
import { boardOf, createElement } from "../site/activities/elements.js";
import type { Task } from "../site/activities/format.js";
import { isSameTask } from "./earlier-tasks.js";
import { taskOf, tidied } from "./task-board.js";

export interface BoardEditor {
  task: Task;
  element: GridProof;
  /** Resolves once the element is in the page and has its board. */
  model: Promise<Model>;
}

/**
 * `onChange` gets the version to offer under earlier versions: the original task, or the last board
 * that the teacher drew before replacing it.
 */
export async function editBoard(
  task: Task,
  onChange: (before: Task) => void,
  onRefused: (error: unknown) => void,
): Promise<BoardEditor> {
  const { puzzle, goal, prompt, algorithm = "", state = "" } = task;
  const mode = kindOf(task) === "explore" ? task.mode : "edit";
  const attributes = { puzzle, mode, goal, prompt, algorithm, state, value: await boardOf(task) };
  const element = createElement("grid-proof", attributes);

  let before = { ...task };
  /** The task as it was when the current board arrived. Clear, Random or a file brings another board. */
  let came = { id: 0, task: before };
  const follow = async (model: Model): Promise<void> => {
    const now = await taskOf(model);
    const { id } = model.status.board;
    const isAnother = id !== came.id;
    if (isAnother && !isSameTask(came.task, task)) before = { ...task };
    const { hints, reveal } = task;
    // A task to solve stays in Try it, whichever mode its author uses to edit the board.
    const mode = kindOf(task) === "explore" ? now.mode : "try";
    // Opening another board clears the element's prompt, which the author has typed.
    Object.assign(task, tidied({ ...now, mode, hints, reveal, prompt: now.prompt || task.prompt }));
    if (isAnother) came = { id, task: { ...task } };
    onChange(before);
  };
  const model = element[INTERNALS].view.then(({ model, opener }) => {
    // A dropped hand-in goes to Results. The element would otherwise read it as a map.
    opener.divert = async (file) => (await codesFrom(file)).length > 0;
    model.flush();
    came.id = model.status.board.id;
    model.listen((signals) => signals.includes("backup") && follow(model).catch(onRefused));
    return model;
  });
  return { task, element, model };
}
