// The table of results as a file for a spreadsheet.

import writeExcelFile from "write-excel-file/universal";
import { language, say } from "../site/page-language.js";
import type { Row } from "./gradebook.js";
import { doneAmong, hintsAmong, OUTCOMES } from "./results-table.js";

type Cell = string | number | Date;

export function resultsXlsx(rows: Row[]): Promise<Blob> {
  const [head, lines] = cellsOf(rows);
  const data = [
    head.map((value) => ({ value, fontWeight: "bold" as const })),
    ...lines.map((line) =>
      line.map((value) => (value instanceof Date ? { value, format: "yyyy-mm-dd hh:mm" } : value)),
    ),
  ];
  return writeExcelFile(data, {
    columns: head.map((_, column) => ({ width: column === 0 ? 28 : 18 })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    rightToLeft: language.direction === "rtl",
    sheet: say("class-results"),
  }).toBlob();
}

export function resultsCsv(rows: Row[]): string {
  const [head, lines] = cellsOf(rows);
  const table = [head, ...lines].map((line) => `${line.map(csvCell).join(",")}\r\n`);
  // Without the byte order mark, Excel reads the file in the system's legacy encoding.
  return `\ufeff${table.join("")}`;
}

function cellsOf(rows: Row[]): [head: string[], lines: Cell[][]] {
  const numbers = [...(rows[0]?.tasks.keys() ?? [])].map((at) => at + 1);
  const head = [say("class-learner"), say("class-time"), say("class-done"), say("class-hints")];
  const perTask = numbers.flatMap((number) => [
    say("class-task", { number }),
    say("class-task-hints", { number }),
  ]);
  // The former names come last, so that the other columns are always in the same places.
  const formerNames = rows.some(({ handIn }) => handIn.formerNames.length > 0)
    ? [say("class-former-names")]
    : [];
  const lines = rows.map(({ handIn, tasks }) => [
    ...[handIn.name, wallClock(handIn.time), doneAmong(tasks), hintsAmong(tasks)],
    ...tasks.flatMap(({ outcome, work }) => [say(OUTCOMES[outcome][1]), work?.hints ?? 0]),
    ...formerNames.map(() => handIn.formerNames.join(", ")),
  ]);
  return [[...head, ...perTask, ...formerNames], lines];
}

/** A spreadsheet has no time zones, so this is the date that reads in UTC as `time` does here. */
function wallClock(time: number): Date {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000);
}

/**
 * A leading apostrophe keeps a spreadsheet from running a name as a formula. A spreadsheet that
 * splits cells at semicolons ignores the quotes, so a formula after a semicolon gets an apostrophe
 * too.
 */
function csvCell(value: Cell): string {
  if (typeof value === "number") return String(value);
  // Swedish dates, such as 2026-01-31 12:00, are the one form that every spreadsheet reads.
  if (value instanceof Date)
    return `"${value.toLocaleString("sv", { dateStyle: "short", timeStyle: "short", timeZone: "UTC" })}"`;
  return `"${value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'").replaceAll('"', '""')}"`;
}
