// The <grid-proof> element. It keeps a board in step with the host's attributes, text and `value`.

import { html, LitElement, type PropertyDeclaration, type TemplateResult } from "lit";
import { init } from "./engine.js";
import { inputError, isInputError } from "./errors.js";
import { type InnerText, innerText } from "./inner-text.js";
import type { GridProof } from "./interface.js";
import { INTERNALS, type Internals } from "./internals.js";
import { Model, type Signal } from "./model.js";
import { parseResult, type Result } from "./results.js";
import { applySettings, keyword } from "./settings.js";
import { load, type Source, sourceAt } from "./source.js";
import styles from "./styles/element.css";
import { isTooOld, NO_WEBASSEMBLY, TOO_OLD } from "./support.js";
import { Shell } from "./view/shell.js";

const NO_PUZZLE = 'This board needs a puzzle attribute: "friendly", "raging" or "map".';

/** A change to one of these loads the board anew. */
const SOURCES = ["puzzle", "src", "size", "pieces", "matchCase", "state", "value"];

/** React 18 writes `readonly={false}` as `readonly="false"`. */
const FLAG = {
  type: Boolean,
  converter: {
    fromAttribute: (value: string | null): boolean => value !== null && value !== "false",
  },
};

export class GridProofElement extends LitElement implements GridProof {
  static override properties = {
    puzzle: { reflect: true },
    src: {},
    size: {},
    pieces: FLAG,
    matchCase: { ...FLAG, attribute: "match-case" },
    state: {},
    mode: { reflect: true },
    algorithm: {},
    controls: {},
    readonly: { ...FLAG, reflect: true },
    goal: {},
    prompt: {},
    value: { noAccessor: true },
  };

  declare puzzle: GridProof["puzzle"];
  declare src?: string;
  declare size?: number | string;
  declare pieces?: boolean;
  declare matchCase?: boolean;
  declare state?: string;
  declare mode: GridProof["mode"];
  declare algorithm: GridProof["algorithm"];
  declare controls?: string;
  declare readonly?: boolean;
  declare goal?: string;
  declare prompt?: string;

  #shell: Shell | undefined;
  /** Why there is no shell. */
  #failure = "";
  /** True while the element is in a fully parsed page, with the engine at hand. */
  #live = false;
  /** The properties that the board has yet to follow. Lit's own list is lost while detached. */
  readonly #changed = new Set<PropertyKey>(["value"]);
  /** What the host last gave as `value`. It goes before `src`, which goes before the text. */
  #value: string | undefined;
  #inner: InnerText = { text: "" };
  #textIsStale = true;
  readonly #textWatcher = new MutationObserver(() => {
    this.#textIsStale = true;
    this.requestUpdate();
  });
  #loading: { controller: AbortController; done: Promise<void> } | undefined;
  #attachment: AbortController | undefined;
  #answer: { version: string; result: Result } | undefined;
  #announceModel = (_: Model): void => {};
  readonly #firstModel = new Promise<Model>((resolve) => {
    this.#announceModel = resolve;
  });

  constructor() {
    super();
    this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get value(): string {
    return (
      this.#read((model) => model.ask((board) => board.text())) ?? this.#value ?? this.#inner.text
    );
  }

  set value(text: string) {
    this.#noticeText();
    this.#value = String(text ?? "");
    this.#changed.add("value");
    this.requestUpdate();
  }

  get result(): Result | null {
    return this.#read((model) => this.#resultOf(model)) ?? null;
  }

  get [INTERNALS](): Internals {
    return {
      model: this.#firstModel,
      shell: this.#shell,
      createModel: (puzzle) => new Model(puzzle),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    Promise.all([init(), pageParsed(this.ownerDocument)]).then(
      () => (isTooOld() ? this.#fail(TOO_OLD) : this.#wake()),
      () => this.#fail(isTooOld() ? TOO_OLD : NO_WEBASSEMBLY),
    );
  }

  /** A style sheet belongs to one document, and so does all that the board listens to. */
  adoptedCallback(): void {
    if (this.#live) this.#attach(this.#shell);
    this.#adoptStyles();
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: "open" });
    this.#adoptStyles();
    return root;
  }

  #adoptStyles(): void {
    const Sheet = this.ownerDocument.defaultView?.CSSStyleSheet;
    // A browser that is too old for this gets only a sentence, which needs no styles.
    if (!this.shadowRoot?.adoptedStyleSheets || !Sheet) return;
    const sheet = new Sheet();
    sheet.replaceSync(styles);
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move within the page connects it again at once, and keeps the undo history.
    queueMicrotask(() => this.isConnected || this.#sleep());
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (name === undefined || Reflect.get(this, name) === old) return;
    this.#changed.add(name);
    if (name === "src" && this.src) this.#value = undefined;
  }

  protected override shouldUpdate(): boolean {
    // Rendering would bring a parked board back into memory.
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.#followHost();
  }

  protected override render(): TemplateResult {
    return html`<div class="root">${this.#content()}</div>`;
  }

  protected override updated(): void {
    this.renderRoot.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  }

  /** Until there is a board, a sentence stands in: an empty one would show a wrong answer. */
  #content(): TemplateResult {
    const shell = this.#shell;
    if (shell?.model.hasBoard) return shell.render();
    const problem = this.#failure || shell?.model.problem?.message;
    return problem
      ? html`<p class="message problem" role="alert">${problem}</p>`
      : html`<p class="message">Loading the board…</p>`;
  }

  #wake(): void {
    if (this.#live || !this.isConnected) return;
    this.#live = true;
    this.#attach(this.#shell);
    this.#shell?.model.update();
    this.requestUpdate();
  }

  #sleep(): void {
    this.#live = false;
    if (this.#loading) this.#changed.add("value");
    this.#stopLoading();
    this.#attach(undefined);
    this.#shell?.model.park();
  }

  #attach(shell: Shell | undefined): void {
    this.#attachment?.abort();
    this.#attachment = new AbortController();
    shell?.attach(this, this.#attachment.signal);
  }

  #noticeText(): void {
    if (this.#textWatcher.takeRecords().length === 0 && !this.#textIsStale) return;
    // Until the page is parsed, the rest of the board may yet turn up after the element.
    this.#textIsStale = !this.#live;
    const inner = innerText(this);
    if (inner.text === this.#inner.text && inner.problem === this.#inner.problem) return;
    this.#inner = inner;
    if (this.#shell) this.#value = undefined;
    this.#changed.add("value");
  }

  #followHost(): void {
    this.#noticeText();
    if (!this.#live || this.#changed.size === 0) return;
    const changed = new Set(this.#changed);
    this.#changed.clear();
    if (this.#shell?.model.puzzle !== keyword(this.puzzle)) this.#replaceShell();
    const shell = this.#shell;
    if (!shell) return;
    const settle = (): void =>
      applySettings(shell, this, (name) => changed.has(name) || Boolean(this[name]));
    if (SOURCES.some((name) => changed.has(name))) this.#load(shell.model, settle);
    else applySettings(shell, this, (name) => changed.has(name));
  }

  /** Opens the host's board and then calls `settle`, at once if the text is short. */
  #load(model: Model, settle: () => void): void {
    this.#stopLoading();
    const controller = new AbortController();
    const source = this.#source();
    const finish = (): void => {
      if (controller.signal.aborted) return;
      this.#loading = undefined;
      settle();
      this.#announceModel(model);
    };
    const loaded = load(model, source, this, controller.signal);
    if ("src" in source || model.loading) this.#loading = { controller, done: loaded.then(finish) };
    else finish();
  }

  #source(): Source {
    if (this.#value !== undefined) return { text: this.#value };
    return this.src ? sourceAt(this.src) : this.#inner;
  }

  #stopLoading(): void {
    this.#loading?.controller.abort();
    this.#loading = undefined;
  }

  #replaceShell(): void {
    this.#stopLoading();
    this.#shell?.model.park();
    this.#shell = undefined;
    this.#answer = undefined;
    this.#failure = "";
    const puzzle = keyword(this.puzzle);
    try {
      const model = new Model(puzzle);
      model.listen((signal) => model === this.#shell?.model && this.#relay(signal, model));
      this.#shell = new Shell(model, () => this.requestUpdate());
    } catch (error) {
      this.#fail(!puzzle ? NO_PUZZLE : isInputError(error) ? error.message : NO_WEBASSEMBLY);
    }
    this.#attach(this.#shell);
  }

  #relay(signal: Signal, model: Model): void {
    if (signal === "update") {
      this.#reflectMode(model);
    } else if (signal === "error" && model.problem) {
      this.#dispatchError(model.problem);
    } else if (model.hasBoard && ["change", "result", "goal"].includes(signal)) {
      const fire = (): unknown =>
        this.dispatchEvent(new Event(signal, { bubbles: true, composed: true }));
      // A listener will read `result`, which is null until the load has ended.
      if (this.#loading) void this.#loading.done.then(fire);
      else fire();
    }
  }

  #reflectMode({ status }: Model): void {
    const hostIsAhead = this.#loading || this.#changed.has("mode");
    if (hostIsAhead || (this.mode ?? "edit") === status.mode) return;
    this.mode = status.mode;
    this.#changed.delete("mode");
  }

  #fail(message: string): void {
    this.#failure = message;
    this.requestUpdate();
    this.#dispatchError(inputError(message));
  }

  // It doesn't bubble, or the window would take it for an uncaught error.
  #dispatchError(error: Error): void {
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  /** Reads from the board if that is the one the host asked for. A parked one stays parked. */
  #read<T>(read: (model: Model) => T | undefined): T | undefined {
    this.#followHost();
    const model = this.#shell?.model;
    const outdated = this.#loading || SOURCES.some((name) => this.#changed.has(name));
    if (!model?.hasBoard || outdated) return undefined;
    model.flush();
    const value = read(model);
    if (!this.#live) model.park();
    return value;
  }

  #resultOf(model: Model): Result | undefined {
    if (!model.status.settled) return undefined;
    if (this.#answer?.version !== model.version) {
      const json = model.ask((board) => board.report());
      this.#answer = json ? { version: model.version, result: parseResult(json) } : undefined;
    }
    return this.#answer?.result;
  }
}

/** A board's text may still be on its way while the page is being parsed. */
function pageParsed(page: Document): Promise<unknown> | undefined {
  if (page.readyState !== "loading") return undefined;
  return new Promise((resolve) => page.addEventListener("DOMContentLoaded", resolve));
}
