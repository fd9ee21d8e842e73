// The learners' work on one activity, in `localStorage`. docs/stored-formats.md lists the keys.
//
// Each task has a key of its own, so two tabs on different tasks never overwrite each other.

import { randomId } from "../engine/random-id.js";
import { checkedWork, hashOf, type Work, type Works } from "./work.js";

const VERSION = 1;

export interface Learner {
  /** The person's id, and after a dot that of an attempt or of work brought from a hand-in. */
  id: string;
  /** Empty only in older records. */
  name: string;
  /** The names that the learner has corrected. */
  formerNames: string[];
  /** Present for an attempt in a course system: whether that has heard of the attempt. */
  course?: "sent" | "unsent";
  /** Whether the learner has handed in or made way for the next, in any tab. */
  hasLeft?: boolean;
  /** The place of the task on the screen. */
  at: number;
  time: number;
}

export function personOf(id: string): string {
  return id.replace(/\..*/s, "");
}

/** For another record of the same person. */
export function newRecordId(id: string): string {
  return `${personOf(id).replaceAll("/", "")}.${randomId()}`;
}

/** Older records of a course system's students are known only by their ids. */
export function isOfCourse({ id, course }: Learner): boolean {
  return course !== undefined || /^course-\w+$/.test(id);
}

export class WorkStore {
  /** Whether storage is blocked or full, so that a reload would lose something. */
  failing = false;

  readonly #prefix: string;
  /** What storage has refused. It is offered again with each later write. */
  readonly #unsaved = new Map<string, string>();

  readonly #isLasting: boolean;

  /** With `read`, changes stay in memory. With `none` they do too, and it sees nobody's stored work. */
  constructor(activity: string, access: "write" | "read" | "none") {
    this.#prefix = `gridproof/${access === "none" ? "trial" : "work"}/${hashOf(activity)}/`;
    this.#isLasting = access === "write";
  }

  /** The learner who is at work in this tab. A new tab has none. */
  get currentLearner(): string | undefined {
    return attempt(() => sessionStorage.getItem(this.#prefix)) ?? undefined;
  }

  set currentLearner(id: string | undefined) {
    attempt(() => sessionStorage.setItem(this.#prefix, id ?? ""));
  }

  /** The latest first. */
  learners(): Learner[] {
    const learners = this.#read("").map(
      ([id, { name, formerNames, course, hasLeft, at, time }]) => ({
        id,
        name: String(name ?? ""),
        formerNames: Array.isArray(formerNames) ? formerNames.map(String) : [],
        course: course as Learner["course"],
        hasLeft: hasLeft === true,
        at: Number(at) || 0,
        time: Number(time) || 0,
      }),
    );
    return learners.sort((a, b) => b.time - a.time);
  }

  /** False for a new learner, and once the storage has been cleared. */
  has(learner: string): boolean {
    const key = this.#prefix + learner;
    return this.#unsaved.has(key) || Boolean(attempt(() => localStorage.getItem(key)));
  }

  works(learner: string): Works {
    return Object.fromEntries(this.#read(`${learner}/`).map(([key, it]) => [key, checkedWork(it)]));
  }

  saveLearner({ id, ...learner }: Learner): void {
    this.#write(id, learner);
  }

  saveWork(learner: string, key: string, work: Work): void {
    this.#write(`${learner}/${key}`, work);
  }

  /** Whether `event` says that the learner has left in another tab. */
  tellsOfLeaving({ key, newValue }: StorageEvent, learner: string): boolean {
    return (
      key === this.#prefix + learner && attempt(() => JSON.parse(newValue ?? "").hasLeft) === true
    );
  }

  /** The key of the learner's task that another tab has changed, if that is what `event` is about. */
  changedTask(event: StorageEvent, learner: string): string | undefined {
    const prefix = `${this.#prefix}${learner}/`;
    return this.#isLasting && event.newValue && event.key?.startsWith(prefix)
      ? event.key.slice(prefix.length)
      : undefined;
  }

  /** The records right under `folder`, by the last part of their keys. */
  #read(folder: string): [string, Record<string, unknown>][] {
    const prefix = this.#prefix + folder;
    const stored = attempt(() => Object.entries(localStorage)) ?? [];
    return [...new Map<string, string>([...stored, ...this.#unsaved])]
      .filter(([key]) => key.startsWith(prefix) && !key.includes("/", prefix.length))
      .map(([key, json]): [string, Record<string, unknown>] => [
        key.slice(prefix.length),
        Object(attempt(() => JSON.parse(json))),
      ])
      .filter(([, record]) => record.version === VERSION);
  }

  #write(name: string, record: object): void {
    this.#unsaved.set(this.#prefix + name, JSON.stringify({ version: VERSION, ...record }));
    if (!this.#isLasting) return;
    for (const [key, json] of this.#unsaved) {
      attempt(() => {
        localStorage.setItem(key, json);
        this.#unsaved.delete(key);
      });
    }
    this.failing = this.#unsaved.size > 0;
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
