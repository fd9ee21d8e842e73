// Judges hand-ins with the solver. It ignores the verdicts of the learners' own pages.

import type { HandIn } from "../activity/hand-in.js";
import { isSolved, startOf, type TaskStart } from "../activity/task-start.js";
import { boardOf } from "../site/activities/elements.js";
import type { Activity, Task } from "../site/activities/format.js";
import { mayLackMoves } from "../storage/migrations.js";
import { taskKey } from "../storage/task-key.js";
import type { Work } from "../storage/work.js";
import { withTask } from "./task-board.js";

/** How long judging may block the page before it pauses. */
const TURN_MS = 30;

/**
 * `absent` means that the learner's version of the activity lacked the task. `missing` means that a
 * course system had no room for the work.
 */
export type Outcome = "done" | "open" | "revealed" | "missing" | "unseen" | "absent";

export interface Judged {
  task: Task;
  outcome: Outcome;
  work: Work | undefined;
  /** The time of the hand-in that has this work. */
  time: number;
}

interface KeyedTask {
  task: Task;
  start: TaskStart | undefined;
  /**
   * The task's key by the text that the activity stores, which never changes, and by the text that the
   * engine writes for that board today. A hand-in may use either.
   */
  keys: [stored: string, written: string];
}

export class Judge {
  readonly #name: string;
  readonly #tasks: KeyedTask[] = [];
  /** Whether each work solves its task. It is cached, since many learners hand in the same work. */
  readonly #verdicts = new Map<string, boolean>();
  #turnStart = performance.now();

  /** Throws a refusal for a task whose board can't be read. */
  static async of({ name, tasks }: Activity): Promise<Judge> {
    const judge = new Judge(name);
    for (const task of tasks) {
      const start = await withTask(task, startOf);
      const taken = (which: 0 | 1): string[] => judge.#tasks.map(({ keys }) => keys[which]);
      const stored = taskKey({ ...task, board: await boardOf(task) }, taken(0));
      judge.#tasks.push({ task, start, keys: [stored, start ? taskKey(start, taken(1)) : stored] });
    }
    return judge;
  }

  private constructor(name: string) {
    this.#name = name;
  }

  /**
   * Whether a hand-in is for this activity: it has exactly the same tasks, or some of them under
   * this title or one of `formerTitles`.
   */
  owns({ activity, tasks }: HandIn, formerTitles: string[]): boolean {
    const shared = this.#tasks.filter(({ keys }) => keys.some((key) => tasks.includes(key))).length;
    const hasSameTasks = shared === tasks.length && shared === this.#tasks.length;
    return shared > 0 && ([this.#name, ...formerTitles].includes(activity) || hasSameTasks);
  }

  async judge({ tasks, works, time }: HandIn): Promise<Judged[]> {
    const judged: Judged[] = [];
    for (const { task, start, keys } of this.#tasks) {
      const key = tasks.includes(keys[0]) ? keys[0] : keys[1];
      const work = works[key];
      let outcome: Outcome = tasks.includes(key) ? "unseen" : "absent";
      if (work?.revealed) outcome = "revealed";
      else if (work?.missing && !work.done) outcome = "missing";
      else if (work && start) {
        const unsolved = work.missing || mayLackMoves(work) ? "missing" : "open";
        outcome = (await this.#isSolved(task, start, key, work)) ? "done" : unsolved;
      }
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
