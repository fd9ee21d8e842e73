// The number of best answers, for a user who asks for it, and the buttons that page through them.

import { html, nothing, type TemplateResult } from "lit";
import type { CountStatus } from "../../../build/wasm/glue.js";
import { checkbox, type View } from "./view.js";

/** A number with more digits shows only how many it has, until the user expands it. */
const MOST_DIGITS = 24;

export function countSwitch({ model, say }: View): TemplateResult | undefined {
  const { mode, counts, answer } = model.status;
  if (mode !== "edit" || answer.hidden) return undefined;
  return checkbox(say("count-button"), counts, (on) => model.send({ counts: on }));
}

export function countPanel(view: View): TemplateResult {
  const { headline, count } = view.model.status.answer;
  const isUnderMore = view.isCompact && view.offers("view");
  return html`${isUnderMore ? nothing : html`<div class="counting">${countSwitch(view)}</div>`}${
    headline && count
      ? html`<div class="solutions"><dl><dt>${view.say("count-fact")}</dt> <dd>${value(view, count)}</dd></dl>${pager(view, count)}</div>${byBox(view, count)}`
      : nothing
  }`;
}

function byBox(view: View, { byBox }: CountStatus): TemplateResult | typeof nothing {
  if (byBox.length === 0) return nothing;
  const { say, language } = view;
  return html`<table class="by-box"><thead><tr><th>${say("count-box")}</th><th>${say("count-colorings")}</th></tr></thead>
    <tbody>${byBox.map((count, at) => html`<tr><td>${language.number(BigInt(at + 1))}</td><td>${value(view, { count })}</td></tr>`)}</tbody></table>`;
}

function value({ say, language }: View, { count, error }: Partial<CountStatus>): unknown {
  if (!count) return error ? say("count-missing", { error }) : say("count-waiting");
  const grouped = (digits: string): string => language.number(BigInt(digits));
  if ("formula" in count) {
    const parts = count.formula
      .replace("-", "−")
      .replace(/\d+/g, grouped)
      .split(/\^([^ ]+)/);
    return parts.map((part, at) =>
      at % 2 ? html`<span class="unseen">^</span><sup>${part}</sup>` : part,
    );
  }
  const { digits } = count;
  if (digits.length <= MOST_DIGITS) return grouped(digits);
  return html`<details><summary>${say("count-digits", { digits: digits.length })}</summary>${grouped(digits)}</details>`;
}

function pager(view: View, { rank, hasNext }: CountStatus): TemplateResult | typeof nothing {
  const { model, say } = view;
  if (typeof rank !== "number" || !view.offers("view")) return nothing;
  const arrow = (label: string, sign: string, forward: boolean, can: boolean): TemplateResult =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${!can}
      @click=${() => can && model.send({ turn: forward })}>${sign}</button>`;
  return html`<div class="pager">
    ${arrow(say("count-previous"), "‹", false, rank > 0)}
    <span>${say("count-place", { place: rank + 1 })}</span>
    ${arrow(say("count-next"), "›", true, hasNext)}
  </div>`;
}
