// The dialog in which a teacher sets a goal and a prompt for the board on the screen.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Condition } from "../../../build/wasm/glue.js";
import { button, inputOf } from "../../element/view/view.js";
import type { Model } from "../../engine/model.js";
import { typedNumber } from "../../messages/digits.js";
import { say } from "../page-language.js";
import { type Modal, openModal } from "./page-dialog.js";

/** A condition as its fields hold it. */
type Draft = Record<keyof Condition, string>;

export function editChallenge(model: Model, parent: HTMLElement): void {
  const { checks } = model.status;
  const measures = model.info.measures.map(([name, noun]) => [name, say(noun)]);
  const relations = [
    ["exactly", say("editor-exactly")],
    ["least", say("editor-least")],
    ["most", say("editor-most")],
  ];
  const fresh = (): Draft => ({ measure: measures[0]?.[0] ?? "", relation: "exactly", value: "4" });
  const conditions = checks.map(
    ({ condition }): Draft => ({ ...condition, value: String(condition.value) }),
  );
  let prompt = model.status.prompt;
  if (!prompt && conditions.length === 0) conditions.push(fresh());

  let isHopeless = false;

  const set = (modal: Modal, wanted: Draft[], words: string): void => {
    const fields = [...parent.querySelectorAll("input")];
    if (wanted.length > 0 && !fields.every((field) => field.reportValidity())) return;
    const goal = wanted.map(
      (draft) => ({ ...draft, value: typedNumber(draft.value) }) as Condition,
    );
    isHopeless = goal.length > 0 && model.ask((board) => board.rulesOut(goal)) === true;
    if (isHopeless) modal.refresh();
    else {
      model.send({ challenge: [goal, words.trim()] });
      modal.close();
    }
  };

  const revise = (modal: Modal): void => {
    isHopeless = false;
    modal.refresh();
  };

  const row = (condition: Draft, modal: Modal): TemplateResult => {
    const edit = (field: keyof Condition) => (event: Event) => {
      condition[field] = inputOf(event).value;
      if (isHopeless) revise(modal);
    };
    const menu = (label: string, field: keyof Condition, options: string[][]): TemplateResult =>
      html`<select aria-label=${label} @change=${edit(field)}>${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === condition[field])}>${text}</option>`,
      )}</select>`;
    const remove = (): void => {
      conditions.splice(conditions.indexOf(condition), 1);
      revise(modal);
    };
    return html`<div class="row goal">
      ${menu(say("editor-relation"), "relation", relations)}
      <input inputmode="numeric" autocomplete="off" aria-label=${say("editor-number")} required pattern=" *[0-9٠-٩۰-۹０-９]{1,14} *" .value=${live(condition.value)} @input=${edit("value")}>
      ${menu(say("editor-measure"), "measure", measures)}
      ${button(say("editor-remove"), remove)}
    </div>`;
  };

  openModal(parent, say("editor-title"), (modal) => {
    const add = (): void => {
      conditions.push(fresh());
      modal.refresh();
    };
    const typed = (event: Event): void => {
      prompt = inputOf(event).value;
    };
    return html`
      <p>${say("editor-about")}</p>
      <label class="stack">${say("editor-prompt")} <textarea dir="auto" rows="2" .value=${prompt} @input=${typed}></textarea></label>
      ${conditions.map((condition) => row(condition, modal))}
      <div class="row">${button(say("editor-add"), add)}</div>
      <div role="alert">${isHopeless ? html`<p class="message problem">${say("class-hopeless")}</p>` : ""}</div>
      <div class="row end">
        ${checks.length > 0 || model.status.prompt ? button(say("editor-end"), () => set(modal, [], "")) : ""}
        ${button(say("cancel"), modal.close)}
        <button type="button" class="primary" @click=${() => set(modal, conditions, prompt)}>${say("editor-submit")}</button>
      </div>`;
  });
}
