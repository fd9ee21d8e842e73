// A text to pass on, with a button that copies it.

import { html, type TemplateResult } from "lit";
import type { Say } from "../../messages/language.js";
import { type Message, message } from "../../messages/message.js";
import { COMMAND_KEY } from "./keys.js";

export interface CopyField {
  id: string;
  label: string;
  /** The button's name for a screen reader, such as "Copy the link". */
  action: string;
  text: string;
}

export function copyField(
  { id, label, action, text }: CopyField,
  say: Say,
  tell: (note: Message) => void,
): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    (target as Element).parentElement?.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      tell(message("copy-done"));
    } catch {
      tell(message("copy-selected", { command: COMMAND_KEY }));
    }
  };
  return html`<div class="copy">
    <label for="copy-${id}">${label}</label>
    <textarea id="copy-${id}" dir="ltr" readonly rows="3" .value=${text}></textarea>
    <button type="button" aria-label=${action} ?autofocus=${id === "link"} @click=${copy}>${say("copy")}</button>
  </div>`;
}
