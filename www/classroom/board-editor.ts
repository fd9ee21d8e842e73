// A task's board in a full element, whose every change goes back into the task.

import { kindOf } from "../activity/work.js";
import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import type { Model } from "../engine/model.js";
import { boardOf, createElement } from "../site/activities/elements.js";
import type { Task } from "../site/activities/format.js";
import { taskOf, tidied } from "./task-board.js";

export interface BoardEditor {
  task: Task;
  element: GridProof;
  /** Resolves once the element is in the page and has its board. */
  model: Promise<Model>;
}

export async function editBoard(
  task: Task,
  onChange: () => void,
  onRefused: (error: unknown) => void,
): Promise<BoardEditor> {
  const { puzzle, goal, prompt, algorithm = "", state = "" } = task;
  const mode = kindOf(task) === "explore" ? task.mode : "edit";
  const value = await boardOf(task);
  const element = createElement("grid-proof", {
    puzzle,
    mode,
    goal,
    prompt,
    algorithm,
    state,
    value,
  });

  const follow = async (model: Model): Promise<void> => {
    const now = await taskOf(model);
    const { hints, reveal } = task;
    // The author of a task to solve goes from mode to mode without meaning to change that.
    const mode = kindOf(task) === "explore" ? now.mode : "try";
    // Opening another board clears the element's prompt, which the author has typed.
    Object.assign(task, tidied({ ...now, mode, hints, reveal, prompt: now.prompt || task.prompt }));
    onChange();
  };
  const model = element[INTERNALS].view.then(({ model }) => {
    model.flush();
    model.listen((signal) => signal === "backup" && follow(model).catch(onRefused));
    return model;
  });
  return { task, element, model };
}
