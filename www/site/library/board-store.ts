// The user's boards as this tab knows them: those in storage, and those that storage has yet to take.

import type { Backup } from "../../engine/recoverable-board.js";
import { WriteQueue } from "../../storage/write-queue.js";
import * as database from "./board-database.js";
import { boardOf, newId, type StoredRecord } from "./board-record.js";

/** How many boards that hold no work are kept, for the tabs that may still show them. */
const KEPT_UNLISTED = 24;
/** In bytes. A larger snapshot is written once, and shared by the records of later edits. */
const LARGEST_COPIED = 250_000;

/** A board's place in storage. Each save takes the place of the one before. */
export interface Slot {
  puzzle: string;
  name: string;
  listed: boolean;
  /** The ids that may be in storage for it, the newest last. */
  ids: string[];
  /** Whether storage has ever held it. If it is gone from there, the user has deleted it. */
  wasStored?: boolean;
}

interface Unsaved extends Backup {
  record: StoredRecord;
}

export class Library {
  /** Whether the last read of the stored boards has succeeded. */
  isListed = false;

  /** Called with its new name when a board had to become a copy, as another tab has changed it too. */
  onCopied = (_name: string): void => {};

  /** Called with its name when a change has brought a deleted board back. */
  onPutBack = (_name: string): void => {};

  #stored: database.SavedBoard[] = [];
  readonly #unsaved = new Map<Slot, Unsaved>();
  /** The key of each large snapshot in storage. */
  readonly #sharedKeys = new WeakMap<Uint32Array, string>();
  readonly #listeners = new Set<() => void>();
  readonly #queue = new WriteQueue(() => this.#emit());
  readonly #otherTabs = new BroadcastChannel("gridproof.boards");
  #askedToPersist = false;

  constructor() {
    this.#otherTabs.onmessage = () => this.refresh();
    addEventListener("beforeunload", (event) => {
      const holdsWork = [...this.#unsaved.keys()].some((slot) => slot.listed);
      if (this.failing && holdsWork) event.preventDefault();
    });
  }

  /** Whether storage is full or blocked. */
  get failing(): boolean {
    return this.#queue.failing;
  }

  /** The latest first, with the deleted and the unlisted ones. */
  get boards(): database.SavedBoard[] {
    const outdated = new Set([...this.#unsaved.keys()].flatMap((slot) => slot.ids));
    const unsaved = [...this.#unsaved].map(([{ name }, { record }]) => ({
      ...record,
      name,
      deleted: false,
    }));
    const stored = this.#stored.filter(({ id }) => !outdated.has(id));
    return [...unsaved, ...stored].sort((a, b) => b.time - a.time);
  }

  isStored(id: string): boolean {
    return this.#stored.some((board) => board.id === id);
  }

  /** As My boards shows it, since the user may have renamed it in any tab. */
  nameOf({ ids, name }: Slot): string {
    return this.#stored.find(({ id }) => ids.includes(id))?.name ?? name;
  }

  listen(listener: () => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Reads the list anew, after the writes so far. */
  async refresh(): Promise<void> {
    this.#queue.add("list", async () => {
      this.#stored = await database.listBoards().catch((error) => {
        this.isListed = false;
        throw error;
      });
      this.isListed = true;
      this.#emit();
    });
    await this.#queue.flush();
  }

  async read(board: StoredRecord): Promise<Backup | undefined> {
    const backup = this.#unsavedEntry(board.id)?.[1] ?? (await database.readBoard(board));
    if (backup && board.shared) this.#sharedKeys.set(backup.snapshot, board.shared);
    return backup;
  }

  /** `name`, or else with the first number that makes it differ from all of the user's boards. */
  unusedName(name: string, numberFrom?: number): string {
    const taken = new Set(this.boards.filter(({ listed }) => listed).map((board) => board.name));
    if (numberFrom === undefined && !taken.has(name)) return name;
    // A copy of "Board 1" must not be "Board 1 2".
    const numbered = (number: number): string =>
      numberFrom === undefined && /\d$/.test(name) ? `${name} (${number})` : `${name} ${number}`;
    let number = numberFrom ?? 2;
    while (taken.has(numbered(number))) number++;
    return numbered(number);
  }

  save(slot: Slot, backup: Backup): void {
    const last = slot.ids.at(-1);
    this.#write(slot, backup, newId(last && boardOf(last)), Date.now());
  }

  /** Adds a board that is not on the screen. */
  add(record: StoredRecord, backup: Backup): void {
    const { id, puzzle, name, time } = record;
    this.#write({ puzzle, name, listed: true, ids: [] }, backup, id, time);
  }

  /** Notes that the slot's board is the one on the screen, and how it is being looked at. */
  show({ puzzle, ids }: Slot, state: string): void {
    const id = ids.at(-1) ?? "";
    this.#queue.add(puzzle, () => database.writeView(puzzle, id, state));
  }

  async rename(id: string, name: string): Promise<void> {
    const [slot] = this.#unsavedEntry(id) ?? [];
    if (slot) slot.name = name;
    await this.#change(database.renameBoard(id, name));
  }

  setDeleted(id: string, deleted: boolean): Promise<void> {
    if (this.#unsavedEntry(id)) return Promise.reject(new Error("It is not in storage."));
    return this.#change(database.markDeleted(id, deleted));
  }

  /** Deletes for good, which may make room for what failed to be saved. */
  async erase(ids: string[]): Promise<void> {
    const slots = ids.flatMap((id) => this.#unsavedEntry(id)?.[0] ?? []);
    for (const slot of slots) {
      this.#unsaved.delete(slot);
      this.#queue.drop(slot);
    }
    await this.#change(database.eraseBoards([...ids, ...slots.flatMap((slot) => slot.ids)]));
    await this.#queue.retry();
  }

  /** Like `erase`, but spares those that are no longer under Deleted. */
  async eraseDeleted(ids: string[]): Promise<void> {
    await this.#change(database.eraseDeleted(ids));
    await this.#queue.retry();
  }

  /** Clears away the oldest examples, links' boards and blanks. None of them holds any work. */
  async tidy(): Promise<void> {
    const old = this.#stored.filter(({ listed }) => !listed).slice(KEPT_UNLISTED);
    // Where this fails, the next write fails too, and the user hears of that.
    await database.eraseBoards(old.map(({ id }) => id)).catch(() => {});
  }

  #write(slot: Slot, backup: Backup, id: string, time: number): void {
    const { puzzle, name, listed } = slot;
    const record = { id, puzzle, name, time, state: backup.state, listed };
    slot.ids.push(id);
    this.#unsaved.set(slot, { ...backup, record });
    this.#queue.add(slot, async () => {
      const replaced = slot.ids.slice(0, slot.ids.indexOf(id));
      const shared = this.#sharedKey(backup.snapshot, id);
      const isStored = Boolean(shared) && this.#stored.some((board) => board.shared === shared);
      const { wasStored } = slot;
      const { hasRival, wasListed } = await database.writeBoard(
        { ...record, shared },
        backup,
        replaced,
        isStored,
      );
      slot.wasStored = true;
      if (shared && !isStored) this.#queue.add("sweep", database.sweepSnapshots);
      slot.ids = slot.ids.filter((other) => !replaced.includes(other));
      this.#noteStored(slot, { ...record, shared }, replaced);
      if (listed && wasStored && !wasListed && !hasRival)
        void this.refresh().then(() => this.onPutBack(this.nameOf(slot)));
      if (slot.ids.at(-1) !== id) return;
      this.#unsaved.delete(slot);
      this.#otherTabs.postMessage(null);
      this.#emit();
      if (hasRival && listed) this.#becomeCopy(slot, backup);
    });
    if (listed && !this.#askedToPersist) {
      this.#askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }

  /** A large snapshot goes by the `id` of its first record, and a small one by none. */
  #sharedKey(snapshot: Uint32Array, id: string): string | undefined {
    if (snapshot.byteLength <= LARGEST_COPIED) return undefined;
    if (!this.#sharedKeys.has(snapshot)) this.#sharedKeys.set(snapshot, id);
    return this.#sharedKeys.get(snapshot);
  }

  /** Updates the list without reading it, since this follows every stroke. */
  #noteStored(slot: Slot, record: StoredRecord, replaced: string[]): void {
    const isOutdated = ({ id }: StoredRecord): boolean => id === record.id || replaced.includes(id);
    const before = this.#stored.find(({ id }) => boardOf(id) === boardOf(record.id));
    const name = (record.listed && before?.name) || slot.name;
    this.#stored = this.#stored.filter((board) => !isOutdated(board));
    this.#stored.push({ ...record, name, deleted: false });
  }

  #becomeCopy(slot: Slot, backup: Backup): void {
    slot.name = this.unusedName(this.nameOf(slot));
    this.#write(slot, backup, newId(), Date.now());
    this.onCopied(slot.name);
  }

  async #change(write: Promise<void>): Promise<void> {
    await write;
    this.#otherTabs.postMessage(null);
    await this.refresh();
  }

  #unsavedEntry(id: string): [Slot, Unsaved] | undefined {
    return [...this.#unsaved].find(([, { record }]) => record.id === id);
  }

  #emit(): void {
    for (const listener of this.#listeners) listener();
  }
}
