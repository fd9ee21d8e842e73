// An author's controls for given colors, in Edit.

import { html, nothing, type TemplateResult } from "lit";
import { makesPuzzles } from "./try-it.js";
import { button, checkbox, type View } from "./view.js";

export function givingSwitch(view: View): TemplateResult | undefined {
  const { model, say } = view;
  const { giving } = model.status.edit;
  const isOffered = model.status.mode === "edit" && view.offers("tools") && makesPuzzles(view);
  if (!giving || !isOffered) return undefined;
  return checkbox(say("given-switch"), giving.on, (on) => model.send({ giving: on }));
}

export function givingPanel({ model, say }: View): TemplateResult {
  const { on, outlook } = model.status.edit.giving ?? {};
  const controls = html`<p class="selection">${say("given-advice")}</p>
    <div class="row">
      ${button(say("given-clear"), () => model.send("clearGivens"), { disabled: !outlook })}
      ${button(say("given-done"), () => model.send({ giving: false }))}
    </div>`;
  return html`${on ? controls : nothing}${outlook ? html`<p class="outlook">${say(outlook)}</p>` : nothing}`;
}
