// One stored version of one board, and the migration from the earlier format.

import { randomId } from "../../engine/random-id.js";
import { sayPlainly } from "../page-language.js";

export const VERSION = 2;

export interface StoredRecord {
  /** `board@stamp`. The board stays through edits, and the stamp is new for each. */
  id: string;
  puzzle: string;
  name: string;
  /** When the user last changed it. */
  time: number;
  state: string;
  /** False for an example, a link's board or a blank one, which is kept only for a reload. */
  listed: boolean;
  /** The key of a large snapshot, which later records use too. A small one is the record's own. */
  shared?: string;
}

/** Its id is a board with no stamp. */
interface Version1 extends Omit<StoredRecord, "name" | "listed" | "shared"> {
  version: 1;
  name?: string;
  /** Such as "8×8". */
  size: string;
}

/** Gives nothing for a record of a later version, which is left alone. */
export function upgrade(
  stored: Version1 | (StoredRecord & { version: typeof VERSION }),
): StoredRecord | undefined {
  const { id, puzzle, time, state } = stored;
  switch (stored.version) {
    case 1:
      // One that it called untouched may be the only copy left of older work, so all are listed.
      return {
        id,
        puzzle,
        time,
        state,
        name: stored.name ?? sayPlainly("boards-unnamed", { size: stored.size }),
        listed: true,
      };
    case VERSION:
      return {
        id,
        puzzle,
        time,
        state,
        name: stored.name,
        listed: stored.listed,
        shared: stored.shared,
      };
  }
}

export function boardOf(id: string): string {
  return id.replace(/@.*/, "");
}

export function stampOf(id: string): string {
  return id.replace(/.*@/, "");
}

export function newId(board = randomId(), stamp = randomId()): string {
  return `${board}@${stamp}`;
}
