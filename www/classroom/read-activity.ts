// Reads an activity back from any form in which it was given out, or was written by hand.

import { INTERNALS } from "../element/internals.js";
import { refusal } from "../engine/errors.js";
import { message } from "../messages/message.js";
import { createElement } from "../site/activities/elements.js";
import {
  type Activity,
  checkedActivity,
  checkTaskCount,
  LARGEST_BOARD,
  MOST_TASKS,
  type Task,
} from "../site/activities/format.js";
import { linkIn, unpackActivity } from "../site/activities/link.js";
import { PUZZLES } from "../site/puzzles.js";
import { pageIn } from "./scorm-package.js";
import { taskOf } from "./task-board.js";

/** The size in bytes of the largest activity. A board's text may triple in length as a `data:` address. */
const LARGEST_FILE = 3 * MOST_TASKS * LARGEST_BOARD * 1e6;
const NOT_ONE = message("class-not-an-activity");

/** Only these attributes are copied from a stranger's HTML, since others could run a script. */
const ATTRIBUTES =
  "puzzle src value size pieces match-case wrap layer name-property gap state mode graph algorithm goal prompt";

/** Throws a refusal if `source` holds no activity. */
export async function readActivity(source: File | string): Promise<Activity> {
  const text = typeof source === "string" ? source : await textOf(source);
  const page = new DOMParser().parseFromString(text, "text/html");
  const element = page.querySelector("grid-proof-activity");
  if (element) return fromElement(element);
  const link = linkIn(text);
  if (link) return unpackActivity(link);
  throw refusal(NOT_ONE);
}

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw refusal(NOT_ONE);
  if (!(await file.slice(0, 2).text()).startsWith("PK")) return file.text();
  try {
    return new TextDecoder().decode(pageIn(new Uint8Array(await file.arrayBuffer()), LARGEST_FILE));
  } catch {
    throw refusal(message("class-damaged"));
  }
}

async function fromElement(element: Element): Promise<Activity> {
  const boards = [...element.querySelectorAll("grid-proof")];
  checkTaskCount(boards.length);
  const tasks: Task[] = [];
  for (const board of boards) tasks.push(await readTask(board));
  const lang = element.closest("[lang]")?.getAttribute("lang");
  return checkedActivity({ name: element.getAttribute("name") ?? "", lang, tasks });
}

/** Reads a task through a real <grid-proof>, which knows all the ways to give a board. */
async function readTask(original: Element): Promise<Task> {
  const wanted = [...original.attributes].filter(({ name }) =>
    ATTRIBUTES.split(" ").includes(name),
  );
  const attributes = Object.fromEntries(wanted.map(({ name, value }) => [name, value]));
  const { puzzle = "", src = "data:" } = attributes;
  if (!PUZZLES.has(puzzle.trim().toLowerCase())) throw refusal(message("class-damaged"));
  if (!src.startsWith("data:")) throw refusal(message("class-needs-file", { name: src }));

  const element = createElement("grid-proof", { ...attributes, hidden: "" });
  element.textContent = original.textContent;
  document.body.append(element);
  try {
    const task = await taskOf((await element[INTERNALS].view).model);
    const controls = original.getAttribute("controls")?.toLowerCase() ?? "hints";
    const hints = controls.includes("hints");
    const reveal = (hints || controls.includes("reveal")) && !original.hasAttribute("no-reveal");
    return { ...task, hints, reveal };
  } finally {
    element.remove();
  }
}
