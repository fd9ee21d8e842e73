// The <grid-proof-activity> element. It shows its tasks one at a time, and tells its host of progress.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { fullscreenButton } from "../element/fullscreen.js";
import { adoptStyles, pageParsed } from "../element/host-page.js";
import { languageOf, watchLang } from "../element/lang.js";
import { button } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import styles from "../styles/activity.css";
import { COURSE, type Course, IS_TRIAL } from "./course.js";
import { HandInDialog } from "./hand-in-dialog.js";
import type { GridProofActivity, Progress } from "./interface.js";
import { Sitting } from "./sitting.js";
import { navigation, warnings, whoIsThere } from "./view.js";
import { WorkStore } from "./work-store.js";

export class ActivityElement extends LitElement implements GridProofActivity {
  static override properties = { name: {} };

  declare name?: string;
  declare [COURSE]?: Course;
  declare [IS_TRIAL]?: boolean;

  #sitting: Sitting | undefined;
  #hasBegun = false;
  #dialog: HandInDialog | undefined;
  #attachment: AbortController | undefined;
  /** The progress that the host has last heard of. */
  #told: Progress | undefined;
  readonly #langWatcher = new MutationObserver(() => this.requestUpdate());

  constructor() {
    super();
    new MutationObserver(() => this.#findTasks()).observe(this, { childList: true, subtree: true });
    this.addEventListener("fullscreenchange", () => this.requestUpdate());
  }

  get progress(): Progress {
    const total = this.querySelectorAll("grid-proof").length;
    return { done: this.#sitting?.progress.done ?? 0, total };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchLang(this, this.#langWatcher);
    this.#attachment = new AbortController();
    const notice = (event: StorageEvent): void => this.#sitting?.noticeStorage(event);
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
    const sitting = this.#hasBegun ? this.#sitting : undefined;
    const isSeated = sitting?.learner !== undefined;
    const handIn = (): void => this.#setDialog(sitting);
    // The tasks stand outside `.root`, so that they inherit from the host as they would alone.
    return html`
      <div class="root top" lang=${language.code} dir=${language.direction}>
        <div class="bar">
          ${this.name ? html`<h2><bdi>${this.name}</bdi></h2>` : nothing}
          ${isSeated ? navigation(sitting, language, handIn) : nothing}
        </div>
        ${sitting && warnings(sitting, language)}
        ${sitting && !isSeated ? whoIsThere(sitting, language) : nothing}
        ${this.#dialog?.render(language.say, () => this.#setDialog())}
      </div>
      <slot ?hidden=${!isSeated}></slot>
      ${isSeated ? this.#footer(sitting, language) : nothing}`;
  }

  protected override updated(): void {
    const root = this.renderRoot;
    root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
    const stop = root.querySelector<HTMLElement>(".stops [aria-current]");
    const stops = stop?.parentElement;
    if (stop && stops) stops.scrollLeft = stop.offsetLeft - stops.clientWidth / 2;
  }

  #footer(sitting: Sitting, { say, code, direction }: Language): TemplateResult {
    const leave = async (): Promise<void> => {
      sitting.leave();
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>(".who button")?.focus();
    };
    return html`<div class="root bottom" lang=${code} dir=${direction}><div class="row end">
      ${sitting.course ? nothing : button(say("activity-leave"), leave)}
      ${fullscreenButton(this, say)}
    </div></div>`;
  }

  async #begin(): Promise<void> {
    if (this.#sitting) return;
    const name = this.name ?? "";
    const store = new WorkStore(name, !this[IS_TRIAL]);
    this.#sitting = new Sitting(name, store, this[COURSE], () => this.#follow());
    this.#findTasks();
    await this.#sitting.begin();
    this.#hasBegun = true;
    this.requestUpdate();
  }

  #findTasks(): void {
    this.#sitting?.setElements([...this.querySelectorAll("grid-proof")]);
  }

  #follow(): void {
    this.requestUpdate();
    const { done, total } = this.progress;
    const told = this.#told ?? { done: 0, total };
    this.#told = { done, total };
    if (done !== told.done || total !== told.total)
      this.dispatchEvent(new Event("progress", { bubbles: true, composed: true }));
  }

  #setDialog(sitting?: Sitting): void {
    this.#dialog = sitting && new HandInDialog(sitting, () => this.requestUpdate());
    this.requestUpdate();
  }
}
