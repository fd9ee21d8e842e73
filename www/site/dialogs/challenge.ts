// The dialog in which a teacher sets a goal and a prompt for the board on the screen.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Condition } from "../../../build/wasm/glue.js";
import { problemAlert } from "../../dialog/dialog.js";
import { button, inputOf } from "../../element/view/view.js";
import type { Model } from "../../engine/model.js";
import { typedNumber } from "../../messages/digits.js";
import { say } from "../page-language.js";
import { PageDialog } from "./page-dialog.js";

/** One condition of the goal, as the texts in its fields. */
type Draft = Record<keyof Condition, string>;

export function editChallenge(model: Model): void {
  const dialog = new PageDialog(say("editor-title"));
  const { checks } = model.status.challenge;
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
  let prompt = model.status.challenge.prompt;
  if (!prompt && conditions.length === 0) conditions.push(fresh());
  let isHopeless = false;

  const set = (wanted: Draft[], words: string): void => {
    const fields = [...document.querySelectorAll<HTMLInputElement>("#dialog input")];
    if (wanted.length > 0 && !fields.every((field) => field.reportValidity())) return;
    const goal = wanted.map(
      (draft) => ({ ...draft, value: typedNumber(draft.value) }) as Condition,
    );
    isHopeless = goal.length > 0 && model.ask((board) => board.rulesOut(goal)) === true;
    if (isHopeless) dialog.refresh();
    else {
      model.send({ challenge: [goal, words.trim()] });
      dialog.close();
    }
  };

  const revise = (): void => {
    isHopeless = false;
    dialog.refresh();
  };

  const row = (condition: Draft): TemplateResult => {
    const edit = (field: keyof Condition) => (event: Event) => {
      condition[field] = inputOf(event).value;
      if (isHopeless) revise();
    };
    const menu = (label: string, field: keyof Condition, options: string[][]): TemplateResult =>
      html`<select aria-label=${label} @change=${edit(field)}>${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === condition[field])}>${text}</option>`,
      )}</select>`;
    const remove = (): void => {
      conditions.splice(conditions.indexOf(condition), 1);
      revise();
    };
    return html`<div class="row goal">
      ${menu(say("editor-relation"), "relation", relations)}
      <input inputmode="numeric" autocomplete="off" aria-label=${say("editor-number")} required pattern=" *[0-9٠-٩۰-۹０-９]{1,14} *" .value=${live(condition.value)} @input=${edit("value")}>
      ${menu(say("editor-measure"), "measure", measures)}
      ${button(say("editor-remove"), remove)}
    </div>`;
  };

  dialog.show(() => {
    const add = (): void => {
      conditions.push(fresh());
      dialog.refresh();
    };
    const typed = (event: Event): void => {
      prompt = inputOf(event).value;
    };
    return html`
      <p>${say("editor-about")}</p>
      <label class="stack">${say("editor-prompt")} <textarea dir="auto" rows="2" .value=${prompt} @input=${typed}></textarea></label>
      ${conditions.map((condition) => row(condition))}
      <div class="row">${button(say("editor-add"), add)}</div>
      ${problemAlert(isHopeless && say("class-hopeless"))}
      <div class="row end">
        ${checks.length > 0 || model.status.challenge.prompt ? button(say("editor-end"), () => set([], "")) : ""}
        ${button(say("cancel"), dialog.close)}
        ${button(say("editor-submit"), () => set(conditions, prompt), { primary: true })}
      </div>`;
  });
}
