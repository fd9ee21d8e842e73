// One board as the element and the page see it: commands in, a status out.

import type { Command, Move, Options, Sight, Status } from "../build/wasm/glue.js";
import { runJob } from "./background.js";
import { type InputError, inputError, isInputError } from "./errors.js";
import { isGoalMet } from "./goal.js";
import type { Job, Progress } from "./jobs.js";
import { type Backup, type Playground, Vault } from "./vault.js";

const LARGEST_FILE = 256 * 2 ** 20;
/** Larger files are read in the worker. */
const LARGEST_INLINE = 400_000;
const SAVE_VIEW_AFTER_MS = 400;

export interface Opening {
  /** What to call the source in a message. */
  name?: string;
  /** What to add to a message. */
  advice?: string;
  options?: Options;
  state?: string;
  /** Makes the board the start of the history, as opposed to a step that can be undone. */
  fresh?: boolean;
  /** Makes it an edit of the board on the screen, as opposed to the start of another board. */
  isEdit?: boolean;
  source?: string | Blob;
}

/** The last board that was opened. */
export interface Origin {
  name: string | undefined;
  /** The model's version right after. */
  version: string;
  isEdit?: boolean;
  /** Its text, if the user brought it. */
  source?: string | Blob;
}

export interface Task extends Progress {
  label: string;
  controller: AbortController;
}

/**
 * - `update`: the status changed; `look`: only the view did.
 * - `change`: the user changed the board; `result`: its answer is in; `goal`: the challenge is met.
 * - `backup`: there is something new to store; `error`: see `problem`.
 */
export type Signal = "update" | "look" | "change" | "result" | "goal" | "backup" | "error";

export class Model {
  readonly puzzle: string;
  status: Status;
  problem: InputError | undefined;
  loading: Task | undefined;
  solving: Task | undefined;
  /** How to read what the user brings. */
  options: Options = {};
  readonly = false;
  /** The seed of the last random board. */
  seed = 0;
  /** False while the board is only the blank that stands in for one still to come. */
  hasBoard = false;
  origin: Origin | undefined;
  /** Keeps the board in memory, undo history and all, while its element is out of the page. */
  pinned = false;
  /** Sees each file that the user brings, and tells whether it has taken it for something else. */
  divert: ((file: Blob) => Promise<boolean>) | undefined;

  readonly #vault: Vault;
  readonly #listeners = new Set<(signal: Signal) => void>();
  #queued = false;
  #viewTimer: ReturnType<typeof setTimeout> | undefined;
  /** The last boards for which each of these has happened. */
  #seen = { change: "", result: "", asked: "" };
  #goalMet = false;

  constructor(puzzle: string) {
    this.puzzle = puzzle;
    this.#vault = new Vault(puzzle);
    this.status = this.#vault.use((playground) => playground.status());
    this.#seen.change = this.version;
  }

  get backup(): Backup | undefined {
    return this.#vault.backup;
  }

  /** Rises when the board comes back from its backup, after which the status counts from the start. */
  get generation(): number {
    return this.#vault.generation;
  }

  /** The user's file or pasted text, for as long as the board is just what was read from it. */
  get uneditedSource(): string | Blob | undefined {
    return this.origin?.version === this.version ? this.origin.source : undefined;
  }

  /** Differs for each state of the board. */
  get version(): string {
    return `${this.#vault.generation}.${this.status.revision}`;
  }

  get sight(): Sight | undefined {
    return this.ask((playground) => playground.sight());
  }

  listen(listener: (signal: Signal) => void): void {
    this.#listeners.add(listener);
  }

  /** Works on the board. If that fails, the user is told, and nothing comes back. */
  ask<T>(work: (playground: Playground) => T, name?: string, advice?: string): T | undefined {
    try {
      return this.#vault.use(work);
    } catch (error) {
      this.report(error, name, advice);
    }
  }

  /** Tells whether the command was carried out. */
  send(command: Command): boolean {
    const done = this.ask((playground) => {
      playground.run({ readonly: this.readonly });
      playground.run(command);
      return true;
    });
    this.update();
    return done ?? false;
  }

  look(move: Move): void {
    this.ask((playground) => playground.look(move));
    this.#emit("look");
    if (typeof move === "string" || "pan" in move || "zoom" in move) {
      clearTimeout(this.#viewTimer);
      this.#viewTimer = setTimeout(() => this.update(), SAVE_VIEW_AFTER_MS);
    }
  }

  /** Tells whether the board opened. Short text opens before this returns. */
  async open(source: string | Blob, how: Opening = {}): Promise<boolean> {
    // Only text from the user comes without options. It is kept, to be read again in another way.
    const opening = how.options ? how : { ...how, source };
    const { name, state, options = this.options } = opening;
    const withBytes = (bytes: Uint8Array): boolean =>
      this.#opened((playground) => playground.openText(bytes, options, state), opening);
    if (this.divert && opening.source instanceof Blob && (await this.divert(opening.source))) {
      return false;
    }
    this.loading?.controller.abort();
    if (typeof source === "string" && source.length <= LARGEST_INLINE) {
      return withBytes(new TextEncoder().encode(source));
    }
    const file = typeof source === "string" ? new Blob([source]) : source;
    if (file.size > LARGEST_FILE) {
      this.report(inputError("A file can be at most 256 MB."), name);
      return false;
    }
    if (file.size > LARGEST_INLINE) {
      return this.openJob({ kind: "read", puzzle: this.puzzle, file, options }, opening);
    }
    try {
      return withBytes(new Uint8Array(await file.arrayBuffer()));
    } catch {
      this.report(inputError("This can't be read. Is it a folder, or has it moved?"), name);
      return false;
    }
  }

  async openJob(job: Job, opening: Opening): Promise<boolean> {
    const packed = await this.#run("loading", `Loading ${opening.name ?? "the board"}…`, job);
    if (!packed) return false;
    const opened = this.#opened(
      (playground) => playground.openPacked(packed, opening.state),
      opening,
    );
    if (opened && !opening.state) this.#vault.offer(packed, this.status.revision);
    return opened;
  }

  /** Starts afresh with an empty board, of `size` if one is given. */
  blank(size: string | null): void {
    const clear = (playground: Playground): void => {
      const commands: Command[] = [
        { readonly: false },
        { goal: "" },
        "clear",
        ...(size ? [{ resize: size }] : []),
      ];
      for (const command of commands) playground.run(command);
    };
    this.#opened(clear, { fresh: true });
  }

  restore({ snapshot, state }: Backup, fresh: boolean): boolean {
    return this.#opened((playground) => playground.openSnapshot(snapshot, state), { fresh });
  }

  /** Changes how text is read. If the user's last text is still unedited, it is read again. */
  setOptions(options: Options): void {
    this.options = { ...this.options, ...options };
    this.readAgain(this.options);
  }

  /** Reads the user's last text with other options, unless the board has been edited since. */
  readAgain(options: Options): void {
    const source = this.uneditedSource;
    if (source) void this.open(source, { name: this.origin?.name, options, source, isEdit: true });
  }

  /** Asks the worker again, after a cancel or a fault. */
  solveAgain(): void {
    this.#seen.asked = "";
    this.dismiss();
  }

  report(error: unknown, name?: string, advice?: string): void {
    const wasFault = this.problem?.name === "Fault";
    if (isInputError(error)) {
      const parts = [name && `${name}:`, error.message, advice];
      this.problem = inputError(parts.filter(Boolean).join(" "), error.line);
    } else {
      console.error(error);
      const message = "Something went wrong inside gridproof. Your board is as it was before.";
      this.problem = Object.assign(inputError(message), { name: "Fault" });
    }
    this.#emit("error");
    // If the update is what fails, another one would fail too.
    if (!wasFault || isInputError(error)) this.update();
  }

  dismiss(): void {
    this.problem = undefined;
    this.update();
  }

  /** Stops all work and frees the board's memory; the next use brings the board back. */
  park(): void {
    if (this.pinned) return;
    if (this.status.midStroke) this.send("release");
    this.flush();
    this.loading?.controller.abort();
    this.solving?.controller.abort();
    clearTimeout(this.#viewTimer);
    this.#vault.park();
  }

  /** A burst of commands costs one solve. */
  update(): void {
    this.#queued = true;
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (!this.#queued) return;
    this.#queued = false;
    const wasOfGeneration = this.#seen.change.split(".")[0];
    this.status = this.ask((playground) => playground.status()) ?? this.status;
    const { midStroke, settled, revision } = this.status;
    // A board that came back from its backup is no edit.
    if (wasOfGeneration !== String(this.#vault.generation)) this.#seen.change = this.version;

    const signals: Signal[] = ["update"];
    if (this.#seen.asked !== this.version) this.solving?.controller.abort();
    if (!midStroke) {
      if (this.ask(() => this.#vault.save(revision))) signals.push("backup");
      if (this.#isNew("change")) {
        if (this.problem?.name !== "Fault") this.problem = undefined;
        this.hasBoard = true;
        signals.push("change");
      }
      if (!settled && this.#isNew("asked")) void this.#solve();
      const met = isGoalMet(this.status);
      if (met && !this.#goalMet) signals.push("goal");
      this.#goalMet = met;
    }
    if (settled && this.#isNew("result")) signals.push("result");
    for (const signal of signals) this.#emit(signal);
  }

  #isNew(what: "change" | "result" | "asked"): boolean {
    const isNew = this.#seen[what] !== this.version;
    this.#seen[what] = this.version;
    return isNew;
  }

  #opened(open: (playground: Playground) => void, opening: Opening): boolean {
    const { name, advice, fresh, source, isEdit } = opening;
    const status = this.ask(
      (playground) => {
        open(playground);
        if (fresh) playground.run("forgetHistory");
        return playground.status();
      },
      name,
      advice,
    );
    if (!status) return false;
    this.status = status;
    this.hasBoard = true;
    this.origin = { name, version: this.version, source, isEdit };
    if (fresh) this.#seen.change = this.version;
    this.dismiss();
    return true;
  }

  async #solve(): Promise<void> {
    const { version, backup, status } = this;
    if (!backup) return;
    const job: Job = { kind: "solve", puzzle: this.puzzle, snapshot: backup.snapshot };
    const packed = await this.#run("solving", "Solving…", job);
    if (packed && version === this.version) {
      this.ask((playground) => playground.accept(status.revision, packed));
      this.update();
    }
  }

  async #run(
    slot: "loading" | "solving",
    label: string,
    job: Job,
  ): Promise<Uint32Array | undefined> {
    this[slot]?.controller.abort();
    const task: Task = { label, progress: 0, controller: new AbortController() };
    this[slot] = task;
    this.#emit("update");
    try {
      // Handing over a large board takes a while, and so has the task that leads here.
      await new Promise((resolve) => setTimeout(resolve));
      task.controller.signal.throwIfAborted();
      return await runJob(job, task.controller.signal, (progress) => {
        Object.assign(task, progress);
        this.#emit("look");
      });
    } catch (error) {
      const name = job.kind === "read" && job.file instanceof File ? job.file.name : undefined;
      if (!task.controller.signal.aborted) this.report(error, name);
    } finally {
      if (this[slot] === task) this[slot] = undefined;
      this.#emit("update");
    }
  }

  #emit(signal: Signal): void {
    for (const listener of this.#listeners) listener(signal);
  }
}
