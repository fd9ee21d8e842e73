// The modal dialog of the element, the activity and the site's pages. Its styles are in dialog.css.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Say } from "../messages/language.js";

export interface DialogFrame {
  title: string;
  className?: string;
  /** Called after the dialog has closed, whether by Escape or by code. */
  onClose(event: Event): unknown;
  /** Called for Enter in a one-line field. There is no form, since a sandboxed frame may forbid one. */
  onEnter?(event: Event): unknown;
}

/** The dialog opens as soon as it has been rendered into a page. */
export function dialogFrame(frame: DialogFrame, body: unknown): TemplateResult {
  const { title, className, onClose, onEnter } = frame;
  const keyDown = (event: KeyboardEvent): void => {
    // A host page such as a slide show would act on the keys that are typed here.
    event.stopPropagation();
    const isInField = (event.target as Element).localName === "input";
    if (event.key === "Enter" && !event.isComposing && isInField) onEnter?.(event);
  };
  return html`<dialog class=${className ?? nothing} aria-labelledby="dialog-title" ${ref(open)} @close=${onClose} @keydown=${keyDown}>
    <h2 id="dialog-title">${title}</h2>
    ${body}
  </dialog>`;
}

/** A dialog's last row: any `others`, and then Close. */
export function closeRow(say: Say, close: () => unknown, ...others: unknown[]): TemplateResult {
  return html`<div class="row end">${others}<button type="button" @click=${close}>${say("close")}</button></div>`;
}

/** The last row of a dialog that asks something: Cancel, and then the `answers`. */
export function cancelRow(say: Say, close: () => unknown, ...answers: unknown[]): TemplateResult {
  return html`<div class="row end"><button type="button" @click=${close}>${say("cancel")}</button>${answers}</div>`;
}

/** Shows a problem, if there is one. The empty box stays, so that a screen reader announces the next. */
export function problemAlert(text: string | false | undefined): TemplateResult {
  return html`<div role="alert">${text ? html`<p class="message problem">${text}</p>` : nothing}</div>`;
}

function open(element: Element | undefined): void {
  const dialog = element as HTMLDialogElement | undefined;
  // Lit calls this before it puts the dialog into the page.
  queueMicrotask(() => dialog?.isConnected && !dialog.open && dialog.showModal());
}
