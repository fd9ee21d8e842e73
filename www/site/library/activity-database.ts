// The teacher's activities, and what was handed in for them, in IndexedDB.

import { delMany, promisifyRequest, setMany, update } from "idb-keyval";
import { openStore } from "../../storage/database.js";
import type { Change, SavedActivity } from "../activities/format.js";
import { stashedChanges, unstash } from "../activities/stash.js";

const VERSION = 1;

const store = openStore("gridproof-activities", "activities");
const handInsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** With the changes that a page left behind when it was closed. */
export async function listActivities(): Promise<SavedActivity[]> {
  const refused: SavedActivity[] = [];
  for (const change of stashedChanges())
    await replay(change).catch(() => refused.push(change.saved));
  const range = IDBKeyRange.bound("", "\uffff");
  const records = await store("readonly", (it) => promisifyRequest(it.getAll(range)));
  const isCurrent = ({ id, version }: { id: string; version: number }): boolean =>
    version === VERSION && !refused.some((it) => it.id === id);
  return [...records.filter(isCurrent), ...refused];
}

/** Writes nothing, and gives false, if storage holds none of the versions that it `replaces`. */
export async function writeActivity({ saved, replaces }: Change): Promise<boolean> {
  let isWritten = false;
  const next = (old: SavedActivity | undefined): object => {
    isWritten = !old || old.stamp === saved.stamp || replaces.includes(old.stamp);
    return old && !isWritten ? old : { ...saved, version: VERSION };
  };
  await update(saved.id, (old) => next(old) as SavedActivity, store);
  return isWritten;
}

/** Where another tab has changed the activity too, the change becomes a copy. */
async function replay(change: Change): Promise<void> {
  const { saved } = change;
  if (!(await writeActivity(change)))
    await writeActivity({ saved: { ...saved, id: saved.stamp }, replaces: [] });
  unstash(change);
}

export async function eraseActivity(id: string): Promise<void> {
  const codes = [...(await listHandIns(id)), ...(await listHandIns(id, true))];
  await delMany([id, ...codes.map((code) => [id, code])], store);
}

/** The codes of those that count, or else of those that were removed. A code is half of its own key. */
export async function listHandIns(id: string, areRemoved = false): Promise<string[]> {
  const [keys, counts] = await store("readonly", (it) =>
    Promise.all([
      promisifyRequest(it.getAllKeys(handInsOf(id))),
      promisifyRequest(it.getAll(handInsOf(id))),
    ]),
  );
  return keys
    .filter((_, at) => counts[at] !== areRemoved)
    .map((key) => (key as [string, string])[1]);
}

export async function writeHandIns(id: string, codes: string[], areRemoved = false): Promise<void> {
  await setMany(
    codes.map((code) => [[id, code], !areRemoved]),
    store,
  );
}

export async function eraseHandIns(id: string, codes: string[]): Promise<void> {
  await delMany(
    codes.map((code) => [id, code]),
    store,
  );
}
