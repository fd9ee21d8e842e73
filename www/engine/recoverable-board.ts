// A board in WebAssembly's memory, with a backup outside it from which the board is restored after
// it was parked or any board has panicked.

import type { Core, Update } from "../../build/wasm/glue.js";
import { type Engine, withEngine } from "./instance.js";

export type Playground = Core.Playground;

export interface Backup {
  snapshot: Uint32Array;
  /** All edits since the snapshot. */
  edits: Uint32Array;
  state: string;
}

/** One copy of each snapshot serves all jobs. */
const snapshotBlobs = new WeakMap<Uint32Array, Blob>();

export class RecoverableBoard {
  backup: Backup | undefined;
  /** The worker's solution of this board. Solving anew may not find what a longer search has found. */
  solution: Uint32Array | undefined;

  readonly #puzzle: string;
  #live: { playground: Playground; engine: Engine } | undefined;
  /** What the engine's list of edits starts from. It may be newer than the backup. */
  #snapshot: Uint32Array = new Uint32Array();
  /** What the engine needs besides the backup to go on as before. */
  #resumption = "";

  constructor(puzzle: string) {
    this.#puzzle = puzzle;
  }

  /** Calls `work` with the board, which is restored first if need be. */
  use<T>(work: (playground: Playground) => T): T {
    return withEngine((engine) => {
      if (this.#live?.engine !== engine) {
        const playground = new engine.Playground(this.#puzzle);
        if (this.backup) {
          const { snapshot, edits, state } = this.backup;
          playground.openBackup(snapshot, edits, { state, isFresh: true });
          playground.resume(this.#resumption, this.solution ?? new Uint32Array());
          this.startFrom(snapshot);
        }
        this.#live = { playground, engine };
      }
      return work(this.#live.playground);
    });
  }

  /** Call this after `openPacked` and `openBackup`, for which the engine takes no snapshot of its own. */
  startFrom(snapshot: Uint32Array): void {
    this.#snapshot = snapshot;
  }

  /** Asks the engine what has changed, and has the backup follow. A large board's colors are left out. */
  update(): Update {
    return this.use((playground) => {
      const update = playground.update();
      const { status, changes, state, resumption } = update;
      if (changes.includes("board")) this.solution = undefined;
      if (!status.midStroke) this.#resumption = resumption;
      if (state) {
        this.#snapshot = playground.takeSnapshot() ?? this.#snapshot;
        this.backup = { snapshot: this.#snapshot, edits: playground.edits(), state };
      }
      return update;
    });
  }

  /** Adds the colors that `update` leaves out, and returns whether that changed the backup. */
  saveColors(): boolean {
    const state = this.use((playground) => playground.state());
    if (!this.backup || state === this.backup.state) return false;
    this.backup = { ...this.backup, state };
    return true;
  }

  /** The input of a task on this board: the snapshot, the edits and `colors`, each after its length. */
  jobInput(colors: Uint32Array): Blob {
    const { snapshot, edits } = this.backup as Backup;
    const part = (words: Uint32Array): Blob =>
      new Blob([Uint32Array.of(words.length), words as Uint32Array<ArrayBuffer>]);
    const first = snapshotBlobs.get(snapshot) ?? part(snapshot);
    snapshotBlobs.set(snapshot, first);
    return new Blob([first, part(edits), part(colors)]);
  }

  /** Frees the board's WebAssembly memory. The backup stays. */
  park(): void {
    withEngine((engine) => this.#live?.engine === engine && this.#live.playground.free());
    this.#live = undefined;
  }
}
