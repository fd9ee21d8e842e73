// A dialog of the page.

import { html, render, type TemplateResult } from "lit";
import { focusText, hasDroppedFocus } from "../../element/focus.js";

export interface Modal {
  /** Draws the body again, after something it shows has changed. */
  refresh(): void;
  close(): void;
  /** Aborted once the dialog has closed. */
  closed: AbortSignal;
}

/** It takes the place of any dialog that is open in `parent`. */
export function openModal(
  parent: HTMLElement,
  title: string,
  body: (modal: Modal) => TemplateResult,
  wide = false,
): Modal {
  parent.querySelector("dialog")?.close();
  const dialog = document.createElement("dialog");
  dialog.className = wide ? "wide" : "";
  dialog.setAttribute("aria-labelledby", "dialog-title");
  const closing = new AbortController();
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  const modal: Modal = {
    refresh: () => {
      const focused = dialog.querySelector(":focus");
      render(html`<h2 id="dialog-title">${title}</h2>${body(modal)}`, dialog);
      if (hasDroppedFocus(focused)) focusText(dialog.querySelector("h2"));
    },
    close: () => dialog.close(),
    closed: closing.signal,
  };
  modal.refresh();
  parent.replaceChildren(dialog);
  dialog.showModal();
  return modal;
}
