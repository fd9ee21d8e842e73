// The user's own solvers, which the page Test my program edits.
//
// They lie in `localStorage`, whose writes are synchronous, so the last keystroke outlives the page.

import { randomId } from "../../engine/random-id.js";
import {
  DocumentStore,
  newDocument,
  type StoredDocument,
  type Version,
} from "../../storage/document-store.js";

const PREFIX = "gridproof/program/";
const VERSION = 1;

export interface Program extends StoredDocument {
  puzzle: string;
  code: string;
  /** As typed; empty for the size of the puzzle's statement. */
  size: string;
  lastThree: boolean;
  fewest: boolean;
  /** The inputs on which the program has failed, the latest first. */
  failed: string[];
}

export function newProgram(puzzle: string, code: string): Program {
  return { ...newDocument(), puzzle, code, size: "", lastThree: false, fewest: false, failed: [] };
}

export class ProgramStore extends DocumentStore<Program> {
  erase(program: Program): void {
    this.discard(program);
    this.enqueue(program, () => {
      localStorage.removeItem(PREFIX + program.id);
      void this.announce();
    });
    void this.flush();
  }

  /** The entries for the backup file. They include changes that storage has refused. */
  async export(): Promise<object[]> {
    await this.refresh();
    return this.all.map(({ id: _id, deleted: _deleted, ...entry }) => entry);
  }

  /** Adds an entry of the backup file as another version, and returns whether it was missing. Throws if it is damaged. */
  import(entry: Partial<Program> | null): boolean {
    const program = checked({ ...entry, id: randomId() });
    if (!program) throw new Error("This is no program.");
    const { stamp, time, puzzle, code } = program;
    if (this.all.some((it) => it.puzzle === puzzle && it.code === code)) return false;
    this.save(program, stamp || randomId(), time);
    return true;
  }

  /** An unchanged program stays the same object, so that the page can hold on to it. */
  protected async readAll(): Promise<Program[]> {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => {
      const stored = read(key);
      const known = stored && this.find(stored.id);
      return (known?.stamp === stored?.stamp ? known : stored) ?? [];
    });
  }

  protected async write(program: Program, replaces: Version[]): Promise<boolean> {
    const old = read(PREFIX + program.id);
    if (old && ![program, ...replaces].some(({ stamp }) => stamp === old.stamp)) return false;
    localStorage.setItem(PREFIX + program.id, JSON.stringify({ version: VERSION, ...program }));
    return true;
  }

  /** Versions of a program go by their times. */
  protected renameCopy(): void {}
}

export const myPrograms = new ProgramStore("gridproof.programs");

/** Returns nothing for a record that is missing, damaged or of a later version. */
function read(key: string): Program | undefined {
  const text = localStorage.getItem(key);
  try {
    const record = JSON.parse(text ?? "");
    return record.version === VERSION ? checked(record) : undefined;
  } catch {
    return undefined;
  }
}

function checked(fields: Partial<Program>): Program | undefined {
  const { id, stamp, time, puzzle, code, size, lastThree, fewest, failed } = fields;
  if (typeof id !== "string" || typeof puzzle !== "string" || typeof code !== "string")
    return undefined;
  return {
    ...{ id, puzzle, code, stamp: String(stamp ?? ""), deleted: false },
    time: new Date(time ?? 0).getTime() || Date.now(),
    size: String(size ?? ""),
    lastThree: Boolean(lastThree),
    fewest: Boolean(fewest),
    failed: Array.isArray(failed) ? failed.map(String) : [],
  };
}
