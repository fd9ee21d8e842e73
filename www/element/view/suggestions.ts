// Things that the user may want to do with the board that they have just brought.

import { html, type TemplateResult } from "lit";
import { review } from "./review.js";
import { button, type View } from "./view.js";

export interface Suggestion {
  text: string;
  actions: [label: string, act: () => unknown][];
}

export function suggestion({ text, actions }: Suggestion): TemplateResult {
  return html`<div class="message"><p>${text}</p><div class="row" ?hidden=${actions.length === 0}>${actions.map(([label, act]) => button(label, act))}</div></div>`;
}

/** Lets the user overrule the reader, where it has left something out on a guess. */
export function keepSkipped({ model, opener, say }: View): Suggestion | undefined {
  if (!model.status.board.skipped || !opener.unedited?.source) return undefined;
  const keep = (): void => opener.readAgain({ ...opener.options, keepAll: true });
  return {
    text: say("skipped-question"),
    actions: [[say("skipped-keep"), keep]],
  };
}

export function openAnyway(
  { say }: View,
  text: string,
  open: () => unknown,
  dismiss: () => unknown,
): Suggestion {
  return {
    text: say("paste-doubtful", { text: startOf(text) }),
    actions: [
      [say("paste-anyway"), open],
      [say("dismiss"), dismiss],
    ],
  };
}

/** In Try it, what is pasted or dropped is as likely an answer as a board. */
export function answerOrBoard(
  view: View,
  source: Blob | string,
  open: () => unknown,
  dismiss: () => unknown,
): Suggestion {
  const { model, say } = view;
  const text = typeof source === "string" ? source : String(Reflect.get(source, "name"));
  const check = (): void => {
    dismiss();
    void review(model, source);
  };
  return {
    text: say("review-pasted", { text: startOf(text) }),
    actions: [
      [say("review-pasted-check"), check],
      ...(model.status.readonly
        ? []
        : [[say("review-pasted-open"), open] as Suggestion["actions"][0]]),
      [say("dismiss"), dismiss],
    ],
  };
}

function startOf(text: string): string {
  const [start = ""] = text.trim().match(/^.{0,30}/u) ?? [];
  return start.length < text.trim().length ? `${start}…` : start;
}
