// Applies the attributes that don't load a new board, such as `mode` and `readonly`.

import type { Opening } from "../../build/wasm/glue.js";
import { message } from "../messages/message.js";
import type { GridProofAttributes } from "./interface.js";
import type { BoardView } from "./view/board-view.js";
import { isMode } from "./view/modes.js";

type Name = keyof GridProofAttributes;

export function keyword(attribute: string | undefined): string {
  return attribute?.trim().toLowerCase() ?? "";
}

/** Vue and React 19 hand a bare attribute, such as `readonly`, to the property as an empty string. */
export function isOn(flag: boolean | string | undefined): boolean {
  return flag === "" || Boolean(flag);
}

/** Only the settings that are `wanted` replace what the user or a state has chosen. */
export function applySettings(
  view: BoardView,
  attributes: GridProofAttributes,
  wanted: (name: Name) => boolean,
): void {
  const { model } = view;
  view.controls = attributes.controls?.toLowerCase().split(/[\s,]+/);
  // Undo would be a way to change a read-only board.
  if (isOn(attributes.readonly) && !model.status.readonly) model.send("forgetHistory");
  model.send({ readonly: isOn(attributes.readonly) });
  if (isOn(attributes.noReveal) !== model.status.withheld)
    model.send({ withhold: isOn(attributes.noReveal) });
  if (wanted("mode")) {
    const mode = keyword(attributes.mode) || "edit";
    if (isMode(mode)) model.send({ mode });
    else model.refuse(message("unknown-mode", { name: mode }));
  }
  if (wanted("graph")) model.send({ graph: isOn(attributes.graph) });
  if (wanted("algorithm")) model.send({ algorithm: keyword(attributes.algorithm) });
  if (wanted("goal")) model.send({ goal: attributes.goal ?? "" });
  if (wanted("prompt")) model.send({ prompt: attributes.prompt ?? "" });
}

/** The `state` with the host's mode and algorithm. If those were set after opening, they would reset its step and view. */
export function openingOf({ state, mode, algorithm }: GridProofAttributes): Opening {
  const name = keyword(mode);
  return {
    state: state || null,
    mode: isMode(name) ? name : null,
    algorithm: keyword(algorithm) || null,
  };
}
