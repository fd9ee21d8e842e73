// The teacher's activities, which the Activities page lists.

import { DocumentStore, newDocument, type Version } from "../../storage/document-store.js";
import { type Activity, type SavedActivity, titleOf } from "../activities/format.js";
import { sayPlainly } from "../page-language.js";
import { eraseActivity, keepPending, listActivities, writeActivity } from "./activity-database.js";

export class ActivityStore extends DocumentStore<SavedActivity> {
  add(activity: Activity): SavedActivity {
    const saved = { ...newDocument(), activity };
    this.save(saved);
    return saved;
  }

  erase(saved: SavedActivity): void {
    const stamps = stampsOf(this.discard(saved));
    this.enqueue(saved, async () => {
      await eraseActivity(saved.id, stamps);
      void this.announce();
    });
    void this.flush();
  }

  /** An unchanged activity stays the same object, so that an editor can hold on to it. */
  protected async readAll(): Promise<SavedActivity[]> {
    return (await listActivities()).map((record) => {
      const known = this.find(record.id);
      return known?.stamp === record.stamp && known.deleted === record.deleted ? known : record;
    });
  }

  protected write(saved: SavedActivity, replaces: Version[]): Promise<boolean> {
    return writeActivity({ saved: { ...saved }, replaces: stampsOf(replaces) });
  }

  protected renameCopy({ activity }: SavedActivity): void {
    activity.name = sayPlainly("boards-copy-name", { name: titleOf(activity) });
  }

  protected override keepThroughUnload(saved: SavedActivity, replaces: Version[]): boolean {
    return keepPending({ saved, replaces: stampsOf(replaces) });
  }
}

export const myActivities = new ActivityStore("gridproof.activities");

function stampsOf(versions: Version[]): string[] {
  return versions.map(({ stamp }) => stamp);
}
