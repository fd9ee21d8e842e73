// How the teacher's activities and their hand-ins are laid out in IndexedDB.
//
// Writing an activity takes a read first, so a reload can cut the write off. A page that closes
// therefore leaves its pending changes in `localStorage`, and the next page writes them.

import { promisifyRequest } from "idb-keyval";
import { Database, groupIn, groupRange, recordsIn } from "../../storage/database.js";
import { withStorage } from "../../storage/web-store.js";
import type { SavedActivity } from "../activities/format.js";

const VERSION = 1;
const PENDING_PREFIX = "gridproof/unsaved-activity/1/";

export interface Change {
  saved: SavedActivity;
  /** The stamps of the versions that `saved` was made from. */
  replaces: string[];
}

const database = new Database("gridproof-activities", "activities");

/** First writes the changes that closed pages have left. One that can't be written is listed anyway. */
export async function listActivities(): Promise<SavedActivity[]> {
  const unwritten: SavedActivity[] = [];
  for (const change of pendingChanges())
    await writePending(change).catch(() => unwritten.push(change.saved));
  const records = await database.read(recordsIn<SavedActivity & { version: number }>);
  const current = records.filter(
    ({ id, version }) => version === VERSION && !unwritten.some((it) => it.id === id),
  );
  return [...current, ...unwritten];
}

/** Writes nothing and returns false if storage holds a version that the change was not made from. */
export async function writeActivity({ saved, replaces }: Change): Promise<boolean> {
  const isWritten = await database.write(async (activities) => {
    const old = await promisifyRequest<SavedActivity | undefined>(activities.get(saved.id));
    if (old && old.stamp !== saved.stamp && !replaces.includes(old.stamp)) return false;
    activities.put({ ...saved, version: VERSION }, saved.id);
    return true;
  });
  if (isWritten) forgetPending([saved.stamp, ...replaces]);
  return isWritten;
}

/** Erases an activity with its hand-ins, and the pending changes of its `stamps`. */
export function eraseActivity(id: string, stamps: string[]): Promise<void> {
  forgetPending(stamps);
  return database.write((activities) => {
    activities.delete(id);
    activities.delete(groupRange(id));
  });
}

/** Leaves a change for the next page to write. Returns whether there was room for it. */
export function keepPending(change: Change): boolean {
  const keep = (storage: Storage): boolean => {
    storage.setItem(PENDING_PREFIX + change.saved.stamp, JSON.stringify(change));
    return true;
  };
  return withStorage("localStorage", keep) ?? false;
}

function forgetPending(stamps: string[]): void {
  for (const stamp of stamps)
    withStorage("localStorage", (it) => it.removeItem(PENDING_PREFIX + stamp));
}

/** The changes that closed pages have left, the oldest first. */
function pendingChanges(): Change[] {
  const read = (storage: Storage): Change[] =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PENDING_PREFIX))
      .map((key): Change => JSON.parse(storage[key]))
      .sort((a, b) => a.saved.time - b.saved.time);
  return withStorage("localStorage", read) ?? [];
}

/** If another tab has changed the activity too, the change becomes a copy. */
async function writePending({ saved, replaces }: Change): Promise<void> {
  if (!(await writeActivity({ saved, replaces })))
    await writeActivity({ saved: { ...saved, id: saved.stamp }, replaces });
}

/** The codes of an activity's hand-ins: those that count, or else those that `areRemoved`. */
export async function listHandIns(id: string, areRemoved = false): Promise<string[]> {
  const counts = await database.read((activities) => groupIn<boolean>(activities, id));
  return [...counts.keys()].filter((code) => counts.get(code) !== areRemoved);
}

export function writeHandIns(id: string, codes: string[], areRemoved = false): Promise<void> {
  return database.write((activities) => {
    for (const code of codes) activities.put(!areRemoved, [id, code]);
  });
}

export function eraseHandIns(id: string, codes: string[]): Promise<void> {
  return database.write((activities) => {
    for (const code of codes) activities.delete([id, code]);
  });
}
