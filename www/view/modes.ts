// The switch between the modes, and the controls of each.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Mode, Playback, Tool } from "../../build/wasm/glue.js";
import type { Model } from "../model.js";
import { facts } from "./answer.js";
import { button, checkbox, type Host, inputOf } from "./host.js";

const MODES: Record<Mode, string> = { edit: "Edit", why: "Why?", steps: "Steps", try: "Try it" };
const TOOLS: Record<Tool, string> = {
  brush: "Brush",
  bucket: "Bucket",
  rectangle: "Rectangle",
  pick: "Pick",
  erase: "Erase",
};
const ALGORITHMS: Record<string, string> = {
  greedy: "Greedy",
  backtracking: "Backtracking",
  kempe: "Kempe swaps",
};
/** More colors than this are chosen by number. */
const MOST_SWATCHES = 16;

/**
 * What is being typed in a board's Country field, and the label that came of it. Writing the label
 * back to the field would break into an input method's composition.
 */
const drafts = new WeakMap<Model, { text: string; label: string }>();

export function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
}

export function modeSwitch({ model }: Host): TemplateResult {
  return html`<div class="modes" role="group" aria-label="Mode">${Object.keys(MODES)
    .filter(isMode)
    .map((mode) => {
      const name = mode === "edit" && model.readonly ? "Answer" : MODES[mode];
      return button(name, () => model.send({ mode }), { pressed: mode === model.status.mode });
    })}</div>`;
}

export function modePanel(host: Host): TemplateResult {
  const panels = { edit: editPanel, why: whyPanel, steps: stepsPanel, try: tryPanel };
  return panels[host.model.status.mode](host);
}

function sentences({ status }: Model): TemplateResult[] {
  return status.text.map((text) => html`<p class="prose">${text}</p>`);
}

function swatch(
  text: string,
  name: string,
  color: number | null | undefined,
  pressed: boolean,
  choose: () => unknown,
): TemplateResult {
  const fill = typeof color === "number" ? `fill-${(color % 8) + 1}` : "";
  return html`<button type="button" class="swatch ${fill}" aria-label=${name} aria-pressed=${pressed} @click=${choose}>${text}</button>`;
}

function editPanel(host: Host): TemplateResult {
  const { model } = host;
  const paints = model.puzzle === "map" && !model.readonly && host.offers("tools");
  return html`${facts(model)}${paints ? paintTools(model) : nothing}`;
}

function paintTools(model: Model): TemplateResult {
  const { tool, label, countries } = model.status;
  const draft = drafts.get(model);
  const typed = (event: Event): void => {
    const text = inputOf(event).value;
    // The last country must not go on painting while the field shows something else.
    if (!model.send({ label: text })) model.send({ label: "" });
    model.flush();
    drafts.set(model, { text, label: model.status.label });
  };
  const left = (): unknown => drafts.delete(model) && model.update();
  return html`
    <div class="segments" role="group" aria-label="Tool">${(Object.keys(TOOLS) as Tool[]).map(
      (name) => button(TOOLS[name], () => model.send({ tool: name }), { pressed: name === tool }),
    )}</div>
    <div class="row">
      <label class="field">Country <input class="label" .value=${live(draft?.label === label ? draft.text : label)}
        @input=${typed} @blur=${left}
        @focus=${(event: Event) => inputOf(event).select()} autocomplete="off" spellcheck="false"></label>
      ${button("New country", () => model.send("newCountry"))}
    </div>
    <div class="swatches" role="group" aria-label="Countries">${countries.map(([name, color]) =>
      swatch(name, `Country ${name}`, color, name === label && tool !== "erase", () =>
        model.send({ label: name }),
      ),
    )}</div>`;
}

function whyPanel({ model }: Host): TemplateResult {
  const graph = checkbox("Show the graph of neighbors", model.status.graph, (on) =>
    model.send({ graph: on }),
  );
  return html`${sentences(model)}${model.puzzle === "map" ? graph : nothing}`;
}

function stepsPanel(host: Host): TemplateResult {
  const { model } = host;
  const { algorithms, algorithm, playback } = model.status;
  const choice = html`<div class="segments" role="group" aria-label="Algorithm">${algorithms.map(
    (name) =>
      button(ALGORITHMS[name] ?? name, () => model.send({ algorithm: name }), {
        pressed: name === algorithm,
      }),
  )}</div>`;
  return html`
    ${algorithms.length > 1 ? choice : nothing}
    ${playback ? transport(host, playback) : nothing}
    <div class="narration">${sentences(model)}</div>
    <ol class="code" aria-label="Pseudocode" ?hidden=${!playback}>${playback?.pseudocode.map(
      (line, index) =>
        html`<li aria-current=${index === playback.line ? "step" : nothing}>${line}</li>`,
    )}</ol>`;
}

function transport(host: Host, { step, last }: Playback): TemplateResult {
  const go = (to: number): void => {
    host.play(false);
    host.model.send({ step: to });
  };
  return html`
    <div class="row transport">
      ${button("Back", () => go(step - 1), { disabled: step === 0 })}
      ${button(host.playing ? "Pause" : "Play", () => host.play(!host.playing))}
      ${button("Forward", () => go(step + 1), { disabled: step === last })}
      <span class="tally">${step} of ${last}</span>
    </div>
    <input type="range" aria-label="Step" max=${last} .value=${live(String(step))}
      @input=${(event: Event) => go(inputOf(event).valueAsNumber)}>`;
}

function tryPanel(host: Host): TemplateResult {
  const { model } = host;
  const { grade, text, hint, revealed } = model.status;
  const reveal = button(revealed ? "Back to my try" : "Reveal", () =>
    model.send({ reveal: !revealed }),
  );
  // The buttons come first, so that no sentence or new color moves them from under the pointer.
  return html`
    <div class="row" ?hidden=${!grade && !revealed && !host.offers("hints")}>
      ${grade && host.offers("hints") ? button("Hint", () => model.send("hint")) : nothing}
      ${grade ? button("Start over", () => model.send("startOver")) : nothing}
      ${revealed || host.offers("hints") ? reveal : nothing}
    </div>
    ${grade ? palette(model) : nothing}
    ${grade ? html`<p class="verdict ${grade}">${text}</p>` : sentences(model)}
    ${hint ? html`<p class="prose hint">${hint}</p>` : nothing}`;
}

function palette(model: Model): TemplateResult | typeof nothing {
  const { colors: count, color: chosen } = model.status;
  if (count === 0) return nothing;
  const colors = Array.from({ length: Math.min(count, MOST_SWATCHES) }, (_, index) => index + 1);
  const typed = (event: Event): unknown =>
    inputOf(event).validity.valid && model.send({ color: inputOf(event).valueAsNumber });
  return html`<div class="swatches" role="group" aria-label="Colors">
    ${colors.map((color) => swatch(String(color), `Color ${color}`, color - 1, color === chosen, () => model.send({ color })))}
    ${
      count > MOST_SWATCHES
        ? html`<label class="field">Color <input type="number" required min="1" max=${count} .value=${String(chosen)} @input=${typed}></label>`
        : nothing
    }
  </div>`;
}
