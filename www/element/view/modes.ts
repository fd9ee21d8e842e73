// The switch between the modes, and the controls of each.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Mode, PlaybackStatus, Tool, Toolbox } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import { type Message, message } from "../../messages/message.js";
import { facts } from "./answer.js";
import { givingPanel } from "./giving.js";
import { swatch } from "./palette.js";
import { selectionPanel } from "./selection.js";
import { tryPanel } from "./try-it.js";
import { button, checkbox, inputOf, type View } from "./view.js";

const MODES: Record<Mode, Message> = {
  edit: message("mode-edit"),
  why: message("mode-why"),
  steps: message("mode-steps"),
  try: message("mode-try"),
};

/**
 * What is being typed in a board's Country field, and the label that came of it. Writing the label
 * back to the field would break into an input method's composition.
 */
const drafts = new WeakMap<Model, { text: string; label: string }>();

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

export function modePanel(view: View): TemplateResult {
  const panels = { edit: editPanel, why: whyPanel, steps: stepsPanel, try: tryPanel };
  const { mode, withheld } = view.model.status;
  if (withheld && (mode === "why" || mode === "steps")) return html``;
  return panels[mode](view);
}

function sentences({ model, say }: View): TemplateResult[] {
  return model.status.text.map((text) => html`<p class="prose">${say(text)}</p>`);
}

function editPanel(view: View): TemplateResult {
  const { toolbox, actions } = view.model.status.edit;
  const paints = toolbox && !view.model.status.readonly && view.offers("tools");
  return html`${facts(view)}${paints ? paintTools(view, toolbox) : nothing}${actions && view.offers("tools") ? selectionPanel(view, actions) : nothing}${givingPanel(view)}`;
}

function paintTools({ model, say }: View, toolbox: Toolbox): TemplateResult {
  const { tools, label, paints, countries } = toolbox;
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
  const toolButton = ({ name, title, chosen }: Tool): TemplateResult =>
    button(say(title), () => model.send({ choose: { tool: name } }), { pressed: chosen });
  return html`
    <div class="segments" role="group" aria-label=${say("tools")}>${tools.filter((it) => !it.picks).map(toolButton)}</div>
    <div class="row">
      <label class="field">${say("country")} <input class="label" dir="auto" .value=${live(draft?.label === label ? draft.text : label)}
        @input=${typed} @blur=${left}
        @focus=${(event: Event) => inputOf(event).select()} autocomplete="off" spellcheck="false"></label>
      ${button(say("country-new"), () => model.send({ choose: "newLabel" }))}
      ${tools.filter((it) => it.picks).map(toolButton)}
    </div>
    <div class="swatches" role="group" aria-label=${say("countries")}>${countries.map(
      ([name, color]) =>
        swatch(name, say("country-named", { name }), color, name === label && paints, () =>
          chooseLabel(name),
        ),
    )}</div>`;
}

function whyPanel(view: View): TemplateResult {
  const { model, say } = view;
  const graph = checkbox(say("why-graph"), model.status.graph, (on) => model.send({ graph: on }));
  return html`${sentences(view)}${model.info.board.hasGraph ? graph : nothing}`;
}

function stepsPanel(view: View): TemplateResult {
  const { model, say } = view;
  const { algorithms } = model.info.about;
  const { algorithm, playback } = model.status.steps;
  const choice = html`<div class="segments" role="group" aria-label=${say("steps-algorithm")}>${algorithms.map(
    ([name, title]) =>
      button(say(title), () => model.send({ algorithm: name }), {
        pressed: name === algorithm,
      }),
  )}</div>`;
  return html`
    ${algorithms.length > 1 ? choice : nothing}
    ${playback ? transport(view, playback) : nothing}
    <div class="narration">${sentences(view)}</div>
    <ol class="code" aria-label=${say("steps-pseudocode")} ?hidden=${!playback}>${
      playback &&
      say(playback.pseudocode)
        .split("\n")
        .map(
          (line, index) =>
            html`<li aria-current=${index === playback.line ? "step" : nothing}>${line}</li>`,
        )
    }</ol>`;
}

function transport(view: View, { step, last }: PlaybackStatus): TemplateResult {
  const { say } = view;
  const go = (to: number): void => {
    view.play(false);
    view.model.send({ step: to });
  };
  return html`
    <div class="row transport">
      ${button(say("steps-back"), () => go(step - 1), { disabled: step === 0 })}
      ${button(view.playing ? say("steps-pause") : say("steps-play"), () => view.play(!view.playing))}
      ${button(say("steps-forward"), () => go(step + 1), { disabled: step === last })}
      <span class="tally">${say("steps-tally", { step: String(step), last: String(last) })}</span>
    </div>
    <input type="range" aria-label=${say("steps-slider")} max=${last} .value=${live(String(step))}
      @input=${(event: Event) => go(inputOf(event).valueAsNumber)}>`;
}
