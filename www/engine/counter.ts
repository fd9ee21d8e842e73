// Has the worker count a board's best answers, where that takes more than a frame.

import type { Status } from "../../build/wasm/glue.js";
import { message } from "../messages/message.js";
import { JobRunner } from "./job-runner.js";
import { type Job, parcelOf } from "./jobs.js";
import type { Backup } from "./recoverable-board.js";

/** Edits come in bursts, and only the last is worth a worker. */
const QUIET_MS = 150;

export class Counter {
  readonly #puzzle: string;
  readonly #accept: (revision: number, packed: Uint32Array) => void;
  readonly #runner = new JobRunner(() => {});
  /** The version of the board that is being counted. */
  #asked: string | undefined;

  constructor(puzzle: string, accept: (revision: number, packed: Uint32Array) => void) {
    this.#puzzle = puzzle;
    this.#accept = accept;
  }

  /** Drops the count of an older board, and starts this one's if it is due. */
  follow(version: string, status: Status, backup: Backup | undefined, effort: number): void {
    if (this.#asked === version) return;
    this.cancel();
    const { count, settled, midStroke, revision } = status;
    if (!count || count.count || count.error || !settled || midStroke || !backup) return;
    this.#asked = version;
    void this.#count(revision, backup, effort);
  }

  cancel(): void {
    this.#asked = undefined;
    this.#runner.cancel();
  }

  async #count(revision: number, backup: Backup, effort: number): Promise<void> {
    const job: Job = { kind: "count", puzzle: this.#puzzle, board: parcelOf(backup), effort };
    const delayed = new Promise<Job>((resolve) => setTimeout(resolve, QUIET_MS, job));
    // A worker that can't start, or runs out of memory, leaves the count out of reach.
    const giveUp = (): void => this.#accept(revision, new Uint32Array());
    const packed = await this.#runner.run(message("count-waiting"), delayed, giveUp);
    if (packed) this.#accept(revision, packed);
  }
}
