// The buttons that work on the whole board, and those that move the view.

import { html, nothing, type TemplateResult } from "lit";
import { saveBoard, saveExtraRooks } from "../files.js";
import type { Model } from "../model.js";
import { button, checkbox, filePicker, type Host } from "./host.js";

/** On a board with a longer side than this, the zoom buttons are always in view. */
const LARGE_SIDE = 32;

export function actions(host: Host): TemplateResult | typeof nothing {
  const { model } = host;
  const { mode, canUndo, canRedo, patterns } = model.status;
  const edits = !model.readonly && mode === "edit";
  const [board, files, view] = [host.offers("board"), host.offers("files"), host.offers("view")];
  const history = host.offers("history") && (edits || mode === "try");
  const isMap = model.puzzle === "map";
  const matchCase = (on: boolean): void => model.setOptions({ matchCase: on });

  const common = [
    history && button("Undo", () => model.send("undo"), { disabled: !canUndo }),
    history && button("Redo", () => model.send("redo"), { disabled: !canRedo }),
    board && edits && button("Clear", () => model.send("clear")),
    board && edits && button("Random", () => model.send({ random: nextSeed(model) })),
    files && edits && filePicker("Open…", (file) => model.open(file, { name: file.name })),
  ].filter(Boolean);
  const rare = [
    board && edits && button("Resize…", () => host.show("resize")),
    board && edits && button("Random from a seed…", () => host.show("random")),
    board && button(model.readonly ? "Show as text…" : "Edit as text…", () => host.show("text")),
    files && button("Save as text", () => saveBoard(model)),
    files &&
      model.puzzle === "raging" &&
      mode !== "try" &&
      button("Save the extra rooks", () => saveExtraRooks(model)),
    files && button("Export or print…", () => host.show("export")),
    view && button("Go to a square…", () => host.show("goTo")),
    view && button("Keys…", () => host.show("keys")),
    view && isMap && checkbox("Patterns", patterns, (on) => model.send({ patterns: on })),
    files && isMap && edits && checkbox("Match case", model.options.matchCase ?? false, matchCase),
  ].filter(Boolean);
  if (common.length + rare.length === 0) return nothing;

  return html`<div class="actions">
    <div class="row" ?hidden=${common.length === 0}>${common}</div>
    <details ?hidden=${rare.length === 0}><summary>More</summary><div class="menu">${rare}</div></details>
  </div>`;
}

/** Seeds count up, so that a board can be had again by its number. */
function nextSeed(model: Model): number {
  model.seed = (model.seed + 1) >>> 0;
  return model.seed;
}

export function viewBar(host: Host): TemplateResult {
  const { model, surface } = host;
  const { sight, status } = model;
  const large = Math.max(status.size.width, status.size.height) > LARGE_SIDE;
  const edits = status.mode === "edit" && status.pressable;
  const toEdit =
    model.puzzle === "map" ? "Drag to paint." : "Click or drag to place and remove rooks.";
  const advice = sight?.distant ? "Click to zoom in; drag to pan." : edits ? toEdit : "";
  const next = (): void => {
    model.send({ jump: true });
    host.speakCursor();
  };
  return html`<div class="viewbar">
    <span class="pointed">${sight?.pointed || advice}</span>
    ${
      host.offers("view") && (large || sight?.zoomed || sight?.distant)
        ? html`<div class="row" role="group" aria-label="View">
          ${button("Zoom in", () => surface.glide(null, 4))}
          ${button("Zoom out", () => surface.glide(null, 1 / 4), { disabled: !sight?.zoomed })}
          ${button("Whole board", () => host.showWhole(), { disabled: !sight?.zoomed })}
          ${model.puzzle === "map" ? nothing : button("Next rook", next)}
          ${button("Go to…", () => host.show("goTo"))}
        </div>`
        : nothing
    }
  </div>`;
}
