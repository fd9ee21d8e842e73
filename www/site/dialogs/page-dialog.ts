// Shows a dialog on one of the site's pages, in the element `#dialog`.

import { html, render, type TemplateResult } from "lit";
import { closeRow, dialogFrame } from "../../dialog/dialog.js";
import { focusText, hasDroppedFocus } from "../../element/focus.js";
import type { Message } from "../../messages/message.js";
import { say } from "../page-language.js";

export class PageDialog {
  readonly #title: string;
  readonly #className: string | undefined;
  readonly #container = document.createElement("div");
  readonly #closing = new AbortController();
  /** Aborted once the dialog has closed. */
  readonly closed = this.#closing.signal;
  #body = (): unknown => undefined;
  #note: Message | undefined;

  constructor(title: string, className?: "wide") {
    this.#title = title;
    this.#className = className;
  }

  /** Opens the dialog, in place of any that is open. */
  show(body: () => unknown): void {
    closePageDialog();
    this.#body = body;
    this.refresh();
    document.getElementById("dialog")?.replaceChildren(this.#container);
  }

  readonly refresh = (): void => {
    const onClose = (): void => {
      this.#closing.abort();
      this.#container.remove();
    };
    const frame = { title: this.#title, className: this.#className, onClose };
    const focused = this.find(":focus");
    render(dialogFrame(frame, this.#body()), this.#container);
    if (hasDroppedFocus(focused)) focusText(this.find("h2"));
  };

  readonly close = (): void => this.find<HTMLDialogElement>("dialog")?.close();

  /** Sets the short note in `noteRow`, such as "Copied". */
  readonly tell = (note?: Message): void => {
    this.#note = note;
    this.refresh();
  };

  noteRow(): TemplateResult {
    const note = html`<span aria-live="polite">${this.#note && say(this.#note)}</span>`;
    return closeRow(say, this.close, note);
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.#container.querySelector<Found>(selector);
  }
}

export function closePageDialog(): void {
  document.querySelector<HTMLDialogElement>("#dialog dialog")?.close();
}
