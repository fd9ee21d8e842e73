// The learners' work on one activity, in `localStorage`. docs/stored-formats.md lists the keys.
//
// Each task has a key of its own, so two tabs on different tasks never overwrite each other.

import { randomId } from "../engine/random-id.js";
import { courseStatusFromId } from "../storage/migrations.js";
import { hashOf } from "../storage/task-key.js";
import { WebStore, withStorage } from "../storage/web-store.js";
import { checkedWork, mergedWork, type Work, type Works } from "../storage/work.js";

export interface Learner {
  /** The person's id. A dot and a second id follow for a course attempt, or for work from a hand-in. */
  id: string;
  /** Empty only in records from before learners had to give a name. */
  name: string;
  /** The names that the learner has corrected. */
  formerNames: string[];
  /** Present for an attempt in a course system: whether the course system has heard of the attempt. */
  course?: "sent" | "unsent";
  /** Whether the learner has handed in or made way for the next, in any tab. */
  hasLeft?: boolean;
  /** The index of the task on the screen. */
  at: number;
  time: number;
}

export function personOf(id: string): string {
  return id.replace(/\..*/s, "");
}

/** A new id for another record of the same person. */
export function newRecordId(id: string): string {
  return `${personOf(id).replaceAll("/", "")}.${randomId()}`;
}

export class WorkStore extends WebStore {
  /** The key in `sessionStorage` of the learner who is signed in. */
  readonly #tabKey: string;

  /** With `read`, changes stay in memory. With `none` they do too, and nobody's stored work is seen. */
  constructor(activity: string, access: "write" | "read" | "none") {
    const prefix = `gridproof/${access === "none" ? "trial" : "work"}/${hashOf(activity)}/`;
    super("localStorage", prefix, access !== "write");
    this.#tabKey = prefix;
  }

  /** The id of the learner who is signed in in this tab. A new tab has none. */
  get currentLearner(): string | undefined {
    return withStorage("sessionStorage", (it) => it.getItem(this.#tabKey)) ?? undefined;
  }

  set currentLearner(id: string | undefined) {
    withStorage("sessionStorage", (it) => it.setItem(this.#tabKey, id ?? ""));
  }

  /** Everyone who has worked on the activity in this browser, the latest first. */
  learners(): Learner[] {
    const learners = this.list("").map(
      ([id, { name, formerNames, course, hasLeft, at, time }]) => ({
        id,
        name: String(name ?? ""),
        formerNames: Array.isArray(formerNames) ? formerNames.map(String) : [],
        course: (course as Learner["course"]) ?? courseStatusFromId(id),
        hasLeft: hasLeft === true,
        at: Number(at) || 0,
        time: Number(time) || 0,
      }),
    );
    return learners.sort((a, b) => b.time - a.time);
  }

  works(learner: string): Works {
    return Object.fromEntries(this.list(`${learner}/`).map(([key, it]) => [key, checkedWork(it)]));
  }

  saveLearner({ id, ...learner }: Learner): void {
    this.save(id, learner);
  }

  saveWorks(learner: string, works: Works): void {
    for (const [key, work] of Object.entries(works)) this.save(`${learner}/${key}`, work);
  }

  /**
   * Saves `work` in place of `seen`, the version that this tab knows, and returns what it has saved.
   * No tab overwrites a version that it has not seen. A task can have no copy, so the two are merged.
   */
  saveWork(learner: string, key: string, work: Work, seen: Work | undefined): Work {
    const stored = this.get(`${learner}/${key}`);
    const isUnseen =
      stored && JSON.stringify(checkedWork(stored)) !== JSON.stringify(checkedWork(seen));
    const saved = isUnseen ? mergedWork(work, checkedWork(stored)) : work;
    this.save(`${learner}/${key}`, saved);
    return saved;
  }
}
