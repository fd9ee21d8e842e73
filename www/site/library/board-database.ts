// How the user's boards are laid out in IndexedDB. docs/stored-formats.md lists the keys.
//
// A record is never changed. An edit adds a record under a new key and deletes the one that it began
// from. That needs no read first, so the edit is committed even if the page is reloaded at once.

import { promisifyRequest } from "idb-keyval";
import type { Backup } from "../../engine/recoverable-board.js";
import { Database, groupIn, groupRange, recordsIn, startingWith } from "../../storage/database.js";
import type { StoredDocument, Version } from "../../storage/document-store.js";
import {
  type AnyBoardRecord,
  BOARD_RECORD_VERSION,
  type BoardRecord,
  upgradeBoardRecord,
} from "../../storage/migrations.js";
import { sayPlainly } from "../page-language.js";

export interface SavedBoard extends StoredDocument, Omit<BoardRecord, "id"> {
  /** The board itself, for as long as it waits to be written. */
  backup?: Backup;
  /** Whether storage has ever held the board. If it is gone from there, the user has deleted it. */
  wasStored?: boolean;
}

/** What is stored beside a record, each under the key `[part, recordKey]`. */
const PARTS = ["snapshot", "edits", "view", "preview", "deleted"];

export const boardDatabase = new Database("gridproof", "boards");

/** A key of version 1 has no `@`, and serves as both id and stamp. */
export function recordKey({ id, stamp }: Version): string {
  return id === stamp ? id : `${id}@${stamp}`;
}

export function versionOf(key: string): Version {
  return { id: key.replace(/@.*/, ""), stamp: key.replace(/.*@/, "") };
}

export function listBoards(): Promise<SavedBoard[]> {
  return boardDatabase.read(async (boards) => {
    const [records, deleted, names] = await Promise.all([
      recordsIn<AnyBoardRecord>(boards),
      groupIn(boards, "deleted"),
      groupIn<string>(boards, "name"),
    ]);
    return records.flatMap((stored) => {
      const record = upgradeBoardRecord(stored, (size) => sayPlainly("boards-unnamed", { size }));
      if (!record) return [];
      const { id, stamp } = versionOf(record.id);
      const name = names.get(id) ?? record.name;
      return { ...record, id, stamp, name, deleted: deleted.has(record.id), wasStored: true };
    });
  });
}

/** The board's state, with the changes of mode, step or zoom since its last edit. */
export async function readState(board: SavedBoard): Promise<string> {
  return (await boardDatabase.get<string>(["view", recordKey(board)])) ?? board.state;
}

/** Returns nothing if another tab has replaced the record since it was listed. */
export async function readBoard(board: SavedBoard): Promise<Backup | undefined> {
  const key = recordKey(board);
  const [snapshot, edits = new Uint32Array(), state] = await Promise.all([
    boardDatabase.get<Uint32Array>(board.shared ? ["shared", board.shared] : ["snapshot", key]),
    boardDatabase.get<Uint32Array>(["edits", key]),
    readState(board),
  ]);
  return snapshot && { snapshot, edits, state };
}

/** What a write has found in storage. */
interface Found {
  /** Whether the board has another record, which another tab must have written. */
  hasRival: boolean;
  /** Whether any of the replaced records was there, and not under Deleted. */
  wasListed: boolean;
}

/** Adds a record in place of others. The snapshot is written too, unless `isSnapshotStored`. */
export async function writeBoard(
  board: SavedBoard,
  { snapshot, edits }: Backup,
  replaces: Version[],
  isSnapshotStored: boolean,
): Promise<Found> {
  const { id, puzzle, name, time, state, listed, shared } = board;
  const key = recordKey(board);
  const record: BoardRecord = { id: key, puzzle, name, time, state, listed, shared };
  const snapshotKey = shared ? ["shared", shared] : ["snapshot", key];
  const [snapshots, keys, before] = await boardDatabase.write((boards) => {
    const before = replaces.map(recordKey).map((old) => ({
      records: boards.count(old),
      deleted: boards.count(["deleted", old]),
    }));
    for (const old of replaces) remove(boards, old);
    if (!isSnapshotStored) boards.put(snapshot, snapshotKey);
    if (edits.length > 0) boards.put(edits, ["edits", key]);
    boards.put({ version: BOARD_RECORD_VERSION, ...record }, key);
    return [boards.count(snapshotKey), boards.getAllKeys(startingWith(id)), before] as const;
  });
  // Another tab has swept the snapshot away, a moment before this tab could hear of that.
  if (snapshots.result === 0) await boardDatabase.write((it) => it.put(snapshot, snapshotKey));
  return {
    hasRival: keys.result.some((other) => other !== key && versionOf(String(other)).id === id),
    wasListed: before.some(({ records, deleted }) => records.result > deleted.result),
  };
}

/** Deletes the shared snapshots that no record uses. That takes a read, so no edit can do it. */
export function sweepSnapshots(): Promise<void> {
  return boardDatabase.write(async (boards) => {
    const keys = await promisifyRequest(boards.getAllKeys(groupRange("shared")));
    if (keys.length === 0) return;
    const used = new Set((await recordsIn<BoardRecord>(boards)).map(({ shared }) => shared));
    for (const key of keys as string[][]) if (!used.has(key[1])) boards.delete(key);
  });
}

/** Notes which record is on the screen, and its state after changes of mode, step or zoom. */
export function writeView(puzzle: string, key: string, state: string): Promise<void> {
  return boardDatabase.write((boards) => {
    boards.put(state, ["view", key]);
    boards.put(key, ["shown", puzzle]);
  });
}

/** The key of the record that any tab showed last for a puzzle, if that can be read. */
export function lastShown(puzzle: string): Promise<string | undefined> {
  return boardDatabase.get<string>(["shown", puzzle]).catch(() => undefined);
}

export function writeName({ id }: Version, name: string): Promise<unknown> {
  return boardDatabase.write((boards) => boards.put(name, ["name", id]));
}

export function writeDeleted(board: Version, deleted: boolean): Promise<unknown> {
  const key = ["deleted", recordKey(board)];
  return boardDatabase.write((boards) => (deleted ? boards.put(true, key) : boards.delete(key)));
}

export async function eraseBoards(versions: Version[]): Promise<void> {
  await boardDatabase.write((boards) => {
    for (const version of versions) remove(boards, version);
  });
  await sweepSnapshots();
}

/** Erases only the boards that are still under Deleted, since another tab may have put some back. */
export async function eraseDeletedBoards(versions: Version[]): Promise<void> {
  await boardDatabase.write(async (boards) => {
    const deleted = await groupIn(boards, "deleted");
    for (const version of versions) if (deleted.has(recordKey(version))) remove(boards, version);
  });
  await sweepSnapshots();
}

function remove(boards: IDBObjectStore, version: Version): void {
  const key = recordKey(version);
  boards.delete(key);
  for (const part of PARTS) boards.delete([part, key]);
}
