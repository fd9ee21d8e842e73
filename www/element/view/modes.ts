// The switch between the modes, and the controls of each.

import { html, nothing, type TemplateResult } from "lit";
import type { Mode } from "../../../build/wasm/glue.js";
import { type Message, message } from "../../messages/message.js";
import { facts, sentences } from "./answer.js";
import { countPanel } from "./count.js";
import { givingPanel } from "./giving.js";
import { paintPanel, toolSwitch } from "./map-tools.js";
import { palette } from "./palette.js";
import { selectionPanel } from "./selection.js";
import { stepsPanel, transport } from "./steps.js";
import { swapPanel } from "./swapping.js";
import { tryPanel } from "./try-it.js";
import { button, type View } from "./view.js";

const MODES: Record<Mode, Message> = {
  edit: message("mode-edit"),
  why: message("mode-why"),
  steps: message("mode-steps"),
  try: message("mode-try"),
};

export function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
}

export function modeSwitch({ model, say }: View): TemplateResult {
  return html`<div class="modes" role="group" aria-label=${say("mode")}>${Object.keys(MODES)
    .filter(isMode)
    .filter((mode) => mode !== "steps" || model.info.about.algorithms.length > 0)
    .filter((mode) => !model.status.withheld || mode === "edit" || mode === "try")
    .map((mode) => {
      const name =
        mode === "edit" && model.status.readonly && !model.status.withheld
          ? say("mode-answer")
          : say(MODES[mode]);
      return button(name, () => model.send({ mode }), { pressed: mode === model.status.mode });
    })}</div>`;
}

/** The controls that act on the board itself, for the row above it. */
export function modeTools(view: View): TemplateResult | undefined {
  const { model } = view;
  const { mode, readonly, edit, steps } = model.status;
  if (model.status.palette[1] > 0) return palette(view);
  if (mode === "edit" && edit.toolbox && !readonly && view.offers("tools"))
    return toolSwitch(view, edit.toolbox);
  return steps.playback ? transport(view, steps.playback) : undefined;
}

/** The mode's words and its other controls, for under the answer. */
export function modePanel(view: View): unknown {
  const panels = { edit: editPanel, why: sentences, steps: stepsPanel, try: tryPanel };
  const { mode, withheld } = view.model.status;
  return withheld && (mode === "why" || mode === "steps") ? nothing : panels[mode](view);
}

function editPanel(view: View): TemplateResult {
  const { toolbox, actions } = view.model.status.edit;
  const hasTools = !view.model.status.readonly && view.offers("tools");
  return html`
    ${toolbox && hasTools ? paintPanel(view, toolbox) : nothing}
    ${swapPanel(view)}${countPanel(view)}${givingPanel(view)}
    ${actions && hasTools ? selectionPanel(view, actions) : nothing}
    ${facts(view)}`;
}
