// The table of learners by tasks: on the screen, and as CSV.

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
  unseen: ["·", message("class-unseen")],
  absent: ["–", message("class-absent")],
};

export function byName(rows: Row[]): Row[] {
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  return rows.sort((a, b) => compare(a.handIn.name, b.handIn.name));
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
    <th scope="row"><bdi>${row.handIn.name}</bdi></th>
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
  <p class="aside key">${Object.values(OUTCOMES).map(([sign, meaning]) => html`<span><b>${sign}</b> ${say(meaning)}</span>`)}
    <span><b><sup>2</sup></b> ${say("class-hints")}</span></p>`;
}

export function resultsCsv(rows: Row[]): string {
  const numbers = [...(rows[0]?.tasks.keys() ?? [])].map((at) => at + 1);
  const head = [say("class-learner"), say("class-time"), say("class-done"), say("class-hints")];
  const perTask = numbers.flatMap((number) => [
    say("class-task", { number }),
    say("class-task-hints", { number }),
  ]);
  const lines = rows.map(({ handIn, tasks }) => [
    ...[handIn.name, localTime(handIn.time), doneAmong(tasks), hintsAmong(tasks)],
    ...tasks.flatMap(({ outcome, work }) => [say(OUTCOMES[outcome][1]), work?.hints ?? 0]),
  ]);
  const table = [[...head, ...perTask], ...lines].map(
    (line) => `${line.map(csvCell).join(",")}\r\n`,
  );
  // Without the mark, Excel reads the file in the system's old encoding.
  return `\ufeff${table.join("")}`;
}

/**
 * The apostrophe keeps a spreadsheet from running a name as a formula. One that parts cells at
 * semicolons ignores our quotes there, so a formula after a semicolon gets one too.
 */
function csvCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'").replaceAll('"', '""')}"`;
}

/** In the one form that every spreadsheet reads as a date. */
function localTime(time: number): string {
  return new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

function doneAmong(tasks: Judged[]): number {
  return tasks.filter(({ outcome }) => outcome === "done").length;
}

function hintsAmong(tasks: Judged[]): number {
  return tasks.reduce((sum, { work }) => sum + (work?.hints ?? 0), 0);
}

/** Tab alone would take long through thousands of cells. */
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
