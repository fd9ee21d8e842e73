import { html, type TemplateResult } from "lit";
import { inputOf } from "../view/host.js";
import { type Desk, openExample } from "./desk.js";
import { EXAMPLES } from "./examples.js";

export function examplesMenu({ puzzle, model }: Desk): TemplateResult {
  const examples = EXAMPLES.filter((example) => example.puzzle === puzzle);
  const choose = (event: Event): void => {
    const example = examples.find(({ id }) => id === inputOf(event).value);
    if (example) void openExample(model, example);
  };
  const group = (label: string, challenges: boolean): TemplateResult =>
    html`<optgroup label=${label}>${examples
      .filter(({ state }) => Boolean(state?.goal) === challenges)
      .map(({ id, title }) => html`<option value=${id}>${title}</option>`)}</optgroup>`;
  // Not on change, or the arrow keys could never get past the first example.
  const reset = (event: Event): void => {
    inputOf(event).value = "";
  };
  return html`<select aria-label="Examples" @change=${choose} @blur=${reset}>
    <option value="">Examples</option>
    ${group("Boards", false)}
    ${group("Challenges", true)}
  </select>`;
}
