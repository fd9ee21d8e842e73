// The dialog that confirms whose work it is, and then gives the work as a file and as a code.

import { html, nothing, type TemplateResult } from "lit";
import { download, fileNameOf } from "../element/files.js";
import { copyField } from "../element/view/copy-field.js";
import { button } from "../element/view/view.js";
import type { Refusal } from "../engine/errors.js";
import type { Say } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { ActivityState } from "./activity-state.js";
import { isSameName } from "./hand-in.js";
import type { SignInForm } from "./sign-in.js";
import { nameField, problem } from "./view.js";

/** Each step puts other buttons under the pointer, which a double click must not press unseen. */
const IGNORE_SECOND_CLICK = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

export class HandInDialog {
  readonly #activity: ActivityState;
  readonly #form: SignInForm;
  readonly #requestRender: () => void;
  /** The name that the work has had so far. */
  readonly #owner: string;
  #name: string;
  /** Whether the dialog asks if another name is a correction or another person. */
  #isAsking = false;
  #code: string | undefined;
  #note: Message | undefined;

  constructor(activity: ActivityState, form: SignInForm, requestRender: () => void) {
    this.#activity = activity;
    this.#form = form;
    this.#requestRender = requestRender;
    this.#owner = this.#name = activity.learner?.name ?? "";
  }

  render(say: Say, onClose: () => void): TemplateResult {
    const { done, total } = this.#activity.progress;
    const question = (): TemplateResult =>
      this.#isAsking ? this.#ownerStep(say) : this.#nameStep(say);
    // A host such as a slide show would take the keys that are typed here.
    return html`<dialog aria-labelledby="hand-in" @close=${onClose} @click=${IGNORE_SECOND_CLICK} @keydown=${(event: Event) => event.stopPropagation()}>
      <h2 id="hand-in">${say("hand-in")}</h2>
      <p>${say("activity-done", { done, total })}</p>
      ${this.#code ? this.#codeStep(say, this.#code) : question()}
    </dialog>`;
  }

  #nameStep(say: Say): TemplateResult {
    const typed = (name: string): void => {
      this.#name = name;
    };
    const confirm = (event: Event): void => this.#confirm(event);
    const isFixed = this.#activity.isEnrolled && this.#owner !== "";
    return html`
      ${nameField(say, this.#name, typed, confirm, isFixed)}
      ${problem(say, this.#note)}
      <div class="row end">
        <button type="button" @click=${closeDialog}>${say("cancel")}</button>
        <button type="button" class="primary" @click=${confirm}>${say("hand-in-make")}</button>
      </div>`;
  }

  #ownerStep(say: Say): TemplateResult {
    const [owner, name] = [this.#owner, this.#name];
    const startAfresh = (event: Event): void => {
      closeDialog(event);
      this.#activity.leave();
      this.#form.start(this.#name);
    };
    const isTaken = this.#activity.isTaken(name);
    const correct = html`<button type="button" @click=${(event: Event) => this.#pack(event)}>${say("hand-in-same-person")}</button>`;
    return html`
      <p role="alert">${isTaken ? say("hand-in-name-taken", { owner, name }) : say("hand-in-whose", { owner, name })}</p>
      <div class="row end">
        <button type="button" @click=${closeDialog}>${say("cancel")}</button>
        ${isTaken ? nothing : correct}
        <button type="button" @click=${startAfresh}>${isTaken ? say("activity-leave") : say("hand-in-other-person")}</button>
      </div>`;
  }

  #codeStep(say: Say, code: string): TemplateResult {
    const { course, name: activity } = this.#activity;
    const title = [this.#name, activity].filter(Boolean).join(" - ");
    const save = (): void => download(`${fileNameOf(title)}.txt`, `${title}\n\n${code}\n`);
    const tell = (note: Message): void => this.#tell(note);
    const hasScore = course?.delivery === "sent" || course?.delivery === "partial";
    return html`
      <p><b>${say("activity-owner", { name: this.#name })}</b></p>
      <p>${hasScore ? say("hand-in-reported") : say("hand-in-about")}</p>
      ${copyField({ id: "code", label: say("hand-in-code"), action: say("hand-in-copy"), text: code }, say, tell)}
      <div class="row end">
        <span aria-live="polite">${this.#note && say(this.#note)}</span>
        ${button(say("hand-in-download"), save)}
        <button type="button" @click=${closeDialog}>${say("close")}</button>
      </div>`;
  }

  #confirm(event: Event): void {
    this.#name = this.#name.trim();
    this.#isAsking = Boolean(this.#owner && this.#name) && !isSameName(this.#name, this.#owner);
    if (!this.#name) this.#tell(message("hand-in-needs-name"));
    else if (this.#isAsking) this.#showStep(dialogOf(event));
    else void this.#pack(event);
  }

  async #pack(event: Event): Promise<void> {
    const dialog = dialogOf(event);
    // The learner may have handed in from another tab meanwhile.
    if (!this.#activity.learner) return dialog?.close();
    try {
      this.#code = await this.#activity.handIn(this.#name);
      this.#showStep(dialog);
    } catch (error) {
      this.#isAsking = false;
      this.#tell((error as Refusal).reason);
    }
  }

  #showStep(dialog: HTMLDialogElement | null): void {
    this.#tell();
    // The control that had the focus is about to go.
    requestAnimationFrame(() => dialog?.querySelector("button")?.focus());
  }

  #tell(note?: Message): void {
    this.#note = note;
    this.#requestRender();
  }
}

function dialogOf({ target }: Event): HTMLDialogElement | null {
  return (target as Element).closest("dialog");
}

function closeDialog(event: Event): void {
  dialogOf(event)?.close();
}
