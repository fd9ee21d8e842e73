// The teacher's activities, and what was handed in for them, in IndexedDB.

import { delMany, promisifyRequest, setMany, update } from "idb-keyval";
import { openStore } from "../store.js";
import type { Activity, Task } from "./format.js";

const VERSION = 1;

export interface SavedActivity {
  id: string;
  /** Differs for each version, so that no tab overwrites one that it has not seen. */
  stamp: string;
  time: number;
  deleted: boolean;
  activity: Activity;
  /** Tasks that were removed or changed, the latest first. They are not given out. */
  earlier?: Task[];
}

const store = openStore("gridproof-activities", "activities");
const handInsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function listActivities(): Promise<SavedActivity[]> {
  const range = IDBKeyRange.bound("", "\uffff");
  const records = await store("readonly", (it) => promisifyRequest(it.getAll(range)));
  return records.filter(({ version }) => version === VERSION);
}

/** Writes nothing, and gives false, if storage holds another version than the one it `replaces`. */
export async function writeActivity(saved: SavedActivity, replaces?: string): Promise<boolean> {
  let isWritten = false;
  const next = (old: SavedActivity | undefined): object => {
    isWritten = !old || old.stamp === replaces;
    return old && !isWritten ? old : { ...saved, version: VERSION };
  };
  await update(saved.id, (old) => next(old) as SavedActivity, store);
  return isWritten;
}

export async function eraseActivity(id: string): Promise<void> {
  await delMany([id, ...(await listHandIns(id)).map((code) => [id, code])], store);
}

/** The codes, which are the second half of their own keys. */
export async function listHandIns(id: string): Promise<string[]> {
  const keys = await store("readonly", (it) => promisifyRequest(it.getAllKeys(handInsOf(id))));
  return keys.map((key) => (key as [string, string])[1]);
}

export async function addHandIns(id: string, codes: string[]): Promise<void> {
  await setMany(
    codes.map((code) => [[id, code], true]),
    store,
  );
}

export async function eraseHandIns(id: string, codes: string[]): Promise<void> {
  await delMany(
    codes.map((code) => [id, code]),
    store,
  );
}
