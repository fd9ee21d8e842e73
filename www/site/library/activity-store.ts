// The teacher's activities as this tab knows them: those in storage, and those that it has yet to take.

import { randomId } from "../../engine/random-id.js";
import type { Activity, SavedActivity } from "../activities/format.js";
import { stash, unstash } from "../activities/stash.js";
import { eraseActivity, listActivities, writeActivity } from "./activity-database.js";

export class Collection {
  /** Whether storage is full or blocked. */
  failing = false;
  /** Called when an activity had to become a copy, as another tab has changed it too. */
  onCopied = (_copy: SavedActivity, _oldId: string): void => {};

  #all: SavedActivity[] = [];
  /** Each with the stamps that it has had since storage last took it. */
  readonly #unsaved = new Map<SavedActivity, string[]>();
  readonly #onChange: () => void;
  readonly #otherTabs = new BroadcastChannel("gridproof.activities");
  #queue: Promise<void> = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#otherTabs.onmessage = () => this.refresh();
    addEventListener("beforeunload", (event) => {
      if (!this.#stash() || (this.failing && this.#unsaved.size > 0)) event.preventDefault();
    });
    addEventListener("pagehide", () => this.#stash());
  }

  /** The latest first, with the deleted ones. */
  get all(): SavedActivity[] {
    return [...this.#all].sort((a, b) => b.time - a.time);
  }

  /** What is unchanged stays the same object, so that an editor can hold on to it. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = (await listActivities()).filter(
        ({ id }) => ![...this.#unsaved.keys()].some((it) => it.id === id),
      );
      const known = (record: SavedActivity): SavedActivity =>
        this.#all.find(({ id, stamp }) => id === record.id && stamp === record.stamp) ?? record;
      this.#all = [...stored.map(known), ...this.#unsaved.keys()];
    });
  }

  add(activity: Activity): SavedActivity {
    const saved = { id: randomId(), stamp: "", time: 0, deleted: false, activity };
    this.#all.push(saved);
    this.save(saved);
    navigator.storage?.persist?.().catch(() => {});
    return saved;
  }

  /** Call it after each change to `saved`. It also tries again all that storage has refused. */
  save(saved: SavedActivity): void {
    this.#unsaved.set(saved, [...(this.#unsaved.get(saved) ?? []), saved.stamp]);
    Object.assign(saved, { stamp: randomId(), time: Date.now() });
    this.#onChange();
    void this.#inTurn(async () => {
      for (const each of [...this.#unsaved.keys()]) await this.#write(each);
    });
  }

  async erase(saved: SavedActivity): Promise<void> {
    unstash({ saved, replaces: this.#unsaved.get(saved) ?? [] });
    this.#unsaved.delete(saved);
    await this.#inTurn(() => eraseActivity(saved.id));
    this.#otherTabs.postMessage(null);
    await this.refresh();
  }

  async #write(saved: SavedActivity): Promise<void> {
    const change = { saved: { ...saved }, replaces: this.#unsaved.get(saved) ?? [] };
    if (!(await writeActivity(change))) {
      saved.id = randomId();
      this.onCopied(saved, change.saved.id);
      void this.refresh();
      return this.#write(saved);
    }
    unstash(change);
    if (saved.stamp === change.saved.stamp) this.#unsaved.delete(saved);
    this.#otherTabs.postMessage(null);
  }

  /** Tells whether every change will outlive the page. */
  #stash(): boolean {
    return [...this.#unsaved].map(([saved, replaces]) => stash({ saved, replaces })).every(Boolean);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
        this.failing &&= this.#unsaved.size > 0;
      } catch {
        this.failing = true;
      }
      this.#onChange();
    });
    return this.#queue;
  }
}
