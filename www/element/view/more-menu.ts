// The menu More, with all that is seldom needed.

import { html, nothing, type TemplateResult } from "lit";
import { closesItself } from "../../dialog/drop-down.js";
import { saveBoard } from "../files.js";
import { fullscreenButton, isFullscreen } from "../fullscreen.js";
import { countSwitch } from "./count.js";
import { givingSwitch } from "./giving.js";
import { withIcon } from "./icons.js";
import { rareActions } from "./selection.js";
import { swapSwitch } from "./swapping.js";
import { makesPuzzles } from "./try-it.js";
import { button, checkbox, type View } from "./view.js";

/** `first` are the toolbar's own buttons that it has no room for. */
export function moreMenu(view: View, first: TemplateResult[]): TemplateResult | undefined {
  const { say } = view;
  const groups = [
    [say("more-board"), [...first, ...forBoard(view)]],
    [say("view"), forView(view)],
    [say("advanced"), advanced(view)],
  ] as const;
  if (!groups.some(([, items]) => items.some(Boolean))) return undefined;
  return html`<details class="drop-down more" ${closesItself}>
    <summary class="button" title=${say("more")}>${withIcon("more", say("more"))}</summary>
    <div class="menu">${groups.map(([title, items]) =>
      items.some(Boolean)
        ? html`<div role="group" aria-label=${title}><b aria-hidden="true">${title}</b>${items.map((it) => it || nothing)}</div>`
        : nothing,
    )}</div>
  </details>`;
}

function forBoard(view: View): unknown[] {
  const { model, say } = view;
  const { mode, readonly, board, challenge } = model.status;
  const resizes = !readonly && mode === "edit" && board.hasSquares;
  const mayWrap = resizes && typeof board.wraps === "boolean" && challenge.checks.length === 0;
  const wrap = (on: boolean): unknown => model.send({ wrap: on });
  const asText = readonly ? say("as-text-show") : say("as-text-edit");
  return [
    view.offers("board") && resizes && button(say("resize-button"), () => view.show("resize")),
    view.offers("board") && button(asText, () => view.show("text")),
    view.offers("files") && button(say("save-text"), () => saveBoard(model)),
    // The playground has Export beside Share.
    view.offers("files") && !view.page && button(say("export-button"), () => view.show("export")),
    view.offers("board") && mayWrap && checkbox(say("wrap-switch"), board.wraps === true, wrap),
    givingSwitch(view),
    mode === "edit" && swapSwitch(view),
    ...(view.page?.commands() ?? []).map(([label, act]) => button(label, act)),
  ];
}

function forView(view: View): unknown[] {
  if (!view.offers("view")) return [];
  const { model, element, say } = view;
  const { hasSquares, hasNames } = model.status.board;
  const goTo = hasSquares ? say("go-to-button") : say("find-button");
  const patterns = (on: boolean): unknown => model.send({ patterns: on });
  return [
    view.isCompact && countSwitch(view),
    model.info.about.hasColors && button(say("palette-button"), () => view.show("colors")),
    model.info.board.hasPatterns && checkbox(say("patterns"), model.status.patterns, patterns),
    (hasSquares || hasNames) && button(goTo, () => view.show("goTo")),
    !isFullscreen(element) && fullscreenButton(element, say),
    button(say("keys-button"), () => view.show("keys")),
  ];
}

function advanced(view: View): unknown[] {
  const { model, opener, say } = view;
  const { mode, readonly, board } = model.status;
  const edits = !readonly && mode === "edit";
  const hasCase = view.offers("files") && edits && model.info.board.hasLabels && board.hasSquares;
  const matchCase = (on: boolean): void => opener.setOptions({ matchCase: on });
  const askForSeed = (): void => view.show("random");
  return [
    view.offers("board") && edits && button(say("random-button"), askForSeed),
    mode === "try" && makesPuzzles(view) && button(say("fresh-seed-button"), askForSeed),
    hasCase && checkbox(say("match-case"), opener.options.matchCase ?? false, matchCase),
    ...rareActions(view),
  ];
}
