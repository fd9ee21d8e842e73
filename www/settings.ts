// Passes on the attributes that leave the board as it is.

import { inputError } from "./errors.js";
import type { GridProofAttributes } from "./interface.js";
import { isMode } from "./view/modes.js";
import type { Shell } from "./view/shell.js";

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
  shell: Shell,
  attributes: GridProofAttributes,
  wanted: (name: Name) => boolean,
): void {
  const { model } = shell;
  shell.controls = attributes.controls?.toLowerCase().split(/[\s,]+/);
  // Undo would be a way to change a read-only board.
  if (isOn(attributes.readonly) && !model.readonly) model.send("forgetHistory");
  model.readonly = isOn(attributes.readonly);
  model.send({ readonly: model.readonly });
  if (wanted("mode")) {
    const mode = keyword(attributes.mode) || "edit";
    if (isMode(mode)) model.send({ mode });
    else model.report(inputError(`There is no mode named “${mode}”. Use edit, why, steps or try.`));
  }
  if (wanted("algorithm")) model.send({ algorithm: keyword(attributes.algorithm) });
  if (wanted("goal")) model.send({ goal: attributes.goal ?? "" });
  if (wanted("prompt")) model.send({ prompt: attributes.prompt ?? "" });
}

/** The state, with the host's mode and algorithm. Set afterward, they would reset its step and view. */
export function stateOf({ state, mode, algorithm }: GridProofAttributes): string | undefined {
  if (!state) return undefined;
  try {
    return JSON.stringify({
      ...JSON.parse(state),
      ...(isMode(keyword(mode)) && { mode: keyword(mode) }),
      ...(algorithm && { algorithm: keyword(algorithm) }),
    });
  } catch {
    // The engine has the words for a damaged one.
    return state;
  }
}
