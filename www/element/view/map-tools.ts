// The drawing tools of a grid map. Those that paint a chosen country share one button, Paint.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Tool, Toolbox } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import { swatch } from "./palette.js";
import { button, inputOf, type View } from "./view.js";

/**
 * What is being typed in a board's Country field, and the label that came of it. Writing the label
 * back to the field would break into an input method's composition.
 */
const drafts = new WeakMap<Model, { text: string; label: string }>();

export function toolSwitch(view: View, { tools }: Toolbox): TemplateResult {
  const painting = tools.filter((tool) => tool.usesLabel);
  const paint = painting.find((tool) => tool.chosen) ?? painting[0];
  return html`<div class="segments" role="group" aria-label=${view.say("tools")}>
    ${tools.filter((tool) => !tool.usesLabel).map((tool) => toolButton(view, tool))}
    ${paint ? toolButton(view, paint, view.say("tool-paint"), "paint") : nothing}
  </div>`;
}

export function isPainting({ status }: Model): boolean {
  return status.edit.toolbox?.tools.some((tool) => tool.usesLabel && tool.chosen) ?? false;
}

/** The tools, the field and the swatches that Paint brings with it. */
export function paintPanel(view: View, toolbox: Toolbox): TemplateResult | typeof nothing {
  const { model, say } = view;
  const { label, paints, countries } = toolbox;
  const tools = toolbox.tools.filter((tool) => tool.usesLabel);
  if (!isPainting(model)) return nothing;
  const chooseLabel = (text: string): boolean => model.send({ choose: { label: text } });
  const draft = drafts.get(model);
  const typed = (event: Event): void => {
    const text = inputOf(event).value;
    // The last country must not go on painting while the field shows something else.
    if (!chooseLabel(text)) chooseLabel("");
    model.flush();
    drafts.set(model, { text, label: model.status.edit.toolbox?.label ?? "" });
  };
  const left = (): unknown => drafts.delete(model) && model.update();
  return html`
    <div class="segments" role="group" aria-label=${say("tool-paint")}>${tools.map((tool) => toolButton(view, tool))}</div>
    <div class="row">
      <label class="field">${say("country")} <input class="label" dir="auto" .value=${live(draft?.label === label ? draft.text : label)}
        @input=${typed} @blur=${left}
        @focus=${(event: Event) => inputOf(event).select()} autocomplete="off" spellcheck="false"></label>
      ${button(say("country-new"), () => model.send({ choose: "newLabel" }))}
    </div>
    <div class="swatches" role="group" aria-label=${say("countries")}>${countries.map(
      ([name, color]) =>
        swatch(name, say("country-named", { name }), color, name === label && paints, () =>
          chooseLabel(name),
        ),
    )}</div>`;
}

function toolButton(
  { model, say }: View,
  { name, title, chosen }: Tool,
  label = say(title),
  icon = name,
): TemplateResult {
  return button(label, () => model.send({ choose: { tool: name } }), { pressed: chosen, icon });
}
