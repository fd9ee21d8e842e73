// The first screen of the Activities page: the teacher's activities, and the ways to add one.

import { html, type TemplateResult } from "lit";
import { codesIn } from "../activity/hand-in.js";
import { READY, type ReadyActivity } from "../content/activities.js";
import { button, filePicker } from "../element/view/view.js";
import { type Activity, type SavedActivity, titleOf } from "../site/activities/format.js";
import { deletedList } from "../site/dialogs/deleted-list.js";
import { myActivities } from "../site/library/activity-store.js";
import { downloadBackup, isBackupFile, restoreBackup } from "../site/library/backup-file.js";
import { language, say, sayPlainly } from "../site/page-language.js";
import { askToErase, tell, tellFailure } from "./note.js";
import { readActivity } from "./read-activity.js";
import { makeActivity } from "./recipes.js";
import type { Screen } from "./screen.js";

export class Overview implements Screen {
  render(): TemplateResult {
    const { all } = myActivities;
    const kept = all.filter(({ deleted }) => !deleted);
    const blank = (): unknown => this.#begin({ name: "", lang: language.code, tasks: [] });
    return html`
      <h1 tabindex="-1">${say("class-title")}</h1>
      <p class="lead">${say("class-lead")}</p>
      <div class="row">
        ${button(say("class-new"), blank, { primary: true })}
        ${filePicker(say("open-file"), (file) => this.receive([file]))}
        ${button(say("boards-download"), () => downloadBackup().then(tell))}
      </div>
      <p class="aside">${say("class-open-about")}</p>
      <h2 ?hidden=${kept.length === 0}>${say("class-mine")}</h2>
      <ul class="activities">${kept.map((saved) => this.#item(saved))}</ul>
      ${this.#deleted(all.filter(({ deleted }) => deleted))}
      <h2>${say("class-ready")}</h2>
      <ul class="activities">${READY.map((ready) => this.#readyItem(ready))}</ul>`;
  }

  async receive([source]: (File | string)[]): Promise<void> {
    if (!source) return;
    if (typeof source !== "string" && (await isBackupFile(source)))
      return tell(await restoreBackup(source));
    const start = typeof source === "string" ? source : await source.slice(0, 1000).text();
    if (codesIn(start).length > 0) tell(say("class-hand-in-elsewhere"));
    else await this.#begin(readActivity(source));
  }

  #item(saved: SavedActivity): TemplateResult {
    const { id, time, activity } = saved;
    const name = titleOf(activity);
    const date = language.date(time);
    const duplicate = (): void => {
      const copy = myActivities.add({
        ...structuredClone(activity),
        name: sayPlainly("boards-copy-name", { name }),
      });
      tell(say("boards-made", { name: copy.activity.name }));
    };
    const remove = (): void => {
      this.#setDeleted(saved, true);
      tell(
        say("boards-deleted", { name }),
        button(say("undo"), () => this.#setDeleted(saved, false)),
      );
    };
    return html`<li>
      <div><h3><a href="#${id}/tasks"><bdi>${name}</bdi></a></h3><p>${say("class-tasks-count", { count: activity.tasks.length })} · ${date}</p></div>
      <div class="row" role="group" aria-label=${name}>
        <a class="button" href="#${id}/results">${say("class-results")}</a>
        ${button(say("boards-duplicate"), duplicate, { shifts: true })}
        ${button(say("boards-delete"), remove, { shifts: true })}
      </div>
    </li>`;
  }

  #readyItem(ready: ReadyActivity): TemplateResult {
    const use = (): unknown => this.#begin(makeActivity(ready, language));
    return html`<li>
      <div><h3>${say(ready.title)}</h3><p>${say("class-tasks-count", { count: ready.tasks.length })} · ${say(ready.about)}</p></div>
      <div class="row" role="group" aria-label=${say(ready.title)}>${button(say("class-use"), use)}</div>
    </li>`;
  }

  #deleted(deleted: SavedActivity[]): unknown {
    const erase = (): void => {
      for (const saved of deleted) myActivities.erase(saved);
    };
    return deletedList(
      say("boards-deleted-list", { count: deleted.length }),
      deleted.map((it) => ({
        name: titleOf(it.activity),
        putBack: () => this.#setDeleted(it, false),
      })),
      () => askToErase(say("class-erase-warning"), erase),
    );
  }

  #setDeleted(saved: SavedActivity, deleted: boolean): void {
    myActivities.save(Object.assign(saved, { deleted }));
    tell();
  }

  async #begin(making: Activity | Promise<Activity>): Promise<void> {
    try {
      location.hash = `${myActivities.add(await making).id}/tasks`;
    } catch (error) {
      tellFailure(error);
    }
  }
}
