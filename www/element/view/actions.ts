// The buttons that work on the whole board, and those that move the view.

import { html, nothing, type TemplateResult } from "lit";
import { message } from "../../messages/message.js";
import { saveBoard, saveSolution } from "../files.js";
import { fullscreenButton, isFullscreen } from "../fullscreen.js";
import { takesUndo } from "./keys.js";
import { makesPuzzles, randomSeed } from "./try-it.js";
import { button, checkbox, filePicker, type View } from "./view.js";

/** On a board with a longer side than this, the zoom buttons are always in view. */
const LARGE_SIDE = 32;

export function actions(view: View): TemplateResult | typeof nothing {
  const { model, opener, say } = view;
  const { hasPatterns, hasLabels } = model.info.board;
  const { mode, patterns, readonly } = model.status;
  const { canUndo, canRedo } = model.status.history;
  const { hasSquares, hasNames } = model.status.board;
  const { downloads } = model.status.answer;
  // A single download gets a button here; several are only in the Export dialog.
  const download = downloads.length === 1 && downloads[0];
  const edits = !readonly && mode === "edit";
  const [board, files, viewing] = [view.offers("board"), view.offers("files"), view.offers("view")];
  const history = view.offers("history") && takesUndo(model.status);
  const isProjected = isFullscreen(view.element);
  const matchCase = (on: boolean): void => opener.setOptions({ matchCase: on });

  const common = [
    history && button(say("undo"), () => model.send("undo"), { disabled: !canUndo }),
    history && button(say("redo"), () => model.send("redo"), { disabled: !canRedo }),
    board && edits && button(say("clear"), () => model.send("clear")),
    board && edits && button(say("random"), () => model.send({ random: nextSeed(view) })),
    files &&
      edits &&
      filePicker(say("open-file"), (file) => opener.open(file, { name: file.name })),
    isProjected && fullscreenButton(view.element, say),
  ].filter(Boolean);
  const rare = [
    board && edits && hasSquares && button(say("resize-button"), () => view.show("resize")),
    board && button(readonly ? say("as-text-show") : say("as-text-edit"), () => view.show("text")),
    files && button(say("save-text"), () => saveBoard(model)),
    files &&
      download &&
      mode !== "try" &&
      button(say(download[0]), () => saveSolution(model, download[1])),
    files && button(say("export-button"), () => view.show("export")),
    viewing &&
      (hasSquares || hasNames) &&
      button(hasSquares ? say("go-to-button") : say("find-button"), () => view.show("goTo")),
    viewing && !isProjected && fullscreenButton(view.element, say),
    viewing && button(say("keys-button"), () => view.show("keys")),
    viewing &&
      hasPatterns &&
      checkbox(say("patterns"), patterns, (on) => model.send({ patterns: on })),
  ].filter(Boolean);
  const advanced = [
    board && edits && button(say("random-button"), () => view.show("random")),
    mode === "try" &&
      makesPuzzles(view) &&
      button(say("fresh-seed-button"), () => view.show("random")),
    files &&
      hasLabels &&
      hasSquares &&
      edits &&
      checkbox(say("match-case"), opener.options.matchCase ?? false, matchCase),
  ].filter(Boolean);
  if (common.length + rare.length === 0) return nothing;

  return html`<div class="actions">
    <div class="row" ?hidden=${common.length === 0}>${common}</div>
    <details ?hidden=${rare.length === 0}><summary>${say("more")}</summary><div class="menu">${rare}</div>
      <details ?hidden=${advanced.length === 0}><summary>${say("advanced")}</summary><div class="menu">${advanced}</div></details>
    </details>
  </div>`;
}

/** The seed is kept, so that a board can be had again by its number. */
function nextSeed(view: View): number {
  const last = view.seed;
  while (view.seed === last) view.seed = randomSeed();
  return view.seed;
}

/** The offer to undo into an earlier board. It stands below Undo, so that repeated clicks on Undo can't hit it. */
export function undoFurther({ model, say }: View): TemplateResult | typeof nothing {
  if (!model.status.history.undoWaits || !takesUndo(model.status)) return nothing;
  const goOn = button(say("undo-further"), () => model.send("undoFurther"), { shifts: true });
  return html`<div class="message"><p>${say("undo-waits")}</p>${goOn}</div>`;
}

export function viewBar(view: View): TemplateResult {
  const { model, surface, say } = view;
  const { viewStatus, status } = model;
  const large = Math.max(status.board.size.width, status.board.size.height) > LARGE_SIDE;
  const edits = status.mode === "edit" && status.pressable && !status.edit.giving?.on;
  const { advice } = status.edit.toolbox?.tools.find((tool) => tool.chosen) ?? model.info.board;
  const { jump } = model.info.board;
  const closeAdvice = status.board.hasStrokes
    ? edits && advice
    : status.pressable && message("advice-outlines");
  const line =
    viewStatus?.pointed ?? (viewStatus?.distant ? message("advice-distant") : closeAdvice);
  const zoom = status.board.hasSquares ? 4 : 2;
  const next = (): void => {
    model.send({ jump: true });
    view.speakCursor();
  };
  return html`<div class="viewbar">
    <span class="pointed">${line ? say(line) : ""}</span>
    ${
      view.offers("view") && (large || viewStatus?.zoomed || viewStatus?.distant)
        ? html`<div class="row" role="group" aria-label=${say("view")}>
          ${button(say("view-zoom-in"), () => surface.glide(null, zoom))}
          ${button(say("view-zoom-out"), () => surface.glide(null, 1 / zoom), { disabled: !viewStatus?.zoomed })}
          ${button(say("view-whole"), () => view.showWhole(), { disabled: !viewStatus?.zoomed })}
          ${jump ? button(say(jump), next) : nothing}
          ${button(status.board.hasSquares ? say("view-go-to") : say("find-short"), () => view.show("goTo"))}
        </div>`
        : nothing
    }
  </div>`;
}
