// The table of results on the screen, with a row per learner and a column per task.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { type Message, message } from "../messages/message.js";
import { language, say } from "../site/page-language.js";
import type { Row } from "./gradebook.js";
import type { Judged, Outcome } from "./judge.js";

export const OUTCOMES: Record<Outcome, [sign: string, meaning: Message]> = {
  done: ["✓", message("class-done")],
  open: ["○", message("class-open")],
  revealed: ["!", message("class-revealed")],
  missing: ["?", message("class-missing")],
  unseen: ["·", message("class-unseen")],
  absent: ["–", message("class-absent")],
};

export function byName(rows: Row[]): Row[] {
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  return [...rows].sort((a, b) => compare(a.handIn.name, b.handIn.name));
}

export function resultsTable(rows: Row[], show: (row: Row, at: number) => unknown): TemplateResult {
  const places = [...(rows[0]?.tasks.keys() ?? [])];
  const doneAt = (at: number): number => doneAmong(rows.flatMap(({ tasks }) => tasks[at] ?? []));
  const cell = (row: Row, { outcome, work }: Judged, at: number): TemplateResult => {
    const [sign, meaning] = OUTCOMES[outcome];
    const label = say("class-cell", { outcome: meaning, hints: work?.hints ?? 0 });
    return html`<td data-outcome=${outcome}><button type="button" aria-label=${label} title=${label} @click=${() => show(row, at)}>${sign}${work?.hints ? html`<sup>${work.hints}</sup>` : nothing}</button></td>`;
  };
  const line = (row: Row): TemplateResult => html`<tr>
    <th scope="row"><bdi>${row.handIn.name}</bdi>${row.handIn.formerNames.length > 0 ? html` <small>${say("hand-in-former-names", { names: row.handIn.formerNames })}</small>` : nothing}</th>
    <td>${doneAmong(row.tasks)}</td><td>${hintsAmong(row.tasks)}</td>
    ${row.tasks.map((judged, at) => cell(row, judged, at))}
  </tr>`;
  return html`<div class="scrolls" role="region" aria-label=${say("class-results")} tabindex="0"><table class="results" @keydown=${moveFocus}>
    <thead><tr>
      <th scope="col">${say("class-learner")}</th><th scope="col">${say("class-done")}</th><th scope="col">${say("class-hints")}</th>
      ${places.map((at) => html`<th scope="col" aria-label=${say("class-task", { number: at + 1 })}>${at + 1}</th>`)}
    </tr></thead>
    <tbody>${repeat(
      rows,
      (row) => row,
      (row) => guard([row, language], () => line(row)),
    )}</tbody>
    <tfoot><tr><th scope="row" colspan="3">${say("class-done-by", { count: rows.length })}</th>${places.map((at) => html`<td>${doneAt(at)}</td>`)}</tr></tfoot>
  </table></div>
  <p class="aside signs">${Object.values(OUTCOMES).map(([sign, meaning]) => html`<span><b>${sign}</b> ${say(meaning)}</span>`)}
    <span><b>²</b> ${say("class-hints")}</span></p>`;
}

export function doneAmong(tasks: Judged[]): number {
  return tasks.filter(({ outcome }) => outcome === "done").length;
}

export function hintsAmong(tasks: Judged[]): number {
  return tasks.reduce((sum, { work }) => sum + (work?.hints ?? 0), 0);
}

/** Lets the arrow keys move between cells, since Tab alone would be slow through thousands of them. */
function moveFocus(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest("td");
  const row = cell?.parentElement as HTMLTableRowElement | undefined;
  const forward = language.direction === "rtl" ? -1 : 1;
  const steps: Record<string, [number, number] | undefined> = {
    ArrowRight: [forward, 0],
    ArrowLeft: [-forward, 0],
    ArrowDown: [0, 1],
    ArrowUp: [0, -1],
  };
  const step = steps[event.key];
  if (!cell || !row || !step) return;
  event.preventDefault();
  const { rows } = event.currentTarget as HTMLTableElement;
  rows[row.rowIndex + step[1]]?.cells[cell.cellIndex + step[0]]?.querySelector("button")?.focus();
}
