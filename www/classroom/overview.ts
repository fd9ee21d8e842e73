// The first screen: the teacher's activities, and the ways to get another.

import { html, nothing, type TemplateResult } from "lit";
import { codesIn } from "../activity/hand-in.js";
import { READY, type ReadyActivity } from "../content/activities.js";
import { button, filePicker } from "../element/view/view.js";
import type { Activity, SavedActivity } from "../site/activities/format.js";
import { Archive, isArchive } from "../site/library/backup-file.js";
import { language, say, sayPlainly } from "../site/page-language.js";
import { readActivity } from "./read-activity.js";
import { makeActivity } from "./recipes.js";
import { type Page, reasonOf, type Screen, titleOf } from "./screen.js";

export class Overview implements Screen {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  render(): TemplateResult {
    const { all } = this.#page.collection;
    const kept = all.filter(({ deleted }) => !deleted);
    const blank = (): unknown => this.#begin({ name: "", lang: language.code, tasks: [] });
    return html`
      <h1 tabindex="-1">${say("class-title")}</h1>
      <p class="lead">${say("class-lead")}</p>
      <div class="row">
        ${button(say("class-new"), blank, { primary: true })}
        ${filePicker(say("open-file"), (file) => this.receive([file]))}
        ${button(say("boards-download"), () => this.#backUp())}
      </div>
      <p class="aside">${say("class-open-about")}</p>
      <h2 ?hidden=${kept.length === 0}>${say("class-mine")}</h2>
      <ul class="activities">${kept.map((saved) => this.#item(saved))}</ul>
      ${this.#deleted(all.filter(({ deleted }) => deleted))}
      <h2>${say("class-ready")}</h2>
      <ul class="activities">${READY.map((ready) => this.#readyItem(ready))}</ul>`;
  }

  async receive([source]: (File | string)[]): Promise<void> {
    const { boards, collection, tell } = this.#page;
    if (!source) return;
    if (typeof source !== "string" && (await isArchive(source))) {
      tell(await new Archive(boards).restore(source));
      return collection.refresh();
    }
    const start = typeof source === "string" ? source : await source.slice(0, 1000).text();
    if (codesIn(start).length > 0) tell(say("class-hand-in-elsewhere"));
    else await this.#begin(readActivity(source));
  }

  #item(saved: SavedActivity): TemplateResult {
    const { collection, tell } = this.#page;
    const { id, time, activity } = saved;
    const name = titleOf(activity);
    const date = language.date(time);
    const duplicate = (): void => {
      const copy = collection.add({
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

  #deleted(deleted: SavedActivity[]): TemplateResult | typeof nothing {
    const { collection, tell } = this.#page;
    const erase = (): void => {
      tell();
      for (const saved of deleted) void collection.erase(saved);
    };
    const confirm = (): void =>
      tell(
        say("class-erase-warning"),
        html`${button(say("boards-keep"), () => tell())}${button(say("boards-erase"), erase)}`,
      );
    if (deleted.length === 0) return nothing;
    return html`<details class="deleted">
      <summary>${say("boards-deleted-list", { count: deleted.length })}</summary>
      ${deleted.map((saved) => html`<div class="row"><bdi>${titleOf(saved.activity)}</bdi>${button(say("boards-put-back"), () => this.#setDeleted(saved, false))}</div>`)}
      ${button(say("boards-empty"), confirm)}
    </details>`;
  }

  #setDeleted(saved: SavedActivity, deleted: boolean): void {
    this.#page.collection.save(Object.assign(saved, { deleted }));
    this.#page.tell();
  }

  async #begin(making: Activity | Promise<Activity>): Promise<void> {
    try {
      location.hash = `${this.#page.collection.add(await making).id}/tasks`;
    } catch (error) {
      this.#page.tell(say(reasonOf(error)));
    }
  }

  async #backUp(): Promise<void> {
    const { boards, collection, tell } = this.#page;
    await Promise.all([boards.refresh(), collection.refresh()]);
    const own = boards.boards.filter(({ listed, deleted }) => listed && !deleted);
    tell(await new Archive(boards).download(own, collection.all));
  }
}
