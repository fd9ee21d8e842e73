// An author's controls for given colors, in Edit.

import { html, nothing, type TemplateResult } from "lit";
import { palette } from "./palette.js";
import { makesPuzzles } from "./try-it.js";
import { button, checkbox, type View } from "./view.js";

export function givingPanel(view: View): TemplateResult | typeof nothing {
  const { model, say } = view;
  const { giving } = model.status.edit;
  if (!giving) return nothing;
  const isOffered = view.offers("tools") && makesPuzzles(view);
  const clear = button(say("given-clear"), () => model.send("clearGivens"), {
    disabled: !giving.outlook,
  });
  return html`
    ${isOffered ? checkbox(say("given-switch"), giving.on, (on) => model.send({ giving: on })) : nothing}
    ${giving.on ? html`${palette(view, clear)}<p class="selection">${say("given-advice")}</p>` : nothing}
    ${giving.outlook ? html`<p class="outlook">${say(giving.outlook)}</p>` : nothing}`;
}
