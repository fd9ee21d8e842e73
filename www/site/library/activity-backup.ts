// The activities' part of the file that holds all of a user's work.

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

/**
 * Adds what is missing here, and changes nothing else. Gives the number of activities that came back.
 * `onNamesake` hears by how long an added one is older than the latest of that name.
 */
export async function importActivities(
  entries: unknown,
  onUnreadable: (name: string) => void,
  onNamesake: (name: string, age: number) => void,
): Promise<number> {
  let added = 0;
  const own = await currentActivities().catch(() => []);
  for (const entry of Array.isArray(entries) ? entries : []) {
    try {
      if (!(await importOne(entry))) continue;
      added++;
      const times = own.filter((it) => it.activity.name === entry.name).map(({ time }) => time);
      if (times.length > 0)
        onNamesake(entry.name, Math.max(...times) - new Date(entry.time).getTime());
    } catch {
      onUnreadable(String(entry?.name ?? "?"));
    }
  }
  return added;
}

async function importOne(entry: Entry): Promise<boolean> {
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
