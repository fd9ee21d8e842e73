// The dialog that confirms whose work it is, and then gives the work as a file and as a code.

import { html, nothing, type TemplateResult } from "lit";
import { cancelRow, closeRow, dialogFrame, problemAlert } from "../dialog/dialog.js";
import { download, fileNameOf } from "../element/files.js";
import { copyField } from "../element/view/copy-field.js";
import { button } from "../element/view/view.js";
import type { Refusal } from "../engine/errors.js";
import type { Say } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { ActivityState } from "./activity-state.js";
import { isSameName } from "./hand-in.js";
import type { SignInForm } from "./sign-in.js";
import { nameField } from "./view.js";

/** Each step puts other buttons under the pointer, which a double click must not press unseen. */
const IGNORE_SECOND_CLICK = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

export class HandInDialog {
  readonly #activity: ActivityState;
  readonly #form: SignInForm;
  readonly #requestRender: () => void;
  readonly #root: ParentNode;
  /** The learner's name before this dialog. `#name` is what they type here. */
  readonly #owner: string;
  #name: string;
  /** Whether the dialog asks if another name is a correction or another person. */
  #isAsking = false;
  #code: string | undefined;
  #note: Message | undefined;

  constructor(
    activity: ActivityState,
    form: SignInForm,
    root: ParentNode,
    requestRender: () => void,
  ) {
    this.#activity = activity;
    this.#form = form;
    this.#root = root;
    this.#requestRender = requestRender;
    this.#owner = this.#name = activity.learner?.name ?? "";
  }

  render(say: Say, onClose: () => void): TemplateResult {
    const { done, total } = this.#activity.progress;
    const question = (): TemplateResult =>
      this.#isAsking ? this.#ownerStep(say) : this.#nameStep(say);
    const body = html`<div class="steps" @click=${IGNORE_SECOND_CLICK}>
      <p>${say("activity-done", { done, total })}</p>
      ${this.#code ? this.#codeStep(say, this.#code) : question()}
    </div>`;
    return dialogFrame({ title: say("hand-in"), onClose }, body);
  }

  readonly #close = (): void => this.#root.querySelector("dialog")?.close();

  #nameStep(say: Say): TemplateResult {
    const typed = (name: string): void => {
      this.#name = name;
    };
    const confirm = (): void => this.#confirm();
    const isFixed = this.#activity.isEnrolled && this.#owner !== "";
    return html`
      ${nameField(say, this.#name, typed, confirm, isFixed)}
      ${problemAlert(this.#note && say(this.#note))}
      ${cancelRow(say, this.#close, button(say("hand-in-make"), confirm, { primary: true }))}`;
  }

  #ownerStep(say: Say): TemplateResult {
    const [owner, name] = [this.#owner, this.#name];
    const startAfresh = (): void => {
      this.#close();
      this.#activity.leave();
      this.#form.start(this.#name);
    };
    const isTaken = this.#activity.isTaken(name);
    const correct = isTaken ? nothing : button(say("hand-in-same-person"), () => this.#pack());
    const other = button(
      isTaken ? say("activity-leave") : say("hand-in-other-person"),
      startAfresh,
    );
    return html`
      <p role="alert">${isTaken ? say("hand-in-name-taken", { owner, name }) : say("hand-in-whose", { owner, name })}</p>
      ${cancelRow(say, this.#close, correct, other)}`;
  }

  #codeStep(say: Say, code: string): TemplateResult {
    const { course, name: activity } = this.#activity;
    const title = [this.#name, activity].filter(Boolean).join(" - ");
    const save = (): void => download(`${fileNameOf(title)}.txt`, `${title}\n\n${code}\n`);
    const tell = (note: Message): void => this.#tell(note);
    const note = html`<span aria-live="polite">${this.#note && say(this.#note)}</span>`;
    const hasScore = course?.delivery === "sent" || course?.delivery === "partial";
    return html`
      <p><b>${say("activity-owner", { name: this.#name })}</b></p>
      <p>${hasScore ? say("hand-in-reported") : say("hand-in-about")}</p>
      ${copyField({ id: "code", label: say("hand-in-code"), action: say("hand-in-copy"), text: code }, say, tell)}
      ${closeRow(say, this.#close, note, button(say("hand-in-download"), save))}`;
  }

  #confirm(): void {
    this.#name = this.#name.trim();
    this.#isAsking = Boolean(this.#owner && this.#name) && !isSameName(this.#name, this.#owner);
    if (!this.#name) this.#tell(message("hand-in-needs-name"));
    else if (this.#isAsking) this.#showStep();
    else void this.#pack();
  }

  async #pack(): Promise<void> {
    // The learner may have been signed out meanwhile, by a hand-in in another tab.
    if (!this.#activity.learner) return this.#close();
    try {
      this.#code = await this.#activity.handIn(this.#name);
      this.#showStep();
    } catch (error) {
      this.#isAsking = false;
      this.#tell((error as Refusal).reason);
    }
  }

  #showStep(): void {
    this.#tell();
    // The control that had the focus is about to go.
    requestAnimationFrame(() => this.#root.querySelector<HTMLElement>("dialog button")?.focus());
  }

  #tell(note?: Message): void {
    this.#note = note;
    this.#requestRender();
  }
}
