// Asks who is working: someone new, someone with work in this browser, or someone with a hand-in.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { problemAlert } from "../dialog/dialog.js";
import { button, filePicker, inputOf } from "../element/view/view.js";
import { type Refusal, refusal } from "../engine/errors.js";
import type { Language, Say } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { ActivityState, StoredLearner } from "./activity-state.js";
import { codesFrom, unpackHandIn } from "./hand-in.js";
import { nameField } from "./view.js";

export class SignInForm {
  readonly #activity: ActivityState;
  /** Called after each change, with whether someone has just signed in. */
  readonly #onChange: (isSignedIn: boolean) => void;
  #name = "";
  #code = "";
  #nameProblem: Message | undefined;
  #codeProblem: Message | undefined;

  constructor(activity: ActivityState, onChange: (isSignedIn: boolean) => void) {
    this.#activity = activity;
    this.#onChange = onChange;
  }

  /** The form lists the stored learners by name, and shows none of their boards. */
  render(language: Language): TemplateResult {
    const { say } = language;
    const { storedLearners, progress } = this.#activity;
    const { total } = progress;
    const item = (learner: StoredLearner): TemplateResult => {
      const { name, formerNames, done, time } = learner;
      const former =
        formerNames.length > 0 ? `${say("hand-in-former-names", { names: formerNames })} · ` : "";
      const date = language.date(time);
      return html`<li><div class="row learner" role="group" aria-label=${name || date}>
        <span><b><bdi>${name || say("activity-unnamed")}</bdi></b> ${former}${date} · ${say("activity-done", { done: Math.min(done, total), total })}</span>
        ${button(say("activity-continue"), () => this.#goOn(learner), { shifts: true })}
      </div></li>`;
    };
    const typed = (name: string): void => {
      this.#name = name;
    };
    const start = (): void => this.start(this.#name);
    return html`<div class="who">
      <h3>${say("activity-who")}</h3>
      <div class="row">
        ${nameField(say, this.#name, typed, start)}
        ${button(say("activity-start"), start, { primary: true })}
      </div>
      ${problemAlert(this.#nameProblem && say(this.#nameProblem))}
      ${storedLearners.length > 0 ? html`<p>${say("activity-earlier")}</p><ul>${storedLearners.map(item)}</ul>` : nothing}
      ${this.handInFields(say)}
    </div>`;
  }

  handInFields(say: Say): TemplateResult {
    const typed = (event: Event): void => {
      this.#code = inputOf(event).value;
    };
    return html`<details class="bring">
      <summary>${say("activity-bring")}</summary>
      <div class="row">
        ${filePicker(say("activity-bring-file"), (file) => this.#bring(file))}
        <label class="field">${say("activity-bring-code")} <textarea dir="ltr" rows="2" .value=${live(this.#code)}
          @input=${typed} @keydown=${(event: Event) => event.stopPropagation()}></textarea></label>
        ${button(say("activity-bring-open"), () => this.#bring(this.#code))}
      </div>
      ${problemAlert(this.#codeProblem && say(this.#codeProblem))}
    </details>`;
  }

  /** Signs in a new learner, unless the name is empty or someone else here has it. */
  start(typed: string): void {
    this.#name = typed;
    this.#signInNamed({});
  }

  /** Signs in a stored learner. One who was stored without a name gets the name that is typed. */
  #goOn(learner: StoredLearner): void {
    if (learner.name) this.#signIn(learner);
    else this.#signInNamed(learner);
  }

  #signInNamed(learner: Partial<StoredLearner>): void {
    const name = this.#name.trim();
    if (name && !this.#activity.isTaken(name)) {
      this.#signIn({ ...learner, name });
      return;
    }
    this.#nameProblem = name
      ? message("activity-name-taken", { name })
      : message("hand-in-needs-name");
    this.#onChange(false);
  }

  #signIn(learner: Partial<StoredLearner>): void {
    this.#activity.signIn(learner);
    this.#finish();
  }

  async #bring(source: File | string): Promise<void> {
    try {
      const [code] = await codesFrom(source);
      if (!code) throw refusal(message("hand-in-none"));
      this.#activity.continueFrom(await unpackHandIn(code));
      this.#finish();
    } catch (error) {
      this.#codeProblem = (error as Refusal).reason;
      this.#onChange(false);
    }
  }

  #finish(): void {
    this.#name = this.#code = "";
    this.#nameProblem = this.#codeProblem = undefined;
    this.#onChange(true);
  }
}
