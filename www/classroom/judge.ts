// Has the solver judge what learners have handed in. Their own pages' verdicts count for nothing.

import type { HandIn } from "../activity/hand-in.js";
import { hasMoves, isSolved, keyOf, startOf, type TaskStart, type Work } from "../activity/work.js";
import type { Activity, Task } from "../site/activities/format.js";
import { withTask } from "./task-board.js";

/** How long the judging may hold the page at a time. */
const TURN_MS = 30;

/** `absent` is for a task that the learner's version of the activity did not have, and `missing` for work that
 * a course system had no room for. */
export type Outcome = "done" | "open" | "revealed" | "missing" | "unseen" | "absent";

export interface Judged {
  task: Task;
  outcome: Outcome;
  work: Work | undefined;
  /** Of the hand-in that has this work. */
  time: number;
}

export class Judge {
  readonly #name: string;
  readonly #tasks: { task: Task; start: TaskStart | undefined; key: string }[] = [];
  /** Many learners hand in the same work. */
  readonly #verdicts = new Map<string, boolean>();
  #turnStart = performance.now();

  /** Throws a refusal for a task whose board can't be read. */
  static async of({ name, tasks }: Activity): Promise<Judge> {
    const judge = new Judge(name);
    for (const task of tasks) {
      const start = await withTask(task, startOf);
      const taken = judge.#tasks.map(({ key }) => key);
      judge.#tasks.push({ task, start, key: start ? keyOf(start, taken) : "" });
    }
    return judge;
  }

  private constructor(name: string) {
    this.#name = name;
  }

  /** A hand-in needs the same tasks, or some of them under this title or one of its `formerTitles`. */
  owns({ activity, tasks }: HandIn, formerTitles: string[]): boolean {
    const shared = this.#tasks.filter(({ key }) => tasks.includes(key)).length;
    const hasSameTasks = shared === tasks.length && shared === this.#tasks.length;
    return shared > 0 && ([this.#name, ...formerTitles].includes(activity) || hasSameTasks);
  }

  async judge({ tasks, works, time }: HandIn): Promise<Judged[]> {
    const judged: Judged[] = [];
    for (const { task, start, key } of this.#tasks) {
      const work = works[key];
      let outcome: Outcome = tasks.includes(key) ? "unseen" : "absent";
      if (work?.revealed) outcome = "revealed";
      else if (work?.missing && !work.done) outcome = "missing";
      else if (work && start)
        outcome = (await this.#isSolved(task, start, key, work))
          ? "done"
          : isMissing(work)
            ? "missing"
            : "open";
      judged.push({ task, outcome, work, time });
    }
    return judged;
  }

  async #isSolved(task: Task, start: TaskStart, key: string, work: Work): Promise<boolean> {
    const about = [key, work.state, work.board].join("\n");
    const known = this.#verdicts.get(about);
    if (known !== undefined) return known;
    if (performance.now() - this.#turnStart > TURN_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#turnStart = performance.now();
    }
    // Work that can't be read solves nothing.
    const verdict = await withTask(task, (it) => isSolved(start, it), work).catch(() => false);
    this.#verdicts.set(about, verdict);
    return verdict;
  }
}

/** A hand-in of version 1 says that such a task is done, and has no moves for it. */
function isMissing(work: Work): boolean {
  return Boolean(work.missing || (work.done && !hasMoves(work)));
}
