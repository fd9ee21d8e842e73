// Writes and reads the activities in the backup file.

import { randomId } from "../../engine/random-id.js";
import {
  type Activity,
  checkedActivity,
  checkedTask,
  type SavedActivity,
  type Task,
} from "../activities/format.js";
import { listHandIns, writeActivity, writeHandIns } from "./activity-database.js";
import { myActivities } from "./activity-store.js";

interface Entry extends Activity {
  /** Differs for each version of each activity, so that none is brought back twice. */
  stamp: string;
  time: number;
  handIns: string[];
  earlier?: Task[];
}

/** Includes changes that storage has refused. Throws if anything can't be read. */
export async function exportActivities(): Promise<Entry[]> {
  const kept = (await currentActivities()).filter(({ deleted }) => !deleted);
  const entries = kept.map(async ({ id, stamp, time, activity, earlier }) => ({
    ...{ stamp, time, ...activity, earlier },
    handIns: await listHandIns(id),
  }));
  return Promise.all(entries);
}

/** Adds an activity with its hand-ins, and returns whether it was missing. Throws if that fails. */
export async function importActivity(entry: Entry): Promise<boolean> {
  const [activity, stamp] = [checkedActivity(entry), String(entry.stamp)];
  const twin = (await currentActivities()).find((it) => it.stamp === stamp);
  const [id, isMissing] = [twin?.id ?? randomId(), !twin || twin.deleted];
  const time = new Date(entry.time).getTime() || Date.now();
  const earlier = twin?.earlier ?? Array.from(entry.earlier ?? [], checkedTask);
  const saved = { id, stamp, time, deleted: false, activity, earlier };
  if (isMissing) await myActivities.announce(writeActivity({ saved, replaces: [] }));
  await writeHandIns(id, Array.from(entry.handIns ?? [], String));
  return isMissing;
}

async function currentActivities(): Promise<SavedActivity[]> {
  await myActivities.refresh();
  if (!myActivities.isListed) throw new Error("The activities can't be read.");
  return myActivities.all;
}
