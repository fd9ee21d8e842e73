// The screen that takes hand-ins, and shows who has done what.

import { html, nothing, type TemplateResult } from "lit";
import { download, fileNameOf } from "../element/files.js";
import { button, filePicker } from "../element/view/view.js";
import { type Modal, openModal } from "../playground/modal.js";
import type { SavedActivity } from "../site/activities/database.js";
import { attributesOf, boardOf, createElement } from "../site/activities/elements.js";
import { language, say } from "../site/page-language.js";
import { Gradebook, type Row } from "./gradebook.js";
import { byName, OUTCOMES, resultsCsv, resultsTable } from "./results-table.js";
import { type Page, type Screen, titleOf } from "./screen.js";

export class Results implements Screen {
  readonly #page: Page;
  readonly #saved: SavedActivity;
  readonly #gradebook: Gradebook;
  #frame = 0;

  constructor(page: Page, saved: SavedActivity) {
    this.#page = page;
    this.#saved = saved;
    // Hundreds of hand-ins may come in one frame.
    this.#gradebook = new Gradebook(saved, () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(page.refresh);
    });
  }

  receive(sources: (File | string)[]): void {
    this.#gradebook.add(sources);
  }

  render(): TemplateResult {
    const { remarks, progress } = this.#gradebook;
    const rows = byName(this.#gradebook.rows);
    const name = `${fileNameOf(titleOf(this.#saved.activity))}.csv`;
    const save = (): void => download(name, resultsCsv(rows), "text/csv");
    return html`
      <p>${say("class-results-about")}</p>
      <div class="row">
        ${filePicker(say("class-pick-hand-ins"), (...files) => this.receive(files), true)}
        ${button(say("class-paste"), () => this.#askForCodes())}
        ${button(say("class-csv"), save, { disabled: rows.length === 0 || progress !== undefined })}
        ${progress ? html`<progress aria-label=${say("solving")} value=${progress.done} max=${progress.total}></progress>` : nothing}
      </div>
      <div role="status">${remarks.length > 0 && !progress ? html`<ul class="message remarks">${remarks.map((it) => html`<li>${say(it)}</li>`)}</ul>` : nothing}</div>
      ${rows.length > 0 && !progress ? resultsTable(rows, (row, at) => this.#showWork(row, at)) : nothing}
      <p class="aside">${say("class-no-exam")}</p>`;
  }

  #askForCodes(): void {
    const { dialogs } = this.#page;
    openModal(dialogs, say("class-paste"), ({ close }) => {
      const add = (): void => {
        this.receive([dialogs.querySelector("textarea")?.value ?? ""]);
        close();
      };
      return html`<textarea rows="8" dir="ltr" aria-labelledby="dialog-title"></textarea>
        <div class="row end">${button(say("cancel"), close)}${button(say("class-add"), add, { primary: true })}</div>`;
    });
  }

  async #showWork(row: Row, at: number): Promise<void> {
    const { task, outcome, work = {} } = row.tasks[at] as Row["tasks"][number];
    const { name, time } = row.handIn;
    const { state = "{}", board = await boardOf(task) } = work;
    const attributes = {
      ...attributesOf(task),
      state,
      value: board,
      readonly: "",
      controls: "view",
    };
    const element = createElement("grid-proof", attributes);
    const date = language.date(time);
    const body = ({ close }: Modal): TemplateResult => {
      const remove = (): void => {
        close();
        this.#remove(row);
      };
      return html`<p>${say("class-cell", { outcome: OUTCOMES[outcome][1], hints: work.hints ?? 0 })} · ${date}</p>
        <div class="trial">${element}</div>
        <p class="aside">${say("class-work-about")}</p>
        <div class="row end">${button(say("class-remove-hand-in"), remove)}${button(say("close"), close)}</div>`;
    };
    openModal(this.#page.dialogs, `${name} · ${say("class-task", { number: at + 1 })}`, body, true);
  }

  #remove(row: Row): void {
    const { tell } = this.#page;
    const undo = (): void => {
      tell();
      this.receive(row.codes);
    };
    this.#gradebook.remove(row);
    tell(say("boards-deleted", { name: row.handIn.name }), button(say("undo"), undo));
  }
}
