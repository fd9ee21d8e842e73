// The <grid-proof-activity> element. It shows its tasks one at a time, and tells its host of progress.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { fullscreenButton } from "../element/fullscreen.js";
import { adoptStyles, pageParsed } from "../element/host-page.js";
import { languageOf, watchLang } from "../element/lang.js";
import { button } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import styles from "../styles/activity.css";
import { ActivityState } from "./activity-state.js";
import { COURSE, type Course, PREVIEW_NAME } from "./course.js";
import { HandInDialog } from "./hand-in-dialog.js";
import type { GridProofActivity, Progress } from "./interface.js";
import { SignInForm } from "./sign-in.js";
import { keptSolution, navigation, warnings } from "./view.js";
import { WorkStore } from "./work-store.js";

export class ActivityElement extends LitElement implements GridProofActivity {
  static override properties = { name: {} };

  declare name?: string;
  declare [COURSE]?: Course;
  declare [PREVIEW_NAME]?: string;

  #activity: ActivityState | undefined;
  /** Missing until the element knows whether a learner is signed in already. */
  #form: SignInForm | undefined;
  #dialog: HandInDialog | undefined;
  #attachment: AbortController | undefined;
  /** The progress at the last `progress` event. */
  #announced: Progress | undefined;
  readonly #langWatcher = new MutationObserver(() => this.requestUpdate());

  constructor() {
    super();
    new MutationObserver(() => this.#findTasks()).observe(this, { childList: true, subtree: true });
    this.addEventListener("fullscreenchange", () => this.requestUpdate());
  }

  get progress(): Progress {
    const total = this.querySelectorAll("grid-proof").length;
    return { done: this.#activity?.progress.done ?? 0, total };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchLang(this, this.#langWatcher);
    this.#attachment = new AbortController();
    const notice = (event: StorageEvent): void => this.#activity?.noticeStorage(event);
    const { signal } = this.#attachment;
    this.ownerDocument.defaultView?.addEventListener("storage", notice, { signal });
    void Promise.resolve(pageParsed(this.ownerDocument)).then(() => this.#begin());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#langWatcher.disconnect();
    this.#attachment?.abort();
  }

  adoptedCallback(): void {
    adoptStyles(this, styles);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: "open" });
    adoptStyles(this, styles);
    return root;
  }

  protected override render(): TemplateResult {
    const language = languageOf(this);
    const activity = this.#form ? this.#activity : undefined;
    const isSignedIn = activity?.learner !== undefined;
    const handIn = (): void => this.#openDialog();
    // The tasks stand outside `.root`, so that they inherit from the host as they would alone.
    return html`
      <div class="root top" lang=${language.code} dir=${language.direction}>
        <div class="bar">
          ${this.name ? html`<h2><bdi>${this.name}</bdi></h2>` : nothing}
          ${isSignedIn ? navigation(activity, language, handIn) : nothing}
        </div>
        ${activity && warnings(activity, language)}
        ${isSignedIn ? nothing : this.#form?.render(language)}
        ${this.#dialog?.render(language.say, () => this.#closeDialog())}
      </div>
      <slot ?hidden=${!isSignedIn}></slot>
      ${isSignedIn ? this.#footer(activity, language) : nothing}`;
  }

  protected override updated(): void {
    const stop = this.renderRoot.querySelector<HTMLElement>(".stops [aria-current]");
    const stops = stop?.parentElement;
    if (stop && stops) stops.scrollLeft = stop.offsetLeft - stops.clientWidth / 2;
  }

  #footer(activity: ActivityState, { say, code, direction }: Language): TemplateResult {
    const leave = (): void => {
      activity.leave();
      void this.#focusStart();
    };
    const lacksWork = activity.isEnrolled && activity.tasks.some((task) => task.work?.missing);
    return html`<div class="root bottom" lang=${code} dir=${direction}>
      ${keptSolution(activity.tasks[activity.at], say)}
      ${lacksWork ? this.#form?.handInFields(say) : nothing}
      <div class="row end">
        ${activity.isEnrolled ? nothing : button(say("activity-leave"), leave)}
        ${fullscreenButton(this, say)}
      </div>
    </div>`;
  }

  async #begin(): Promise<void> {
    if (this.#activity) return;
    const name = this.name ?? "";
    const { [COURSE]: course, [PREVIEW_NAME]: previewName } = this;
    const access = previewName ? "none" : course?.delivery === "no-credit" ? "read" : "write";
    const activity = new ActivityState(name, new WorkStore(name, access), course, () =>
      this.#announceProgress(),
    );
    this.#activity = activity;
    this.#findTasks();
    if (previewName) activity.signIn({ name: previewName });
    else await activity.begin();
    this.#form = new SignInForm(activity, (isSignedIn) => {
      this.requestUpdate();
      if (isSignedIn) void this.#focusStart();
    });
    this.requestUpdate();
  }

  /** Moves the focus after signing in or out, which removes the control that had it. */
  async #focusStart(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".who input, .stops [aria-current]")?.focus();
  }

  #findTasks(): void {
    this.#activity?.setElements([...this.querySelectorAll("grid-proof")]);
  }

  #announceProgress(): void {
    this.requestUpdate();
    const { done, total } = this.progress;
    const announced = this.#announced ?? { done: 0, total };
    this.#announced = { done, total };
    if (done !== announced.done || total !== announced.total)
      this.dispatchEvent(new Event("progress", { bubbles: true, composed: true }));
  }

  #openDialog(): void {
    if (!this.#activity || !this.#form) return;
    const refresh = (): void => this.requestUpdate();
    this.#dialog = new HandInDialog(this.#activity, this.#form, this.renderRoot, refresh);
    this.requestUpdate();
  }

  #closeDialog(): void {
    this.#dialog = undefined;
    this.requestUpdate();
    if (!this.#activity?.learner) void this.#focusStart();
  }
}
