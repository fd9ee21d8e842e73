// The user's boards in IndexedDB. docs/architecture.md lists the keys.
//
// A record is never changed. An edit adds a record under a new id and deletes the one that it began
// from, so two tabs that edit the same board leave two records, and neither has to read or lock first.

import { get, promisifyRequest } from "idb-keyval";
import type { Backup } from "../../engine/recoverable-board.js";
import type { Message } from "../../messages/message.js";
import { openStore } from "../../storage/database.js";
import { boardOf, type StoredRecord, upgrade, VERSION } from "./board-record.js";

/** A record, with all that is stored beside it. */
export interface SavedBoard extends StoredRecord {
  deleted: boolean;
}

export interface Preview {
  answer: Message;
  /** A `data:` address. */
  picture: string;
}

/** What is stored beside a record, each under the key `[part, id]`. */
const PARTS = ["snapshot", "edits", "view", "preview", "deleted"];

const store = openStore("gridproof", "boards");
const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const allOf = (part: string): IDBKeyRange => IDBKeyRange.bound([part], [part, []]);
const idOf = (key: IDBValidKey): unknown => (key as string[])[1];

/** The latest first. */
export async function listBoards(): Promise<SavedBoard[]> {
  return store("readonly", async (boards) => {
    const [records, deleted, named, names] = await Promise.all([
      promisifyRequest(boards.getAll(startingWith(""))),
      promisifyRequest(boards.getAllKeys(allOf("deleted"))),
      promisifyRequest(boards.getAllKeys(allOf("name"))),
      promisifyRequest<string[]>(boards.getAll(allOf("name"))),
    ]);
    const deletedIds = new Set(deleted.map(idOf));
    const chosenNames = new Map(named.map((key, index) => [idOf(key), names[index]]));
    return records
      .flatMap((record) => upgrade(record) ?? [])
      .map((record) => ({
        ...record,
        name: chosenNames.get(boardOf(record.id)) ?? record.name,
        deleted: deletedIds.has(record.id),
      }))
      .sort((a, b) => b.time - a.time);
  });
}

/** Gives nothing if another tab has replaced the record since it was listed. */
export async function readBoard({ id, state, shared }: StoredRecord): Promise<Backup | undefined> {
  const [snapshot, edits = new Uint32Array(), view] = await Promise.all([
    get<Uint32Array>(shared ? ["shared", shared] : ["snapshot", id], store),
    get<Uint32Array>(["edits", id], store),
    get<string>(["view", id], store),
  ]);
  return snapshot && { snapshot, edits, state: view ?? state };
}

/** What a write has found in storage. */
interface Found {
  /** Whether the board has any other record besides. */
  hasRival: boolean;
  /** Whether any of the replaced records was there, and not under Deleted. */
  wasListed: boolean;
}

/** Adds a record in place of others. Its snapshot goes with it, unless that `isStored` already. */
export async function writeBoard(
  record: StoredRecord,
  { snapshot, edits }: Backup,
  replaced: string[],
  isStored: boolean,
): Promise<Found> {
  const { id, shared } = record;
  const board = boardOf(id);
  const snapshotKey = shared ? ["shared", shared] : ["snapshot", id];
  const [snapshots, ids, before] = await change((boards) => {
    const before = replaced.map((old) => ({
      records: boards.count(old),
      deleted: boards.count(["deleted", old]),
    }));
    for (const old of replaced) remove(boards, old);
    if (!isStored) boards.put(snapshot, snapshotKey);
    if (edits.length > 0) boards.put(edits, ["edits", id]);
    boards.put({ version: VERSION, ...record }, id);
    return [boards.count(snapshotKey), boards.getAllKeys(startingWith(board)), before] as const;
  });
  // Another tab has swept it away, a moment before this one could hear of that.
  if (snapshots.result === 0) await change((boards) => boards.put(snapshot, snapshotKey));
  return {
    hasRival: ids.result.some((other) => other !== id && boardOf(String(other)) === board),
    wasListed: before.some(({ records, deleted }) => records.result > deleted.result),
  };
}

/** Deletes the shared snapshots that no record uses. Only reading can tell, so no edit does this. */
export async function sweepSnapshots(): Promise<void> {
  await store("readwrite", async (boards) => {
    const keys = await promisifyRequest(boards.getAllKeys(allOf("shared")));
    if (keys.length === 0) return;
    const records = await promisifyRequest<StoredRecord[]>(boards.getAll(startingWith("")));
    const used = new Set<unknown>(records.map(({ shared }) => shared));
    for (const key of keys) if (!used.has(idOf(key))) boards.delete(key);
    await promisifyRequest(boards.transaction);
  });
}

/** Notes which record is on the screen, and in which mode, step and zoom. */
export async function writeView(puzzle: string, id: string, state: string): Promise<void> {
  await change((boards) => {
    boards.put(state, ["view", id]);
    boards.put(id, ["shown", puzzle]);
  });
}

export async function lastShown(puzzle: string): Promise<string | undefined> {
  return get(["shown", puzzle], store);
}

export async function renameBoard(id: string, name: string): Promise<void> {
  await change((boards) => boards.put(name, ["name", boardOf(id)]));
}

export async function markDeleted(id: string, deleted: boolean): Promise<void> {
  await change((boards) =>
    deleted ? boards.put(true, ["deleted", id]) : boards.delete(["deleted", id]),
  );
}

export async function eraseBoards(ids: string[]): Promise<void> {
  await change((boards) => {
    for (const id of ids) remove(boards, id);
  });
  await sweepSnapshots();
}

/** Erases those that are still under Deleted: another tab may have put some back, or changed them. */
export async function eraseDeleted(ids: string[]): Promise<void> {
  await store("readwrite", async (boards) => {
    const deleted = new Set(
      (await promisifyRequest(boards.getAllKeys(allOf("deleted")))).map(idOf),
    );
    for (const id of ids) if (deleted.has(id)) remove(boards, id);
    await promisifyRequest(boards.transaction);
  });
  await sweepSnapshots();
}

export async function readPreview(id: string): Promise<Preview | undefined> {
  return get(["preview", id], store);
}

export async function writePreview(id: string, preview: Preview): Promise<void> {
  await change((boards) => boards.put(preview, ["preview", id]));
}

function remove(boards: IDBObjectStore, id: string): void {
  boards.delete(id);
  for (const part of PARTS) boards.delete([part, id]);
}

/** Makes all of a change, or none of it. */
function change<T>(work: (boards: IDBObjectStore) => T): Promise<T> {
  return store("readwrite", async (boards) => {
    const { transaction } = boards;
    let result: T;
    try {
      result = work(boards);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // An explicit commit still goes through if the page is reloaded at once.
    transaction.commit();
    await promisifyRequest(transaction);
    return result;
  });
}
