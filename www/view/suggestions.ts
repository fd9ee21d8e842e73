// Things that the user may want to do with the board that they have just brought.

import { html, type TemplateResult } from "lit";
import type { Model } from "../model.js";
import { button } from "./host.js";

export interface Suggestion {
  text: string;
  actions: [label: string, act: () => unknown][];
}

export function suggestion({ text, actions }: Suggestion): TemplateResult {
  return html`<div class="message"><p>${text}</p><div class="row">${actions.map(([label, act]) => button(label, act))}</div></div>`;
}

/** Lets the user overrule the reader, where it has left something out on a guess. */
export function keepSkipped(model: Model): Suggestion | undefined {
  if (!model.status.skipped || !model.uneditedSource) return undefined;
  const keep = (): void => model.readAgain({ ...model.options, keepAll: true });
  return {
    text: "Is all of it part of the board?",
    actions: [["Keep every row and column", keep]],
  };
}

export function openAnyway(text: string, open: () => unknown, dismiss: () => unknown): Suggestion {
  const [start = ""] = text.trim().match(/^.{0,30}/u) ?? [];
  const shown = start.length < text.trim().length ? `${start}…` : start;
  return {
    text: `“${shown}” doesn't look like a board, so yours is unchanged.`,
    actions: [
      ["Open it anyway", open],
      ["Dismiss", dismiss],
    ],
  };
}
