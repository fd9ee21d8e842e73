// What the board offers to do with the things that are selected on it.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Action, ActionMenu } from "../../../build/wasm/glue.js";
import { button, inputOf, type View } from "./view.js";

export function selectionPanel(view: View, { about, offered: all }: ActionMenu): TemplateResult {
  const offered = all.filter(({ rare }) => !rare);
  const buttons = offered.filter(({ text }) => typeof text !== "string");
  const typed = offered.filter(({ text, options }) => typeof text === "string" && !options.length);
  return html`
    <p class="selection">${view.say(about)}</p>
    ${typed.map((action) => keyed(action.text, textField(view, action)))}
    <div class="row" ?hidden=${buttons.length === 0}>${buttons.map(({ name, title }) => button(view.say(title), () => act(view, name, "")))}</div>
    ${offered.filter(({ options }) => options.length > 0).map((action) => menu(view, action))}`;
}

/** The actions for the menu More. */
export function rareActions(view: View): TemplateResult[] {
  const offered = (view.offers("tools") && view.model.status.edit.actions?.offered) || [];
  const control = (action: Action): TemplateResult =>
    action.options.length > 0
      ? menu(view, action)
      : button(view.say(action.title), () => act(view, action.name, ""));
  return offered.filter(({ rare }) => rare).map(control);
}

/** Carries out an action. Its control goes away with the selection, so the focus returns to the board. */
function act({ model, surface }: View, name: string, text: string): void {
  if (model.send({ act: [name, text] })) surface.canvas.focus({ preventScroll: true });
}

function textField(view: View, { name, title, text }: Action): TemplateResult {
  const keyDown = (event: KeyboardEvent): unknown =>
    event.key === "Enter" && !event.isComposing && act(view, name, inputOf(event).value);
  const submit = (): void => {
    const root = view.surface.canvas.getRootNode() as ShadowRoot;
    act(view, name, root.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "");
  };
  return html`<div class="row">
    <label class="field">${view.say("action-field")} <input name=${name} dir="auto" value=${text} @keydown=${keyDown} autocomplete="off" spellcheck="false"></label>
    ${button(view.say(title), submit)}
  </div>`;
}

function menu({ model, say }: View, { name, title, text, options }: Action): TemplateResult {
  const choose = (event: Event): unknown => model.send({ act: [name, inputOf(event).value] });
  return html`<label class="field">${say(title)} <select @change=${choose}>${options.map(
    (option) => html`<option value=${option} .selected=${live(option === text)}>${option}</option>`,
  )}</select></label>`;
}
