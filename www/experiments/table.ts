// An experiment's numbers as a table, whose answers open boards as the chart's points do.

import { html, type TemplateResult } from "lit";
import { button } from "../element/view/view.js";
import { language, say } from "../site/page-language.js";
import { isOfMaps } from "./plan.js";
import type { Run } from "./run.js";
import { type Outcome, type Tally, UNPROVEN } from "./tally.js";

export function table({ plan, tallies }: Run, open: (outcome: Outcome) => void): TemplateResult {
  const format = new Intl.NumberFormat(language.locale, { maximumFractionDigits: 2 }).format;
  const opening = (outcome: Outcome | undefined, shows: "answer" | "boards"): unknown =>
    outcome ? button(format(outcome[shows]), () => open(outcome)) : "–";
  const row = ({ count, boards, mean, proven, outcomes }: Tally): TemplateResult => html`<tr>
    <th scope="row">${format(count)}</th><td>${format(boards)}</td><td>${Number.isNaN(mean) ? "–" : format(mean)}</td>
    <td>${opening(proven[0], "answer")}</td><td>${opening(proven.at(-1), "answer")}</td>
    <td>${opening(
      outcomes.find(({ answer }) => answer === UNPROVEN),
      "boards",
    )}</td></tr>`;
  const heads = [
    isOfMaps(plan.question) ? say("experiment-countries") : say("experiment-rooks"),
    say("page-boards"),
    say("experiment-mean"),
    say("experiment-lowest"),
    say("experiment-highest"),
    say("experiment-unproven"),
  ];
  return html`<table><thead><tr>${heads.map((it) => html`<th scope="col">${it}</th>`)}</tr></thead>
    <tbody>${tallies.map(row)}</tbody></table>`;
}
