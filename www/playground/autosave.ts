// Keeps the board on the screen in the library, under the identity that it has had since it began.

import type { Model } from "../engine/model.js";
import type { Opener } from "../engine/opener.js";
import type { Backup } from "../engine/recoverable-board.js";
import { lastShown, type SavedBoard } from "../site/library/board-database.js";
import { boardOf } from "../site/library/board-record.js";
import type { Library, Slot } from "../site/library/board-store.js";
import { say } from "../site/page-language.js";

/** A board that has been on the screen in this visit. Undo can bring any of them back. */
interface Visited {
  /** The name of its file or example. */
  name: string | undefined;
  /** Missing until it holds work of the user's. */
  slot?: Slot;
  /** The point of the undo history at which it was opened, or last saved. */
  checkpoint?: number;
}

export class Autosave {
  readonly #puzzle: string;
  readonly #opener: Opener;
  readonly #model: Model;
  readonly #library: Library;
  /** Holds whichever example, link's board or blank is on the screen, so that a reload keeps it. */
  readonly #scratch: Slot;
  readonly #byLineage = new Map<number, Visited>();
  #current: Visited | undefined;
  /** The slot that holds the board on the screen, if any does yet. */
  #holder: Slot | undefined;
  #generation: number;

  constructor(opener: Opener, library: Library) {
    const { model } = opener;
    const { puzzle } = model;
    this.#opener = opener;
    this.#puzzle = puzzle;
    this.#model = model;
    this.#library = library;
    this.#scratch = { puzzle, name: "", listed: false, ids: [] };
    this.#generation = model.board.generation;
  }

  /** The id of the record on the screen. */
  get id(): string | undefined {
    return this.#holder?.ids.at(-1);
  }

  /** The name of the board that the one on the screen has just been cut from, if that is kept. */
  get wholeBoardName(): string | undefined {
    const slot = this.#byLineage.get(this.#model.status.cutFrom ?? -1)?.slot;
    return slot && this.#library.nameOf(slot);
  }

  /** Saves from now on. The board that is there already is not written until something changes. */
  start(): void {
    this.#model.flush();
    this.#current = this.#visited();
    this.#model.listen((signal) => {
      const { backup } = this.#model.board;
      if (signal === "backup" && backup) this.#save(backup);
    });
    this.#library.listen(() => this.#remember());
  }

  /** What this tab showed before a reload, or else what any tab showed last. */
  async lastBoard(): Promise<SavedBoard | undefined> {
    const all = this.#library.boards.filter((it) => it.puzzle === this.#puzzle);
    const find = (wanted: string | null | undefined): SavedBoard | undefined =>
      all.find(({ id }) => id === wanted) ??
      all.find(({ id }) => wanted && boardOf(id) === boardOf(wanted));
    const own = find(withTabStorage((storage) => storage.getItem(this.#tabKey)));
    const last = own ?? find(await lastShown(this.#puzzle).catch(() => undefined)) ?? all[0];
    // Another of the user's boards must not slip into the place of a deleted one, and take its edits.
    return last?.deleted ? undefined : last;
  }

  /** Tells whether the board could be read. `fresh` starts the undo history with it. */
  async open(board: SavedBoard, fresh = false): Promise<boolean> {
    const { id, puzzle, name, listed } = board;
    const backup = await this.#library.read(board).catch(() => undefined);
    if (!backup || !this.#opener.restore(backup, fresh)) return false;
    const slot = { puzzle, name, listed, ids: [id], wasStored: this.#library.isStored(id) };
    const known = [...this.#byLineage.values()].find((other) => other.slot?.ids.includes(id));
    // Each opening has its own checkpoint, or else undoing back to an earlier one would be an edit.
    const visited = {
      name: name || undefined,
      slot: known?.slot ?? (listed ? slot : undefined),
      checkpoint: this.#model.status.checkpoint,
    };
    this.#byLineage.set(this.#model.status.lineage, visited);
    this.#holder = visited.slot ?? slot;
    this.#remember();
    return true;
  }

  #save(backup: Backup): void {
    const { checkpoint } = this.#model.status;
    const visited = this.#visited();
    const changed = visited.checkpoint !== checkpoint;
    visited.checkpoint = checkpoint;
    if (changed) visited.slot ??= this.#newSlot(visited.name);
    const slot = visited.slot ?? this.#scratch;
    const entersScratch =
      slot === this.#scratch && (this.#holder !== slot || visited !== this.#current);
    if (entersScratch) slot.name = visited.name ?? "";
    if (changed || entersScratch) this.#library.save(slot, backup);
    this.#library.show(slot, backup.state);
    [this.#current, this.#holder] = [visited, slot];
    this.#remember();
  }

  /** The board on the screen. */
  #visited(): Visited {
    const { status, board } = this.#model;
    const { generation } = board;
    if (generation !== this.#generation && this.#current) {
      // After a fault the board comes back from its backup, and all numbers start over.
      this.#byLineage.clear();
      this.#byLineage.set(status.lineage, this.#current);
      this.#current.checkpoint = status.checkpoint;
    }
    this.#generation = generation;
    const visited = this.#byLineage.get(status.lineage) ?? this.#newVisited();
    this.#byLineage.set(status.lineage, visited);
    return visited;
  }

  /** A file, a paste or a part of another board is the user's own from the start. */
  #newVisited(): Visited {
    const { checkpoint, cutFrom } = this.#model.status;
    const whole = this.#byLineage.get(cutFrom ?? -1);
    if (whole) return { name: this.wholeBoardName ?? whole.name };
    const opened = this.#opener.unedited;
    return { name: opened?.name, checkpoint: opened?.source ? undefined : checkpoint };
  }

  #newSlot(name: string | undefined): Slot {
    const noun = say(this.#model.info.board.noun);
    const unused = name ? this.#library.unusedName(name) : this.#library.unusedName(noun, 1);
    return { puzzle: this.#puzzle, name: unused, listed: true, ids: [] };
  }

  #remember(): void {
    const { id } = this;
    if (id) withTabStorage((storage) => storage.setItem(this.#tabKey, id));
  }

  get #tabKey(): string {
    return `gridproof/${this.#puzzle}`;
  }
}

/** Without it, a reload shows the latest board of any tab, and nothing is lost. */
function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
