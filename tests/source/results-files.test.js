// The table of results as a file for a spreadsheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { site } from "./site.js";

process.env.TZ = "Europe/Berlin";

const handIn = { name: "=1+1; <b>\u0001Ä", formerNames: [], time: Date.UTC(2026, 0, 1, 11) };
const rows = [{ handIn, tasks: ["done", "done", "unseen"].map((outcome) => ({ outcome })) }];

test("the Excel file has names as text, and the local time", async () => {
  const parts = unzipSync(new Uint8Array(await (await site.resultsXlsx(rows)).arrayBuffer()));
  const xml = (name) => strFromU8(parts[`xl/${name}.xml`]);
  const strings = [...xml("sharedStrings").matchAll(/<t\b[^>]*>(.*?)<\/t>/g)].map(([, it]) => it);
  const [, row] = xml("worksheets/sheet1").match(/<row.*?<\/row>/g);
  const cells = [...row.matchAll(/<c ([^>]*)><v>(.*?)<\/v>/g)].map(([, attributes, value]) =>
    attributes.includes('t="s"') ? strings[value] : Number(value),
  );
  // Excel counts days from 1900, so this is noon on January 1, 2026.
  assert.deepEqual(cells, ["=1+1; &lt;b&gt;Ä", 46023.5, 2, 0, "Done", 0, "Done", 0, "Not seen", 0]);
});

test("the CSV file disarms a formula, and has the local time", () => {
  assert.match(site.resultsCsv(rows), /\r\n"'=1\+1; [^"]*","2026-01-01 12:00",2,0,"Done"/);
});
