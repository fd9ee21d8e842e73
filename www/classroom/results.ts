// The screen that takes hand-ins, and shows who has done what.

import { html, nothing, type TemplateResult } from "lit";
import { cancelRow, closeRow } from "../dialog/dialog.js";
import { download, fileNameOf } from "../element/files.js";
import { focusText } from "../element/focus.js";
import { button, filePicker } from "../element/view/view.js";
import { type Message, message } from "../messages/message.js";
import { attributesOf, boardOf, createElement } from "../site/activities/elements.js";
import { type SavedActivity, titleOf } from "../site/activities/format.js";
import { deletedList } from "../site/dialogs/deleted-list.js";
import { PageDialog } from "../site/dialogs/page-dialog.js";
import { language, say } from "../site/page-language.js";
import { Gradebook, type Row } from "./gradebook.js";
import { askToErase, tell } from "./note.js";
import { resultsCsv, resultsXlsx } from "./results-files.js";
import { byName, OUTCOMES, resultsTable } from "./results-table.js";
import type { Screen } from "./screen.js";

export class Results implements Screen {
  readonly #saved: SavedActivity;
  readonly #gradebook: Gradebook;
  #frame = 0;

  constructor(refresh: () => void, saved: SavedActivity) {
    this.#saved = saved;
    // The page is drawn once per frame, since hundreds of hand-ins may be judged in one.
    this.#gradebook = new Gradebook(saved, () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(refresh);
    });
  }

  receive(sources: (File | string)[]): void {
    this.#gradebook.add(sources);
  }

  render(): TemplateResult {
    const { problems, notes, progress } = this.#gradebook;
    const rows = byName(this.#gradebook.rows);
    const name = fileNameOf(titleOf(this.#saved.activity));
    const saveXlsx = async (): Promise<void> => {
      const file = await resultsXlsx(rows);
      download(`${name}.xlsx`, file, file.type);
    };
    const saveCsv = (): void => download(`${name}.csv`, resultsCsv(rows), "text/csv");
    const disabled = rows.length === 0 || progress !== undefined;
    const list = (kind: string, remarks: Message[]): unknown =>
      remarks.length > 0 && !progress
        ? html`<ul class="message remarks ${kind}" tabindex="0">${remarks.map((it) => html`<li>${say(it)}</li>`)}</ul>`
        : nothing;
    return html`
      <p>${say("class-results-about")}</p>
      <div class="row">
        ${filePicker(say("class-pick-hand-ins"), (...files) => this.receive(files), true)}
        ${button(say("class-paste"), () => this.#askForCodes())}
        ${button(say("class-xlsx"), saveXlsx, { disabled })}
        ${button(say("class-csv"), saveCsv, { disabled })}
        ${progress ? html`<progress aria-label=${say("solving")} value=${progress.done} max=${progress.total}></progress>` : nothing}
      </div>
      <div role="status">${list("problem", problems)}${list("notes", notes)}</div>
      ${rows.length > 0 && !progress ? resultsTable(rows, (row, at) => this.#showWork(row, at)) : nothing}
      ${this.#removed()}
      <p class="aside">${say("class-no-exam")}</p>`;
  }

  #removed(): unknown {
    const rows = byName(this.#gradebook.removedRows);
    return deletedList(
      say("class-removed-hand-ins", { count: rows.length }),
      rows.map((row) => ({ name: row.handIn.name, putBack: () => this.#putBack(row) })),
      () => askToErase(say("class-removed-warning"), () => this.#gradebook.erase(rows)),
    );
  }

  #askForCodes(): void {
    const dialog = new PageDialog(say("class-paste"));
    const add = (): void => {
      this.receive([dialog.find<HTMLTextAreaElement>("textarea")?.value ?? ""]);
      dialog.close();
    };
    const body = html`<textarea rows="8" dir="ltr" aria-labelledby="dialog-title"></textarea>
      ${cancelRow(say, dialog.close, button(say("class-add"), add, { primary: true }))}`;
    dialog.show(() => body);
  }

  async #showWork(row: Row, at: number): Promise<void> {
    const { task, outcome, time, work = {} } = row.tasks[at] as Row["tasks"][number];
    const { name } = row.handIn;
    const { state = "{}", board = await boardOf(task) } = work;
    const attributes = { ...attributesOf(task), state, readonly: "", controls: "view" };
    const element = createElement("grid-proof", { ...attributes, value: board });
    const date = language.date(time);
    const second = message("class-task", { number: at + 1 });
    const dialog = new PageDialog(say("class-two-titles", { first: name, second }), "wide");
    const remove = (): void => {
      dialog.close();
      this.#remove(row);
    };
    const body = html`<p>${say("class-cell", { outcome: OUTCOMES[outcome][1], hints: work.hints ?? 0 })} · ${date}</p>
      <div class="trial">${element}</div>
      <p class="aside">${say("class-work-about")}</p>
      ${closeRow(say, dialog.close, button(say("class-remove-hand-in"), remove))}`;
    dialog.show(() => body);
  }

  #remove(row: Row): void {
    const [name, count] = [row.handIn.name, row.codes.length];
    this.#gradebook.setRemoved(row, true);
    tell(
      say("class-hand-in-removed", { name, count }),
      button(say("undo"), () => this.#putBack(row)),
    );
  }

  #putBack(row: Row): void {
    tell();
    this.#gradebook.setRemoved(row, false);
    // The button that had the focus is about to go.
    focusText(document.querySelector("h1"));
  }
}
