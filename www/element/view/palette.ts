// Buttons that show a color.

import { html, nothing, type TemplateResult } from "lit";
import { typedNumber } from "../../messages/digits.js";
import { inputOf, type View } from "./view.js";

/** More colors than this are chosen by number. */
const MOST_SWATCHES = 16;

export function swatch(
  text: string,
  name: string,
  color: number | null | undefined,
  pressed: boolean,
  choose: () => unknown,
): TemplateResult {
  const fill = typeof color === "number" ? `fill-${(color % 8) + 1}` : "";
  return html`<button type="button" class="swatch ${fill}" aria-label=${name} aria-pressed=${pressed} dir="auto" @click=${choose}>${text}</button>`;
}

export function palette({ model, say }: View): TemplateResult {
  const [chosen, count] = model.status.palette;
  const colors = Array.from({ length: Math.min(count, MOST_SWATCHES) }, (_, index) => index + 1);
  const typed = (event: Event): void => {
    const color = typedNumber(inputOf(event).value);
    if (color >= 1 && color <= count) model.send({ color });
  };
  return html`<div class="swatches" role="group" aria-label=${say("colors")}>
    ${colors.map((color) => swatch(String(color), say("color-numbered", { color: String(color) }), color - 1, color === chosen, () => model.send({ color })))}
    ${
      count > MOST_SWATCHES
        ? html`<label class="field">${say("color")} <input inputmode="numeric" autocomplete="off" .value=${String(chosen)} @input=${typed}></label>`
        : nothing
    }
  </div>`;
}
