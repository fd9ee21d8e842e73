// One board as the element and the pages see it. Commands go in; a status and what has changed come out.

import type {
  BoardTask,
  Change,
  Command,
  Move,
  PuzzleInfo,
  Status,
  ViewStatus,
} from "../../build/wasm/glue.js";
import { type Message, message } from "../messages/message.js";
import { isRefusal, type Refusal, refusal } from "./errors.js";
import { puzzleNamed } from "./instance.js";
import type { Job } from "./job.js";
import { Jobs } from "./jobs.js";
import { type Playground, RecoverableBoard } from "./recoverable-board.js";

const SAVE_VIEW_AFTER_MS = 400;
/** Writing down the colors of a large map takes several frames, so it waits for a pause. */
const SAVE_COLORS_AFTER_MS = 2000;
/** Edits come in bursts, and only the last is worth a count. */
const COUNT_AFTER_MS = 150;

/** What to say before and after the reason, if something is refused. */
export interface Context {
  /** What was being read. */
  name?: string | Message;
  advice?: Message;
}

/**
 * One of the engine's changes, or else: `status` is new, only the `view` or a job's progress has
 * changed, or there is an `error` in `problem`.
 */
export type Signal = Change | "status" | "view" | "error";
type Listener = (signals: Signal[]) => void;

export class Model {
  readonly puzzle: string;
  readonly info: PuzzleInfo;
  readonly board: RecoverableBoard;
  readonly jobs = new Jobs(() => this.#emit(["view"]));
  status: Status;
  /** What last went wrong. Its name is `Fault` if the user is not to blame. */
  problem: Refusal | undefined;
  /** False while the board is only the blank that stands in for one still to come. */
  hasBoard = false;
  /** Keeps the board in memory, with its undo history, while its element is out of the page. */
  pinned = false;

  readonly #listeners = new Set<Listener>();
  /** The ids of the status's jobs that have been started, and are still wanted. */
  #wantedJobs: number[] = [];
  /** Kept until the next call into the board, since one render reads it many times. */
  #viewStatus: ViewStatus | undefined;
  #isUpdateDue = false;
  #viewTimer: ReturnType<typeof setTimeout> | undefined;
  #colorsTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(puzzle: string) {
    this.puzzle = puzzle;
    this.board = new RecoverableBoard(puzzle);
    this.status = this.board.use((playground) => playground.status());
    this.info = puzzleNamed(puzzle);
  }

  get viewStatus(): ViewStatus | undefined {
    this.#viewStatus ??= this.ask((playground) => playground.viewStatus());
    return this.#viewStatus;
  }

  get isSolving(): boolean {
    return this.status.jobs.some(({ task }) => "solve" in task);
  }

  /** Returns the function that ends the listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `work` with the board. If that throws, the user is told, and nothing is returned. */
  ask<T>(work: (playground: Playground) => T, context?: Context): T | undefined {
    this.#viewStatus = undefined;
    try {
      return this.board.use(work);
    } catch (error) {
      this.report(error, context);
    }
  }

  /** Like `ask`, for work that changes the board or its status. Returns whether the work succeeded. */
  change(work: (playground: Playground) => void, context?: Context): boolean {
    const isDone = this.ask((playground) => work(playground) ?? true, context);
    this.update();
    return isDone !== undefined;
  }

  /** Returns whether the command was carried out or handed to a worker. */
  send(command: Command): boolean {
    return this.change((playground) => playground.run(command));
  }

  look(move: Move): void {
    this.ask((playground) => playground.look(move));
    this.#emit(["view"]);
    if (typeof move === "string" || "pan" in move || "zoom" in move) {
      clearTimeout(this.#viewTimer);
      this.#viewTimer = setTimeout(() => this.update(), SAVE_VIEW_AFTER_MS);
    }
  }

  /** Has `open` put another board in, and returns whether that worked. `status` follows at once. */
  replace(open: (playground: Playground) => void, context: Context): boolean {
    if (!this.change(open, context)) return false;
    this.status = this.ask((playground) => playground.status()) ?? this.status;
    this.hasBoard = true;
    this.dismiss();
    return true;
  }

  refuse(reason: Message): void {
    this.report(refusal(reason));
  }

  report(error: unknown, { name, advice }: Context = {}): void {
    const wasFault = this.problem?.name === "Fault";
    if (isRefusal(error)) {
      let problem = error.reason;
      if (name) problem = message("problem-in", { name, problem });
      if (advice) problem = message("problem-with-advice", { problem, advice });
      this.problem = refusal(problem, error.line);
    } else {
      console.error(error);
      this.problem = Object.assign(refusal(message("fault")), { name: "Fault" });
    }
    this.#emit(["error"]);
    // If the update is what fails, another one would fail too.
    if (!wasFault || isRefusal(error)) this.update();
  }

  dismiss(): void {
    this.problem = undefined;
    this.update();
  }

  /** Stops all work and frees the board's memory. The next use brings the board back. */
  park(): void {
    if (this.pinned) return;
    if (this.status.midStroke) this.send("release");
    this.flush();
    if (this.#colorsTimer) this.saveColors();
    this.jobs.cancel("load");
    this.#followJobs([]);
    clearTimeout(this.#viewTimer);
    this.board.park();
  }

  /** Updates the status and the listeners in a microtask, so that a burst of commands costs one solve. */
  update(): void {
    this.#isUpdateDue = true;
    queueMicrotask(() => this.flush());
  }

  /** Does the update that is due, if any, without waiting. */
  flush(): void {
    if (!this.#isUpdateDue) return;
    this.#isUpdateDue = false;
    const { status = this.status, changes = [] } = this.ask(() => this.board.update()) ?? {};
    this.status = status;
    if (changes.includes("userBoard")) {
      if (this.problem?.name !== "Fault") this.problem = undefined;
      this.hasBoard = true;
    }
    if (changes.includes("backup") || changes.includes("result")) {
      clearTimeout(this.#colorsTimer);
      this.#colorsTimer = setTimeout(() => this.saveColors(), SAVE_COLORS_AFTER_MS);
    }
    this.#followJobs(status.jobs);
    this.#emit(["status", ...changes]);
  }

  /** Completes the backup without waiting for a pause. */
  saveColors(): void {
    this.flush();
    clearTimeout(this.#colorsTimer);
    this.#colorsTimer = undefined;
    if (!this.status.midStroke && this.ask(() => this.board.saveColors())) this.#emit(["backup"]);
  }

  /** Cancels the jobs that are no longer listed, and starts the new ones. */
  #followJobs(listed: Status["jobs"]): void {
    const started = this.#wantedJobs;
    // A new job waits for the end of a stroke, which the backup leaves out.
    const wanted = listed.filter(({ id }) => !this.status.midStroke || started.includes(id));
    this.#wantedJobs = wanted.map(({ id }) => id);
    for (const id of started) if (!this.#wantedJobs.includes(id)) this.jobs.cancel(id);
    for (const { id, task } of wanted) if (!started.includes(id)) void this.#doJob(id, task);
  }

  async #doJob(id: number, task: BoardTask): Promise<void> {
    const colors = "solve" in task ? this.ask((playground) => playground.keptColors()) : undefined;
    const input = this.board.jobInput(colors ?? new Uint32Array());
    const job: Job = { puzzle: this.puzzle, task: { onBoard: task }, input };
    const label = "solve" in task ? message("solving") : message("working");
    // A count that fails is only shown as out of reach.
    const outcome = await ("count" in task
      ? this.jobs.run(id, undefined, delayed(job, COUNT_AFTER_MS), () => {})
      : this.jobs.run(id, label, job, (error) => this.report(error)));
    if (!this.#wantedJobs.includes(id)) return;
    if (!outcome) return void this.send({ stopJob: id });
    const isTaken = this.change((playground) => playground.finishJob(id, outcome));
    if (isTaken && "solve" in task) this.board.solution = outcome;
  }

  #emit(signals: Signal[]): void {
    for (const listener of this.#listeners) listener(signals);
  }
}

function delayed<T>(value: T, milliseconds: number): Promise<T> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, value));
}
