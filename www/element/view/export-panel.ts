// The inside of the Export dialog: a preview of the picture, its options, and the files to save.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Labels } from "../../../build/wasm/glue.js";
import { type Message, message } from "../../messages/message.js";
import { type Export, paintPreview, print, savePng, saveSvg } from "../export.js";
import { saveSolution } from "../files.js";
import { colorChoice } from "./color-choice.js";
import { button, checkbox, type View } from "./view.js";

const LABELS: [Labels, Message][] = [
  ["names", message("export-names")],
  ["numbers", message("export-numbers")],
  ["none", message("export-no-labels")],
];

export function exportPanel(view: View): TemplateResult {
  const { model, surface, language, say, exportChoices: choices } = view;
  const { mode, withheld, board, answer } = model.status;
  const trying = mode === "try" || withheld;
  const isKeptBack = withheld || (trying && !view.offers("reveal"));
  const { solved = !trying, explained = false, labels = "names" } = choices;
  const palette = surface.palette.join();
  const wanted: Export = { model, language, picture: { solved, explained, labels, palette } };
  const set = (change: typeof choices): void => {
    Object.assign(choices, change);
    model.dismiss();
  };
  const label = ([name, title]: [Labels, Message]): TemplateResult =>
    html`<label class="check"><input type="radio" name="labels" .checked=${name === labels} @change=${() => set({ labels: name })}>${say(title)}</label>`;
  const preview = (): HTMLElement =>
    Object.assign(paintPreview(wanted), { role: "img", ariaLabel: say("export-preview") });
  return html`<div class="export">
    <div class="sheet">${guard([solved, explained, labels, palette, answer.settled, language], preview)}</div>
    <div class="choices">
      <div class="row">
        ${button("PNG", () => savePng(wanted), { primary: true })}
        ${button("SVG", () => saveSvg(wanted))}
        ${button(say("export-print"), () => print(wanted))}
      </div>
      <div>
        ${checkbox(say("export-solved"), solved, (on) => set({ solved: on }), isKeptBack)}
        <small>${say("export-about")}</small>
        ${mode === "why" ? checkbox(say("export-explained"), explained, (on) => set({ explained: on }), !solved) : nothing}
      </div>
      ${board.hasNames ? html`<fieldset><legend>${say("export-labels")}</legend>${LABELS.map(label)}</fieldset>` : nothing}
      ${model.info.about.hasColors ? html`<details><summary>${say("colors")}</summary>${colorChoice(view)}</details>` : nothing}
      <div class="row" ?hidden=${isKeptBack}>${answer.downloads.map(([title, name]) => button(say(title), () => saveSolution(model, name, palette)))}</div>
    </div>
  </div>`;
}
