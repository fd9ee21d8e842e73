// The activities' part of the file that holds all of a user's work.

import { randomId } from "../../engine/random-id.js";
import { addHandIns, listActivities, listHandIns, writeActivity } from "./database.js";
import { type Activity, checkedActivity } from "./format.js";

interface Entry extends Activity {
  /** Differs for each version of each activity, so that none is brought back twice. */
  stamp: string;
  time: number;
  handIns: string[];
}

export async function exportActivities(): Promise<Entry[]> {
  const kept = (await listActivities()).filter(({ deleted }) => !deleted);
  const entries = kept.map(async ({ id, stamp, time, activity }) => ({
    ...{ stamp, time, ...activity },
    handIns: await listHandIns(id),
  }));
  return Promise.all(entries);
}

/** Adds what is missing here, and changes nothing else. Gives the number of activities that came back. */
export async function importActivities(
  entries: unknown,
  onUnreadable: (name: string) => void,
): Promise<number> {
  let added = 0;
  for (const entry of Array.isArray(entries) ? entries : []) {
    try {
      if (await importOne(entry)) added++;
    } catch {
      onUnreadable(String(entry?.name ?? "?"));
    }
  }
  return added;
}

async function importOne(entry: Entry): Promise<boolean> {
  const [activity, stamp] = [checkedActivity(entry), String(entry.stamp)];
  const twin = (await listActivities()).find((it) => it.stamp === stamp);
  const [id, isMissing] = [twin?.id ?? randomId(), !twin || twin.deleted];
  const time = new Date(entry.time).getTime() || Date.now();
  if (isMissing) await writeActivity({ ...twin, id, stamp, time, deleted: false, activity }, stamp);
  await addHandIns(id, Array.from(entry.handIns ?? [], String));
  return isMissing;
}
