// Builds the elements that a learner works with from an activity's data.

import { kindOf } from "../../activity/task-start.js";
import { textOfMap } from "../atlas-files.js";
import type { Activity, Task } from "./format.js";

/** A board's height where an activity fills the window: whatever the bar and the prompt leave. */
export const ACTIVITY_BOARD_HEIGHT = "max(min(100svh - 13em, 100vw - 8em), 14em)";

/** Throws a refusal for a map of the atlas that can't be loaded. */
export async function boardOf({ puzzle, board }: Task): Promise<string> {
  return typeof board === "string" ? board : textOfMap(puzzle, board);
}

/** The attributes of a task's <grid-proof>, except for the board itself. */
export function attributesOf(task: Task): Record<string, string> {
  const { puzzle, mode, goal, prompt, hints, reveal, algorithm, state } = task;
  const ofKind = {
    solve: {
      controls: ["history view", hints ? "hints" : reveal ? "reveal" : ""].join(" ").trim(),
      readonly: "",
      ...(!reveal && { "no-reveal": "" }),
    },
    goal: { controls: "tools history board view", goal },
    explore: {
      controls: "modes tools history board view hints",
      ...(algorithm && { algorithm }),
      ...(state && { state }),
    },
  };
  return { puzzle, mode, ...(prompt && { prompt }), ...ofKind[kindOf(task)] };
}

export async function activityElement({ name, lang, tasks }: Activity): Promise<HTMLElement> {
  const boards = tasks.map(async (task) =>
    createElement("grid-proof", { ...attributesOf(task), value: await boardOf(task) }),
  );
  const element = createElement("grid-proof-activity", { name, lang });
  element.append(...(await Promise.all(boards)));
  return element;
}

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
