// The choice of a palette, or of the user's own colors.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { type Message, message } from "../../messages/message.js";
import { inputOf, type View } from "./view.js";

/** The first, with no colors, is the style sheet's. Bold is the palette of Okabe and Ito. */
const PALETTES: [title: Message, colors: string][] = [
  [message("palette-default"), ""],
  [message("palette-pastel"), "#f3b1ad,#faeeb0,#9fc98f,#b09bd3,#f5c28a,#d3c6ae,#d989b5,#7fa38b"],
  [message("palette-bold"), "#e69f00,#56b4e9,#009e73,#f0e442,#0072b2,#d55e00,#cc79a7,#000000"],
  [message("palette-earth"), "#eedfb2,#c9743f,#8fae66,#5b3a29,#e0b04a,#a44a5a,#aaa38c,#35553a"],
  [message("palette-gray"), "#f2f2f2,#bdbdbd,#858585,#4d4d4d,#d6d6d6,#a1a1a1,#696969,#303030"],
];

/** Makes an element, and all in it, paint with `colors`. With none, it gets the host's or the default ones. */
export function paintWith(colors: string[]): unknown {
  // A content security policy may forbid the attribute `style`, but not this.
  return ref((element) => {
    const style = (element as HTMLElement | undefined)?.style;
    for (let at = 0; at < 8; at++) style?.setProperty(`--color-${at + 1}`, colors[at] ?? null);
  });
}

export function colorChoice({ model, surface, say }: View): TemplateResult {
  const chosen = model.status.ownColors.join();
  const choose = (colors: string): unknown => model.send({ palette: colors }) && model.dismiss();
  const preset = ([title, colors]: [Message, string]): TemplateResult =>
    html`<button type="button" class=${colors ? "" : "standard"} aria-pressed=${colors === chosen} @click=${() => choose(colors)}>
      <span ${paintWith(colors ? colors.split(",") : [])}>${[1, 2, 3, 4].map((color) => html`<i class="fill-${color}"></i>`)}</span>${say(title)}
    </button>`;
  const colors = surface.palette;
  const field = (color: string, at: number): TemplateResult =>
    html`<input type="color" aria-label=${say("color-numbered", { color: String(at + 1) })} .value=${live(color)}
      @input=${(event: Event) => choose(colors.with(at, inputOf(event).value).join())}>`;
  return html`
    <div class="palettes" role="group" aria-label=${say("colors")}>${PALETTES.map(preset)}</div>
    <fieldset class="own-colors"><legend>${say("palette-own")}</legend>${colors.map(field)}</fieldset>`;
}
