// The dialog that asks for a name, and then gives the work as a file and as a code.

import { html, nothing, type TemplateResult } from "lit";
import { download, fileNameOf } from "../element/files.js";
import { copyField } from "../element/view/copy-field.js";
import { button, inputOf } from "../element/view/view.js";
import type { Refusal } from "../engine/errors.js";
import type { Say } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import { LONGEST_NAME, packHandIn } from "./hand-in.js";
import type { Sitting } from "./sitting.js";

export class HandInDialog {
  readonly #sitting: Sitting;
  readonly #requestRender: () => void;
  #name: string;
  #code: string | undefined;
  #note: Message | undefined;

  constructor(sitting: Sitting, requestRender: () => void) {
    this.#sitting = sitting;
    this.#requestRender = requestRender;
    this.#name = sitting.learner?.name ?? "";
  }

  render(say: Say, onClose: () => void): TemplateResult {
    const { done, total } = this.#sitting.progress;
    // A host such as a slide show would take the keys that are typed here.
    return html`<dialog aria-labelledby="hand-in" @close=${onClose} @keydown=${(event: Event) => event.stopPropagation()}>
      <h2 id="hand-in">${say("hand-in")}</h2>
      <p>${say("activity-done", { done, total })}</p>
      ${this.#code ? this.#codeStep(say, this.#code) : this.#nameStep(say)}
    </dialog>`;
  }

  #nameStep(say: Say): TemplateResult {
    const typed = (event: Event): void => {
      this.#name = inputOf(event).value;
    };
    // A sandboxed frame may forbid forms.
    const keyDown = (event: KeyboardEvent): unknown =>
      event.key === "Enter" && !event.isComposing && this.#pack(event);
    return html`
      <label class="field">${say("hand-in-name")} <input autocomplete="off" maxlength=${LONGEST_NAME}
        .value=${this.#name} @input=${typed} @keydown=${keyDown}></label>
      <div role="alert">${this.#note ? html`<p class="message problem">${say(this.#note)}</p>` : nothing}</div>
      <div class="row end">
        <button type="button" @click=${closeDialog}>${say("cancel")}</button>
        <button type="button" class="primary" @click=${(event: Event) => this.#pack(event)}>${say("hand-in-make")}</button>
      </div>`;
  }

  #codeStep(say: Say, code: string): TemplateResult {
    const { course, isReported, name: activity } = this.#sitting;
    const title = [this.#name.trim(), activity].filter(Boolean).join(" - ");
    const save = (): void => download(`${fileNameOf(title)}.txt`, `${title}\n\n${code}\n`);
    const tell = (note: Message): void => this.#tell(note);
    return html`
      <p>${course && isReported ? say("hand-in-reported") : say("hand-in-about")}</p>
      ${copyField({ id: "code", label: say("hand-in-code"), action: say("hand-in-copy"), text: code }, say, tell)}
      <div class="row end">
        <span aria-live="polite">${this.#note && say(this.#note)}</span>
        ${button(say("hand-in-download"), save)}
        <button type="button" @click=${closeDialog}>${say("close")}</button>
      </div>`;
  }

  async #pack(event: Event): Promise<void> {
    event.preventDefault();
    const dialog = (event.target as Element).closest("dialog");
    const name = this.#name.trim();
    if (!name) return this.#tell(message("hand-in-needs-name"));
    try {
      this.#code = await packHandIn(await this.#sitting.handIn(name));
      this.#tell();
      // The field that had the focus is about to go.
      requestAnimationFrame(() => dialog?.querySelector("button")?.focus());
    } catch (error) {
      this.#tell((error as Refusal).reason);
    }
  }

  #tell(note?: Message): void {
    this.#note = note;
    this.#requestRender();
  }
}

function closeDialog({ target }: Event): void {
  (target as Element).closest("dialog")?.close();
}
