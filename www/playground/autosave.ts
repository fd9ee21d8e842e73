// Saves the board on the screen to My boards. A board stays one entry there through all its edits.

import type { Model } from "../engine/model.js";
import type { Opener } from "../engine/opener.js";
import type { Backup } from "../engine/recoverable-board.js";
import {
  lastShown,
  recordKey,
  type SavedBoard,
  versionOf,
} from "../site/library/board-database.js";
import { myBoards, newBoard } from "../site/library/board-store.js";
import { say } from "../site/page-language.js";
import { withStorage } from "../storage/web-store.js";

/** A board that has been on the screen in this visit. Undo can bring any of them back. */
interface VisitedBoard {
  /** The name of the board's file or example. */
  name: string | undefined;
  /** The board's entry in My boards. It is missing until the board holds work of the user's. */
  saved?: SavedBoard;
  /** Whether the board holds work of the user's that is not saved yet. */
  isUnsaved?: boolean;
}

export class Autosave {
  readonly #puzzle: string;
  readonly #opener: Opener;
  readonly #model: Model;
  /** The unlisted entry for an untouched example, link or blank board, so that a reload keeps that too. */
  readonly #scratch: SavedBoard;
  readonly #byId = new Map<number, VisitedBoard>();
  #current: VisitedBoard | undefined;
  #shown: SavedBoard | undefined;

  constructor(opener: Opener) {
    const { model } = opener;
    const { puzzle } = model;
    this.#opener = opener;
    this.#puzzle = puzzle;
    this.#model = model;
    this.#scratch = { ...newBoard(puzzle, ""), listed: false };
  }

  /** The saved board that is on the screen, if it has been saved. */
  get shown(): SavedBoard | undefined {
    return this.#shown;
  }

  /** The name of the board that the one on the screen has just been cut from, if that is kept. */
  get wholeBoardName(): string | undefined {
    const saved = this.#byId.get(this.#model.status.board.cutFrom ?? -1)?.saved;
    return saved && myBoards.nameOf(saved);
  }

  /** Starts saving. The board that is on the screen already is not written until something changes. */
  start(): void {
    this.#model.flush();
    this.#current = this.#visited();
    this.#model.listen((signals) => {
      const { backup } = this.#model.board;
      if (signals.includes("work")) this.#visited().isUnsaved = true;
      if (signals.includes("backup") && backup) this.#save(backup);
    });
    myBoards.listen(() => this.#remember());
  }

  /** The board that this tab showed before a reload, or else the one that any tab showed last. */
  async lastBoard(): Promise<SavedBoard | undefined> {
    const all = myBoards.all.filter((it) => it.puzzle === this.#puzzle);
    const find = (key: string | null | undefined): SavedBoard | undefined =>
      all.find((it) => recordKey(it) === key) ??
      all.find(({ id }) => key && id === versionOf(key).id);
    const own = find(withStorage("sessionStorage", (it) => it.getItem(this.#tabKey)));
    const last = own ?? find(await lastShown(this.#puzzle)) ?? all[0];
    // Another of the user's boards must not slip into the place of a deleted one, and take its edits.
    return last?.deleted ? undefined : last;
  }

  /** Returns whether the board could be read. `fresh` starts the undo history with it. */
  async open(board: SavedBoard, fresh = false): Promise<boolean> {
    const { stamp, name, listed } = board;
    const backup = await myBoards.read(board);
    if (!backup || !this.#opener.restore(backup, fresh)) return false;
    const known = [...this.#byId.values()].find((other) => other.saved?.stamp === stamp);
    const visited = {
      name: name || undefined,
      saved: known?.saved ?? (listed ? board : undefined),
    };
    this.#byId.set(this.#model.status.board.id, visited);
    this.#shown = visited.saved ?? board;
    this.#remember();
    return true;
  }

  #save(backup: Backup): void {
    const visited = this.#visited();
    const changed = visited.isUnsaved;
    visited.isUnsaved = false;
    if (changed) visited.saved ??= this.#newBoard(visited.name);
    const saved = visited.saved ?? this.#scratch;
    const entersScratch =
      saved === this.#scratch && (this.#shown !== saved || visited !== this.#current);
    if (entersScratch) saved.name = visited.name ?? "";
    [this.#current, this.#shown] = [visited, saved];
    if (changed || entersScratch) myBoards.saveBackup(saved, backup);
    myBoards.noteShown(saved, backup.state);
    this.#remember();
  }

  /** Finds or makes the entry in `#byId` for the board on the screen. */
  #visited(): VisitedBoard {
    const { id } = this.#model.status.board;
    const visited = this.#byId.get(id) ?? this.#newVisited();
    this.#byId.set(id, visited);
    return visited;
  }

  /** A file, a paste or a part of another board is the user's own from the start. */
  #newVisited(): VisitedBoard {
    const whole = this.#byId.get(this.#model.status.board.cutFrom ?? -1);
    if (whole) return { name: this.wholeBoardName ?? whole.name, isUnsaved: true };
    const opened = this.#opener.unedited;
    return { name: opened?.name, isUnsaved: Boolean(opened?.source) };
  }

  #newBoard(name: string | undefined): SavedBoard {
    const noun = say(this.#model.info.board.noun);
    const unused = name ? myBoards.unusedName(name) : myBoards.unusedName(noun, 1);
    return newBoard(this.#puzzle, unused);
  }

  #remember(): void {
    const key = this.#shown && recordKey(this.#shown);
    if (key) withStorage("sessionStorage", (it) => it.setItem(this.#tabKey, key));
  }

  get #tabKey(): string {
    return `gridproof/${this.#puzzle}`;
  }
}
