// The user's boards, which the dialog My boards lists.

import type { Backup } from "../../engine/recoverable-board.js";
import { DocumentStore, newDocument, type Version } from "../../storage/document-store.js";
import {
  eraseBoards,
  listBoards,
  readBoard,
  recordKey,
  type SavedBoard,
  sweepSnapshots,
  writeBoard,
  writeDeleted,
  writeName,
  writeView,
} from "./board-database.js";

/** How many boards without work are kept, for the tabs that may still show them. */
const KEPT_UNLISTED = 24;
/** In bytes. A larger snapshot is written once, and shared by the records of later edits. */
const LARGEST_COPIED = 250_000;

export class BoardStore extends DocumentStore<SavedBoard> {
  /** Called with a board's name when an edit has brought it back from Deleted. */
  onPutBack = (_name: string): void => {};

  /** The key in storage of each large snapshot. */
  readonly #sharedKeys = new WeakMap<Uint32Array, string>();

  /** The boards that My boards shows: those that hold work and are not deleted. */
  get listed(): SavedBoard[] {
    return this.all.filter(({ listed, deleted }) => listed && !deleted);
  }

  /** The board's current name, which the user may have changed in any tab. */
  nameOf({ id, name }: SavedBoard): string {
    return this.find(id)?.name ?? name;
  }

  /** `name`, or else `name` with the first number that no board has. `numberFrom` forces a number. */
  unusedName(name: string, numberFrom?: number): string {
    const taken = new Set(this.all.filter(({ listed }) => listed).map((board) => board.name));
    if (numberFrom === undefined && !taken.has(name)) return name;
    // A copy of "Board 1" must not be "Board 1 2".
    const numbered = (number: number): string =>
      numberFrom === undefined && /\d$/.test(name) ? `${name} (${number})` : `${name} ${number}`;
    let number = numberFrom ?? 2;
    while (taken.has(numbered(number))) number++;
    return numbered(number);
  }

  /** Returns nothing if the board can't be read. */
  async read(board: SavedBoard): Promise<Backup | undefined> {
    if (board.backup) return board.backup;
    const { shared } = board;
    const backup = await readBoard(board).catch(() => undefined);
    if (backup && shared) this.#sharedKeys.set(backup.snapshot, shared);
    return backup;
  }

  /** Saves `backup` as the board's new version. A restored board brings its own `stamp` and `time`. */
  saveBackup(board: SavedBoard, backup: Backup, stamp?: string, time?: number): void {
    const name = board.stamp && board.listed ? this.nameOf(board) : board.name;
    this.save(Object.assign(board, { name, backup, state: backup.state }), stamp, time);
  }

  /** Notes that `board` is on the screen, in the mode, step and zoom of `state`. */
  noteShown(board: SavedBoard, state: string): void {
    this.enqueue(board.puzzle, () => writeView(board.puzzle, recordKey(board), state));
  }

  rename(board: SavedBoard, name: string): Promise<void> {
    if (!this.isSaved(board)) board.name = name;
    return this.announce(writeName(board, name));
  }

  async setDeleted(board: SavedBoard, deleted: boolean): Promise<void> {
    if (!this.isSaved(board)) throw new Error("The board is not in storage.");
    await this.announce(writeDeleted(board, deleted));
  }

  erase(board: SavedBoard): Promise<void> {
    return this.announce(eraseBoards(this.discard(board)));
  }

  /** Erases the oldest untouched examples, links and blank boards. */
  async eraseOldUnlisted(): Promise<void> {
    const old = this.all.filter(({ listed }) => !listed).slice(KEPT_UNLISTED);
    // If this fails, the next write fails too, and the user hears of that.
    await eraseBoards(old).catch(() => {});
  }

  protected readAll(): Promise<SavedBoard[]> {
    return listBoards();
  }

  protected async write(board: SavedBoard, replaces: Version[]): Promise<boolean> {
    const { backup, stamp, listed, wasStored } = board;
    if (!backup) return true;
    const shared = this.#sharedKey(backup.snapshot, recordKey(board));
    const isStored = Boolean(shared) && this.all.some((other) => other.shared === shared);
    const found = await writeBoard({ ...board, shared }, backup, replaces, isStored);
    Object.assign(board, { shared, wasStored: true });
    if (shared && !isStored) this.enqueue("sweep", sweepSnapshots);
    if (found.hasRival) return false;
    if (board.stamp === stamp) board.backup = undefined;
    if (listed && wasStored && !found.wasListed)
      void this.refresh().then(() => this.onPutBack(this.nameOf(board)));
    return true;
  }

  protected renameCopy(board: SavedBoard): void {
    board.name = this.unusedName(board.name);
  }

  protected override holdsWork({ listed }: SavedBoard): boolean {
    return listed;
  }

  /** A large snapshot is stored under the `key` of its first record. A small one has no key of its own. */
  #sharedKey(snapshot: Uint32Array, key: string): string | undefined {
    if (snapshot.byteLength <= LARGEST_COPIED) return undefined;
    if (!this.#sharedKeys.has(snapshot)) this.#sharedKeys.set(snapshot, key);
    return this.#sharedKeys.get(snapshot);
  }
}

export const myBoards = new BoardStore("gridproof.boards");

/** A board that has yet to be saved. */
export function newBoard(puzzle: string, name: string, id?: string): SavedBoard {
  return { ...newDocument(id), puzzle, name, state: "{}", listed: true };
}
