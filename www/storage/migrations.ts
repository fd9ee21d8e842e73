// Reads what earlier versions of gridproof stored. Storage itself changes only at the next edit.
//
// tests/source/migrations.test.js has a literal sample of each of these.

import { hasMoves, type Work, type Works } from "./work.js";

/** A board's record in IndexedDB, in the current version. */
export interface BoardRecord {
  /** The record's key, `ID@STAMP`. In version 1 it has no stamp. */
  id: string;
  puzzle: string;
  name: string;
  time: number;
  /** The JSON of the board's state: its mode, marks, goal and so on. */
  state: string;
  /** False for an untouched example, link or blank board, which is stored only for a reload. */
  listed: boolean;
  /** The key of a large snapshot that later records use too. A small snapshot is the record's own. */
  shared?: string;
}

export const BOARD_RECORD_VERSION = 2;

export type AnyBoardRecord =
  | ({ version: 1; name?: string; size: string } & Omit<BoardRecord, "name" | "listed">)
  | ({ version: typeof BOARD_RECORD_VERSION } & BoardRecord);

/** Returns nothing for a later version. `nameFor` names a board by its size, such as "8×8". */
export function upgradeBoardRecord(
  stored: AnyBoardRecord,
  nameFor: (size: string) => string,
): BoardRecord | undefined {
  if (stored.version !== 1) return stored.version === BOARD_RECORD_VERSION ? stored : undefined;
  const { id, puzzle, time, state, name = nameFor(stored.size) } = stored;
  // A board that version 1 marked as untouched may be the only copy of older work, so all are listed.
  return { id, puzzle, time, state, name, listed: true };
}

/** A course system's students once had no `course` field, and were known by the form of their ids. */
export function courseStatusFromId(learnerId: string): "sent" | undefined {
  return /^course-\w+$/.test(learnerId) ? "sent" : undefined;
}

/** Suspend data of version 1, and hand-ins made from it, left out large boards without `missing`. */
export function mayLackMoves(work: Work): boolean {
  return Boolean(work.done) && !hasMoves(work);
}

/**
 * Fills in the boards that suspend data of version 1 had no room for. The browser then kept all of a
 * student's attempts in one record, so nothing else may be taken from `inBrowser`.
 */
export function upgradeSuspendedWorks(suspended: Works, inBrowser: Works): Works {
  const entries = Object.entries(suspended).map(([key, work]) => {
    const { board, state, done } = inBrowser[key] ?? {};
    return [key, hasMoves(work) || done !== work.done ? work : { ...work, board, state }];
  });
  return Object.fromEntries(entries);
}
