// The line under the board: how to work it, what is under the pointer, and the buttons that move the view.

import { html, nothing, type TemplateResult } from "lit";
import { type Message, message } from "../../messages/message.js";
import { button, type View } from "./view.js";

/** On a board with a longer side than this, the zoom buttons are always in view. */
const LARGE_SIDE = 32;

export function viewBar(view: View, fingerSwitch: unknown): TemplateResult {
  const { say } = view;
  const { pointed, outcome } = view.model.viewStatus ?? {};
  const advice = adviceFor(view);
  // The advice keeps its room while the pointer's caption covers it.
  return html`<div class="viewbar">
    <div class="caption">
      <span class="advice ${pointed ? "unneeded" : ""}">${advice ? say(advice) : ""}</span>
      <span class="under-pointer"><span class="pointed">${pointed ? say(pointed) : ""}</span> <b>${outcome ? say(outcome) : ""}</b></span>
    </div>
    ${fingerSwitch}${zoomButtons(view)}${graphButton(view)}
  </div>`;
}

function adviceFor({ model }: View): Message | false {
  const { mode, pressable, board, edit, palette, graphMeaning, swap } = model.status;
  if (graphMeaning) return graphMeaning;
  if (model.viewStatus?.distant) {
    const colorsCountries = board.hasNames && palette[1] > 0;
    return colorsCountries ? message("advice-distant-colors") : message("advice-distant");
  }
  if (!pressable) return false;
  if (!board.hasStrokes) return message("advice-outlines");
  const { advice } = edit.toolbox?.tools.find((tool) => tool.chosen) ?? model.info.board;
  return mode === "edit" && !edit.giving?.on && !swap?.on && advice;
}

function graphButton(view: View): TemplateResult | typeof nothing {
  const { model, surface, say } = view;
  if (!view.offers("view")) return nothing;
  const { graph } = model.status;
  const turn = (): unknown => model.send({ graph: !graph }) && surface.morph(!graph);
  return html`<div class="as-graph">${button(say("graph-button"), turn, { icon: "graph", pressed: graph })}</div>`;
}

function zoomButtons(view: View): TemplateResult | typeof nothing {
  const { model, surface, say } = view;
  const { zoomed, distant } = model.viewStatus ?? {};
  const { size, hasSquares } = model.status.board;
  const isLarge = Math.max(size.width, size.height) > LARGE_SIDE;
  if (model.status.graphMeaning || !view.offers("view") || !(isLarge || zoomed || distant))
    return nothing;
  const { jump } = model.info.board;
  const zoom = hasSquares ? 4 : 2;
  const next = (): void => {
    model.send({ jump: true });
    view.speakCursor();
  };
  const goTo = hasSquares ? say("view-go-to") : say("find-short");
  return html`<div class="zoom" role="group" aria-label=${say("view")}>
    ${button(say("view-zoom-in"), () => surface.glide(null, zoom), { icon: "zoomIn" })}
    ${button(say("view-zoom-out"), () => surface.glide(null, 1 / zoom), { icon: "zoomOut", disabled: !zoomed })}
    ${button(say("view-whole"), () => view.showWhole(), { icon: "whole", disabled: !zoomed })}
    ${jump ? button(say(jump), next, { icon: "next" }) : nothing}
    ${jump && view.isCompact ? nothing : button(goTo, () => view.show("goTo"), { icon: "find" })}
  </div>`;
}
