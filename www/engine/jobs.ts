// The jobs that are running for one board, and how far each has come.

import type { Message } from "../messages/message.js";
import type { Job } from "./job.js";
import { runJob } from "./run-job.js";

/** From this size in bytes on, a file's answer comes noticeably sooner than its board. */
const LARGE_FILE = 20_000_000;

/** The id of one of the status's jobs, or `load` for the job that reads or makes the next board. */
type Key = number | "load";

export interface RunningJob {
  /** What the page says meanwhile. A job without one is unseen, and never freezes the page. */
  label: Message | undefined;
  /** From 0 to 1. */
  progress: number;
  /** The answer of a large file whose board is still being read. */
  answer?: Message;
  controller: AbortController;
}

export class Jobs {
  readonly running = new Map<Key, RunningJob>();

  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Takes the place of any job with this key. Resolves to nothing if the job is canceled or fails. */
  async run(
    key: Key,
    label: Message | undefined,
    job: Job | Promise<Job>,
    onError: (error: unknown) => void,
  ): Promise<Uint32Array | undefined> {
    this.cancel(key);
    const running: RunningJob = { label, progress: 0, controller: new AbortController() };
    const { signal } = running.controller;
    this.running.set(key, running);
    this.#onChange();
    try {
      // Handing over a large board takes a while, so the page gets a turn first.
      const [ready] = await Promise.all([job, new Promise((resolve) => setTimeout(resolve))]);
      signal.throwIfAborted();
      const isLarge = "size" in ready.input && ready.input.size > LARGE_FILE;
      return await runJob(ready, label !== undefined, signal, (news) => {
        if ("progress" in news) running.progress = news.progress;
        else if (isLarge) running.answer = news.answer;
        this.#onChange();
      });
    } catch (error) {
      if (!signal.aborted) onError(error);
    } finally {
      if (this.running.get(key) === running) this.running.delete(key);
      this.#onChange();
    }
  }

  cancel(key: Key): void {
    this.running.get(key)?.controller.abort();
  }
}
