// Runs one background job at a time, and knows how far it has come.

import type { Message } from "../messages/message.js";
import { runJob } from "./background.js";
import type { Job, Progress } from "./jobs.js";

export interface Task extends Progress {
  label: Message;
  controller: AbortController;
}

export class JobRunner {
  task: Task | undefined;

  readonly #onChange: (what: "task" | "progress") => void;

  constructor(onChange: (what: "task" | "progress") => void) {
    this.#onChange = onChange;
  }

  /** Takes the place of the job that is running. Gives nothing if it is canceled, or if it fails. */
  async run(
    label: Message,
    job: Job | Promise<Job>,
    onError: (error: unknown) => void,
  ): Promise<Uint32Array | undefined> {
    this.cancel();
    const task: Task = { label, progress: 0, controller: new AbortController() };
    const { signal } = task.controller;
    this.task = task;
    this.#onChange("task");
    try {
      // Handing over a large board takes a while, so the page gets a turn first.
      const [ready] = await Promise.all([job, new Promise((resolve) => setTimeout(resolve))]);
      signal.throwIfAborted();
      return await runJob(ready, signal, (progress) => {
        Object.assign(task, progress);
        this.#onChange("progress");
      });
    } catch (error) {
      if (!signal.aborted) onError(error);
    } finally {
      if (this.task === task) this.task = undefined;
      this.#onChange("task");
    }
  }

  cancel(): void {
    this.task?.controller.abort();
  }
}
