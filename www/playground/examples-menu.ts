// The menu of a puzzle's examples and challenges.

import { html, type TemplateResult } from "lit";
import { examplesOf } from "../content/examples/index.js";
import { inputOf } from "../element/view/view.js";
import { say } from "../site/page-language.js";
import { stateForNext } from "./open-atlas-map.js";
import { openExample, type Tab } from "./tab.js";

export function examplesMenu(
  { puzzle, view }: Tab,
  onRefused: (error: unknown) => void,
): TemplateResult {
  const examples = examplesOf(puzzle);
  const choose = (event: Event): void => {
    const example = examples.find(({ id }) => id === inputOf(event).value);
    // A challenge is played in Edit, so it never opens in Try it.
    const state = example?.goal ? "{}" : stateForNext(view.opener);
    if (example) openExample(view.opener, example, { state }).catch(onRefused);
  };
  const group = (label: string, challenges: boolean): TemplateResult =>
    html`<optgroup label=${label}>${examples
      .filter(({ goal }) => Boolean(goal) === challenges)
      .map(({ id, title }) => html`<option value=${id}>${say(title)}</option>`)}</optgroup>`;
  // The menu resets on blur. If it did on change, the arrow keys could never get past the first example.
  const reset = (event: Event): void => {
    inputOf(event).value = "";
  };
  return html`<select ?hidden=${examples.length === 0} aria-label=${say("page-examples")} @change=${choose} @blur=${reset}>
    <option value="">${say("page-examples")}</option>
    ${group(say("page-boards"), false)}
    ${group(say("page-challenges"), true)}
  </select>`;
}
