// The <grid-proof> element. It keeps a board in step with the host's attributes, text and `value`.

import {
  html,
  LitElement,
  type PropertyDeclaration,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Command } from "../../build/wasm/glue.js";
import { isRefusal, type Refusal, refusal } from "../engine/errors.js";
import { init, puzzles } from "../engine/instance.js";
import { Model, type Signal } from "../engine/model.js";
import { Opener } from "../engine/opener.js";
import type { Attempt, Marks, Result, Square } from "../engine/public-types.js";
import { publicError, publicResult } from "../engine/results.js";
import type { Language } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import styles from "../styles/element.css";
import { focusText, hasDroppedFocus } from "./focus.js";
import { adoptStyles, pageParsed } from "./host-page.js";
import { HostText } from "./host-text.js";
import type { GridProof, GridProofAttributes } from "./interface.js";
import { INTERNALS, type Internals } from "./internals.js";
import { languageOf, watchLang } from "./lang.js";
import { PROPERTIES, SOURCES } from "./properties.js";
import { applySettings, isOn, keyword } from "./settings.js";
import { load } from "./source.js";
import { attemptOf, highlightCommand, marksCommand } from "./steering.js";
import { isTooOld } from "./support.js";
import { BoardView } from "./view/board-view.js";

const TOO_OLD = message("too-old");
const NO_WEBASSEMBLY = message("no-webassembly");

/** The DOM event for each change, in the order of firing, and whether one that comes during a load is kept. */
const EVENTS: [Signal, type: string, outlastsLoad: boolean][] = [
  ["userMarks", "attempt", false],
  ["userStep", "step", false],
  ["userBoard", "change", true],
  ["goal", "goal", true],
  ["result", "result", true],
];

export class GridProofElement extends LitElement implements GridProof {
  static override properties = PROPERTIES;

  declare puzzle: GridProof["puzzle"];
  declare src?: string;
  declare size?: number | string;
  declare pieces?: boolean;
  declare matchCase?: boolean;
  declare wrap?: boolean;
  declare layer?: string;
  declare nameProperty?: string;
  declare gap?: number | string;
  declare state?: string;
  declare graph?: boolean;
  declare algorithm: GridProof["algorithm"];
  declare controls?: string;
  declare readonly?: boolean;
  declare noReveal?: boolean;

  #view: BoardView | undefined;
  /** Why there is no view, if it could not be made. */
  #failure: Message | undefined;
  /** True while the element is in a fully parsed page, and the engine is ready. */
  #live = false;
  /** The properties that the board has yet to follow. Lit's own list is lost while detached. */
  readonly #changed = new Set<PropertyKey>(["value"]);
  readonly #hostText = new HostText(this, () => this.requestUpdate());
  /** The host's last values for the properties whose getters return what is on the screen. */
  readonly #given: Pick<GridProofAttributes, "mode" | "goal" | "prompt"> = {};
  /** The host's latest command of each kind, while the board is still loading. */
  readonly #waiting = new Map<string, Command>();
  readonly #langWatcher = new MutationObserver(() => this.requestUpdate());
  #loading: { controller: AbortController; done: Promise<void> } | undefined;
  #attachment: AbortController | undefined;
  /** Made when the host first reads it, and kept until the board or its answer changes. */
  #result: Result | undefined;
  #announceView = (_: BoardView): void => {};
  readonly #firstView = new Promise<BoardView>((resolve) => {
    this.#announceView = resolve;
  });

  constructor() {
    super();
    this.addEventListener("fullscreenchange", () => this.requestUpdate());
  }

  get value(): string {
    return this.#read((model) => model.ask((board) => board.text())) ?? this.#hostText.text;
  }

  set value(text: string) {
    this.#noticeText();
    this.#hostText.value = String(text ?? "");
    this.#changed.add("value");
    this.requestUpdate();
  }

  get mode(): GridProof["mode"] {
    return this.#read(({ status }) => status.mode) ?? this.#given.mode;
  }

  set mode(mode: GridProof["mode"]) {
    this.#setGiven("mode", mode);
  }

  get goal(): string | undefined {
    const shared = this.#read((model) => model.ask((board) => board.shared()));
    return shared ? (new Map(shared.attributes).get("goal") ?? "") : this.#given.goal;
  }

  set goal(goal: string | undefined) {
    this.#setGiven("goal", goal);
  }

  get prompt(): string | undefined {
    return this.#read(({ status }) => status.challenge.prompt) ?? this.#given.prompt;
  }

  set prompt(prompt: string | undefined) {
    this.#setGiven("prompt", prompt);
  }

  get result(): Result | null {
    return this.#read((model) => this.#resultOf(model)) ?? null;
  }

  get goalMet(): boolean {
    return this.#read(({ status }) => status.challenge.isMet) ?? false;
  }

  get attempt(): Attempt | null {
    return this.#read(attemptOf) ?? null;
  }

  set attempt(attempt: { marks: Marks } | null) {
    this.#sendWhenLoaded("marks", marksCommand(attempt?.marks ?? []));
  }

  get step(): number {
    return this.#read(({ status }) => status.steps.playback?.step) ?? 0;
  }

  set step(step: number) {
    this.#sendWhenLoaded("step", { step: Math.min(Math.max(Math.trunc(step) || 0, 0), 2 ** 31) });
  }

  get steps(): number {
    return this.#read(({ status }) => status.steps.playback?.last) ?? 0;
  }

  highlight(targets: readonly (string | Square)[]): void {
    this.#sendWhenLoaded("highlight", highlightCommand(targets));
  }

  get [INTERNALS](): Internals {
    return {
      view: this.#firstView,
      puzzles: () => init().then(puzzles),
      createOpener: (puzzle) => new Opener(new Model(puzzle)),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchLang(this, this.#langWatcher);
    this.requestUpdate();
    Promise.all([init(), pageParsed(this.ownerDocument)]).then(
      () => (isTooOld() ? this.#fail(TOO_OLD) : this.#activate()),
      (error) =>
        this.#fail(isTooOld() ? TOO_OLD : isRefusal(error) ? error.reason : NO_WEBASSEMBLY),
    );
  }

  /** The listeners and the style sheet belong to one document, so a move to another needs new ones. */
  adoptedCallback(): void {
    if (this.#live) this.#attach(this.#view);
    adoptStyles(this, styles);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: "open" });
    adoptStyles(this, styles);
    return root;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#langWatcher.disconnect();
    // A move within the page connects it again at once, and keeps the undo history.
    queueMicrotask(() => this.isConnected || this.#deactivate());
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (name === undefined || Reflect.get(this, name) === old) return;
    this.#changed.add(name);
    if (name === "src" && this.src) this.#hostText.value = undefined;
  }

  protected override shouldUpdate(): boolean {
    // Rendering would bring a parked board back into memory.
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.#followHost();
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!hasDroppedFocus(focused)) return;
    const title = this.renderRoot.querySelector<HTMLElement>("dialog[open] h2");
    if (title) focusText(title);
    else this.#view?.surface.canvas.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const language = languageOf(this);
    return html`<div class="root" lang=${language.code} dir=${language.direction}>${this.#content(language)}</div>`;
  }

  protected override updated(): void {
    this.renderRoot.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  }

  /** Shows a sentence until there is a board, since an empty board would show a wrong answer. */
  #content(language: Language): TemplateResult {
    const view = this.#view;
    if (view?.model.hasBoard) return view.render(language);
    const problem = this.#failure ?? view?.model.problem?.reason;
    return problem
      ? html`<p class="message problem" role="alert">${language.say(problem)}</p>`
      : html`<p class="message">${language.say("loading")}</p>`;
  }

  #setGiven<Name extends "mode" | "goal" | "prompt">(
    name: Name,
    value: GridProofAttributes[Name],
  ): void {
    this.#given[name] = value;
    this.#changed.add(name);
    this.requestUpdate();
  }

  #sendWhenLoaded(name: string, command: Command): void {
    this.#waiting.set(name, command);
    this.#read((model) => this.#sendWaiting(model));
  }

  #sendWaiting(model: Model): void {
    if (!model.hasBoard) return;
    const commands = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const command of commands) model.send(command);
    model.send("byHost");
  }

  /** The attributes as the host has set them, which may differ from what is on the screen. */
  get #wanted(): GridProofAttributes {
    const { size, pieces, matchCase, wrap, layer, nameProperty, gap } = this;
    const { state, graph, algorithm, controls, readonly, noReveal } = this;
    const reading = { size, pieces, matchCase, wrap, layer, nameProperty, gap };
    return { ...reading, state, graph, algorithm, controls, readonly, noReveal, ...this.#given };
  }

  #activate(): void {
    if (this.#live || !this.isConnected) return;
    this.#live = true;
    this.#attach(this.#view);
    this.#view?.model.update();
    this.requestUpdate();
  }

  #deactivate(): void {
    this.#live = false;
    if (this.#loading) this.#changed.add("value");
    this.#stopLoading();
    this.#attach(undefined);
    this.#view?.model.park();
  }

  #attach(view: BoardView | undefined): void {
    this.#attachment?.abort();
    this.#attachment = new AbortController();
    view?.attach(this.#attachment.signal);
  }

  #noticeText(): void {
    if (this.#hostText.notice(this.#live, this.#view !== undefined)) this.#changed.add("value");
  }

  #followHost(): void {
    this.#noticeText();
    if (!this.#live || this.#changed.size === 0) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    if (this.#view?.model.puzzle !== keyword(this.puzzle)) this.#replaceView();
    const view = this.#view;
    if (!view) return;
    const settle = (): void =>
      applySettings(view, this.#wanted, (name) => changed.has(name) || Boolean(this.#wanted[name]));
    if (SOURCES.some((name) => changed.has(name))) this.#load(view, settle);
    else {
      applySettings(view, this.#wanted, (name) => changed.has(name));
      view.model.send("byHost");
    }
  }

  /** Opens the host's board and then calls `settle`, at once if the text is short. */
  #load(view: BoardView, settle: () => void): void {
    this.#stopLoading();
    const controller = new AbortController();
    const source = this.#hostText.source(this.src);
    const finish = (): void => {
      if (controller.signal.aborted) return;
      this.#loading = undefined;
      settle();
      this.#sendWaiting(view.model);
      this.#announceView(view);
    };
    const loaded = load(view.opener, source, this.#wanted, controller.signal);
    if ("src" in source || view.model.jobs.running.has("load"))
      this.#loading = { controller, done: loaded.then(finish) };
    else finish();
  }

  #stopLoading(): void {
    this.#loading?.controller.abort();
    this.#loading = undefined;
  }

  #replaceView(): void {
    this.#stopLoading();
    this.#view?.model.park();
    this.#view = undefined;
    this.#result = undefined;
    this.#failure = undefined;
    const puzzle = keyword(this.puzzle);
    try {
      const model = new Model(puzzle);
      model.listen((signals) => model === this.#view?.model && this.#fireEvents(signals, model));
      this.#view = new BoardView(model, this, () => this.requestUpdate());
    } catch (error) {
      if (isRefusal(error)) this.#fail(puzzle ? error.reason : noPuzzle());
      else this.#fail(NO_WEBASSEMBLY);
    }
    this.#attach(this.#view);
  }

  #fireEvents(signals: Signal[], model: Model): void {
    if (signals.includes("board") || signals.includes("result")) this.#result = undefined;
    if (signals.includes("status")) this.#reflectChoices(model);
    if (signals.includes("error") && model.problem) this.#dispatchError(model.problem);
    for (const [signal, type, outlastsLoad] of EVENTS) {
      if (!model.hasBoard || !signals.includes(signal)) continue;
      const fire = (): unknown =>
        this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
      // A listener will read `result`, which is null until the load has ended.
      if (!this.#loading) fire();
      else if (outlastsLoad) void this.#loading.done.then(fire);
    }
  }

  #reflectChoices({ status }: Model): void {
    if (this.#loading) return;
    // A property that the host has just set is ahead of the status.
    if (!this.#changed.has("mode")) {
      if ((this.getAttribute("mode") ?? "edit") !== status.mode)
        this.setAttribute("mode", status.mode);
      this.#changed.delete("mode");
    }
    if (!this.#changed.has("graph") && isOn(this.graph) !== status.graph) {
      if (status.graph) this.setAttribute("graph", "");
      else this.removeAttribute("graph");
      this.graph = status.graph;
      this.#changed.delete("graph");
    }
  }

  #fail(reason: Message): void {
    this.#failure = reason;
    this.requestUpdate();
    this.#dispatchError(refusal(reason));
  }

  // The event doesn't bubble, or the window would take it for an uncaught error.
  #dispatchError(problem: Refusal): void {
    const error = publicError(problem);
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  /** Calls `read` once the board that the host asked for has loaded. A parked board stays parked. */
  #read<T>(read: (model: Model) => T | undefined): T | undefined {
    this.#followHost();
    const model = this.#view?.model;
    const outdated = this.#loading || SOURCES.some((name) => this.#changed.has(name));
    if (!model?.hasBoard || outdated) return undefined;
    model.flush();
    const value = read(model);
    if (!this.#live) model.park();
    return value;
  }

  #resultOf(model: Model): Result | undefined {
    if (!model.status.answer.settled) return undefined;
    if (!this.#result) {
      const report = model.ask((board) => board.report());
      this.#result = report && publicResult(report, model.info.about);
    }
    return this.#result;
  }
}

function noPuzzle(): Message {
  const names = puzzles().map(({ about }) => `"${about.name}"`);
  return message("no-puzzle", { last: names.pop() ?? "", others: names.join(", ") });
}
