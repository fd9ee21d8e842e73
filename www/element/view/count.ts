// The number of best answers, as one of the facts, and the buttons that page through them.

import { html, nothing, type TemplateResult } from "lit";
import type { CountStatus } from "../../../build/wasm/glue.js";
import type { View } from "./view.js";

/** A number with more digits shows only how many it has, until the user expands it. */
const MOST_DIGITS = 24;

export function countFact(view: View): TemplateResult | typeof nothing {
  const { headline, count } = view.model.status.answer;
  if (!headline || !count) return nothing;
  return html`<div class="solutions"><dt>${view.say("count-fact")}</dt> <dd>${value(view, count)}</dd>${pager(view, count)}</div>`;
}

function value({ say, language }: View, { count, error }: CountStatus): unknown {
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
  return html`<dd class="pager">
    ${arrow(say("count-previous"), "‹", false, rank > 0)}
    <span>${say("count-place", { place: rank + 1 })}</span>
    ${arrow(say("count-next"), "›", true, hasNext)}
  </dd>`;
}
