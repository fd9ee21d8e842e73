// What the editor shows of a task: a small picture, its goal, and whether it can be done at all.

import { kindOf } from "../activity/task-start.js";
import type { Model } from "../engine/model.js";
import { type Message, message } from "../messages/message.js";
import type { Task } from "../site/activities/format.js";
import { thumbnailOf } from "../site/offscreen.js";
import { reasonOf } from "./screen.js";
import { withTask } from "./task-board.js";

export interface Inspection {
  picture?: string;
  conditions: Message[];
  warning?: Message;
}

/** Inspects tasks in the background, and again whenever a task's board, mode or goal changes. */
export class Inspector {
  readonly #latest = new WeakMap<Task, { about: unknown[]; found?: Inspection }>();
  readonly #onDone: () => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(onDone: () => void) {
    this.#onDone = onDone;
  }

  /** While a changed task waits for its inspection, this returns the previous result. */
  of(task: Task): Inspection | undefined {
    const [about, known] = [[task.board, task.mode, task.goal], this.#latest.get(task)];
    if (known?.about.every((it, index) => it === about[index])) return known.found;
    const entry = { about, found: known?.found };
    this.#latest.set(task, entry);
    this.#queue = this.#queue.then(async () => {
      // The page gets a turn between tasks, in which this task may change again.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#latest.get(task) !== entry) return;
      entry.found = await inspect(task);
      this.#onDone();
    });
    return entry.found;
  }
}

function inspect(task: Task): Promise<Inspection> {
  const look = (model: Model): Inspection => ({
    picture: thumbnailOf(model, kindOf(task) === "explore"),
    conditions: model.status.challenge.checks.map(({ wanted }) => wanted),
    warning: warningFor(task, model),
  });
  return withTask(task, look).catch((error) => ({ conditions: [], warning: reasonOf(error) }));
}

function warningFor(task: Task, { status }: Model): Message | undefined {
  const { challenge, text } = status;
  const { grade } = status.attempt;
  const [reason = message("not-solved")] = text;
  if (challenge.isHopeless) return message("class-hopeless");
  if (kindOf(task) === "solve" && !grade) return message("class-unsolvable", { reason });
  return challenge.isMet || grade === "best" ? message("class-done-already") : undefined;
}
