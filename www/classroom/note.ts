// The note at the bottom of the Activities page, which says what has just happened.

import { html, nothing, render, type TemplateResult } from "lit";
import { button } from "../element/view/view.js";
import { say } from "../site/page-language.js";
import { reasonOf } from "./screen.js";

/** Replaces the note, or removes it if there is no `text`. `action` holds buttons such as Undo. */
export function tell(text?: string, action?: TemplateResult): void {
  const place = document.getElementById("note") as HTMLElement;
  const note = html`<div class="row"><span>${text}</span>${action}${button(say("dismiss"), () => tell())}</div>`;
  render(text ? note : nothing, place);
  // The button that had the focus has often gone with the thing that it removed.
  if (action) place.querySelector("button")?.focus();
}

export function tellFailure(error: unknown): undefined {
  tell(say(reasonOf(error)));
}

export function askToErase(warning: string, erase: () => unknown): void {
  const confirm = (): void => {
    tell();
    erase();
  };
  tell(
    warning,
    html`${button(say("boards-keep"), () => tell())}${button(say("boards-erase"), confirm)}`,
  );
}
