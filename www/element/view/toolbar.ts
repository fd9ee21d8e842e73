// The row above the board: the mode's tools, Undo, and More. No sentence stands above it or in it,
// so nothing that a click brings up can move a button from under the pointer.

import { html, nothing, type TemplateResult } from "lit";
import { fullscreenButton, isFullscreen } from "../fullscreen.js";
import { takesUndo } from "./keys.js";
import { modeTools } from "./modes.js";
import { moreMenu } from "./more-menu.js";
import { randomSeed } from "./try-it.js";
import { button, filePicker, type View } from "./view.js";

export function toolbar(view: View): TemplateResult {
  const { model, opener, say, isCompact } = view;
  const { mode, readonly, history } = model.status;
  const edits = !readonly && mode === "edit";
  const tools = modeTools(view);
  const starts = [
    button(say("clear"), () => model.send("clear")),
    button(say("random"), () => model.send({ random: [nextSeed(view), null] })),
  ].filter(() => edits && view.offers("board"));
  const open = [
    filePicker(say("open-file"), (file) => opener.open(file, { name: file.name })),
  ].filter(() => edits && view.offers("files"));
  const hasHistory = view.offers("history") && takesUndo(model.status);
  const undo = button(say("undo"), () => model.send("undo"), {
    disabled: !history.canUndo,
    icon: "undo",
  });
  const redo = (icon?: string): TemplateResult =>
    button(say("redo"), () => model.send("redo"), { disabled: !history.canRedo, icon });

  // What doesn't fit a narrow row goes under More.
  const overflow = isCompact ? [...(tools ? starts : []), ...open] : [];
  const foldsRedo = hasHistory && isCompact && (view.offers("board") || view.offers("view"));
  const more = moreMenu(view, foldsRedo ? [redo(), ...overflow] : overflow);
  const shown = [...starts, ...open].filter((it) => !overflow.includes(it));
  const exit = isFullscreen(view.element) && fullscreenButton(view.element, say);
  // The playground's first screen has no control that can't be used yet. In an embed, Undo may be the only one.
  const ifUsed = history.canUndo || history.canRedo ? "" : "unneeded";
  // With a switch of modes, the row keeps its room, or the board would jump.
  const isEmpty = !tools && !hasHistory && !more && !view.offers("modes");
  return html`<div class="toolbar" ?hidden=${isEmpty}>
    <div class="tools">${tools || nothing}</div>
    ${shown}${exit || nothing}
    ${hasHistory ? html`<span class="undo ${view.page ? ifUsed : ""}">${undo}</span>` : nothing}
    ${hasHistory && !foldsRedo ? html`<span class="redo ${ifUsed}">${redo("redo")}</span>` : nothing}
    ${more || nothing}
  </div>`;
}

/** The seed is kept, so that a board can be had again by its number. */
function nextSeed(view: View): number {
  const last = view.seed;
  while (view.seed === last) view.seed = randomSeed();
  return view.seed;
}

/** The offer to undo into an earlier board. It stands far from Undo, so that repeated clicks can't hit it. */
export function undoFurther({ model, say }: View): TemplateResult | typeof nothing {
  if (!model.status.history.undoWaits || !takesUndo(model.status)) return nothing;
  const goOn = button(say("undo-further"), () => model.send("undoFurther"), { shifts: true });
  return html`<div class="message"><p>${say("undo-waits")}</p>${goOn}</div>`;
}
