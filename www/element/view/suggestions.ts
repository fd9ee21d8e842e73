// Things that the user may want to do with the board that they have just brought.

import { html, type TemplateResult } from "lit";
import { type Message, message } from "../../messages/message.js";
import { button, type View } from "./view.js";

export interface Suggestion {
  text: Message;
  actions: [label: Message, act: () => unknown][];
}

export function suggestion({ say }: View, { text, actions }: Suggestion): TemplateResult {
  return html`<div class="message"><p>${say(text)}</p><div class="row">${actions.map(([label, act]) => button(say(label), act))}</div></div>`;
}

/** Lets the user overrule the reader, where it has left something out on a guess. */
export function keepSkipped({ model, opener }: View): Suggestion | undefined {
  if (!model.status.skipped || !opener.unedited?.source) return undefined;
  const keep = (): void => opener.readAgain({ ...opener.options, keepAll: true });
  return {
    text: message("skipped-question"),
    actions: [[message("skipped-keep"), keep]],
  };
}

export function openAnyway(text: string, open: () => unknown, dismiss: () => unknown): Suggestion {
  const [start = ""] = text.trim().match(/^.{0,30}/u) ?? [];
  const shown = start.length < text.trim().length ? `${start}…` : start;
  return {
    text: message("paste-doubtful", { text: shown }),
    actions: [
      [message("paste-anyway"), open],
      [message("dismiss"), dismiss],
    ],
  };
}
