// The folded list in which deleted boards, activities or hand-ins wait to be put back or erased.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../element/view/view.js";
import { say } from "../page-language.js";

export function deletedList(
  summary: string,
  items: { name: string; putBack: () => unknown }[],
  onEmpty: () => unknown,
): TemplateResult | typeof nothing {
  if (items.length === 0) return nothing;
  return html`<details class="deleted">
    <summary>${summary}</summary>
    ${items.map(({ name, putBack }) => html`<div class="row"><bdi>${name}</bdi>${button(say("boards-put-back"), putBack, { shifts: true })}</div>`)}
    ${button(say("boards-empty"), onEmpty)}
  </details>`;
}
