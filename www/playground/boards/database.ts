// The user's boards in IndexedDB. docs/architecture.md lists the keys.
//
// A record is never changed. An edit adds a record under a new id and deletes the one that it began
// from, so two tabs that edit the same board leave two records, and neither has to read or lock first.

import { createStore, get, promisifyRequest, set } from "idb-keyval";
import type { Backup } from "../../engine/recoverable-board.js";
import type { Message } from "../../messages/message.js";
import { boardOf, type StoredRecord, upgrade, VERSION } from "./record.js";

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

const store = createStore("gridproof", "boards");
const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const allOf = (part: string): IDBKeyRange => IDBKeyRange.bound([part], [part, []]);

/** The latest first. */
export async function listBoards(): Promise<SavedBoard[]> {
  return store("readonly", async (boards) => {
    const [records, deleted, named, names] = await Promise.all([
      promisifyRequest(boards.getAll(startingWith(""))),
      promisifyRequest(boards.getAllKeys(allOf("deleted"))),
      promisifyRequest(boards.getAllKeys(allOf("name"))),
      promisifyRequest<string[]>(boards.getAll(allOf("name"))),
    ]);
    const idOf = (key: IDBValidKey): unknown => (key as string[])[1];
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
export async function readBoard({ id, state }: StoredRecord): Promise<Backup | undefined> {
  const [snapshot, edits = new Uint32Array(), view] = await Promise.all([
    get<Uint32Array>(["snapshot", id], store),
    get<Uint32Array>(["edits", id], store),
    get<string>(["view", id], store),
  ]);
  return snapshot && { snapshot, edits, state: view ?? state };
}

/** Adds a record in place of others. Tells whether its board has any other record besides. */
export async function writeBoard(
  record: StoredRecord,
  { snapshot, edits }: Backup,
  replaced: string[],
): Promise<boolean> {
  const board = boardOf(record.id);
  return change((boards) => {
    for (const id of replaced) remove(boards, id);
    boards.put(snapshot, ["snapshot", record.id]);
    if (edits.length > 0) boards.put(edits, ["edits", record.id]);
    boards.put({ version: VERSION, ...record }, record.id);
    return boards.getAllKeys(startingWith(board));
  }).then(({ result }) => result.some((id) => id !== record.id && boardOf(String(id)) === board));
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
  return set(["name", boardOf(id)], name, store);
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
}

export async function readPreview(id: string): Promise<Preview | undefined> {
  return get(["preview", id], store);
}

export async function writePreview(id: string, preview: Preview): Promise<void> {
  return set(["preview", id], preview, store);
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
