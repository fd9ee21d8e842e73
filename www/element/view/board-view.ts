// Lays out one board with its controls, and holds what only the screen cares about.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Model } from "../../engine/model.js";
import { Opener } from "../../engine/opener.js";
import { ENGLISH, type Language, type Say } from "../../messages/language.js";
import type { Message } from "../../messages/message.js";
import { Doughnut } from "../canvas/doughnut.js";
import { Gestures } from "../canvas/gestures.js";
import { Surface } from "../canvas/surface.js";
import { readTheme } from "../canvas/theme.js";
import { isTyping, looksLikeWords, takeTransfer } from "../files.js";
import { Preview } from "../picture/preview.js";
import { answer, challenge, legend, problem, question, remarks, summary, work } from "./answer.js";
import { paintWith } from "./color-choice.js";
import { dialog } from "./dialogs.js";
import { invitation } from "./invitation.js";
import { keyDown, keyUp, shortcut } from "./keys.js";
import { isPainting } from "./map-tools.js";
import { modePanel, modeSwitch } from "./modes.js";
import {
  answerOrBoard,
  keepSkipped,
  openAnyway,
  type Suggestion,
  suggestion,
} from "./suggestions.js";
import { toolbar, undoFurther } from "./toolbar.js";
import { type Control, checkbox, type DialogName, type PageParts, type View } from "./view.js";
import { viewBar } from "./view-bar.js";

/** A playback takes about this long in all, as far as `STEP_MS` allows. */
const PLAYBACK_MS = 45_000;
const STEP_MS = { least: 120, most: 1400 };
/** A board that is narrower than this many pixels is compact. */
const ROOMY_WIDTH = 560;

export class BoardView implements View {
  readonly model: Model;
  readonly element: HTMLElement;
  readonly opener: Opener;
  readonly surface = new Surface(() => {
    this.#doughnut?.refresh();
    this.#requestRender();
  });
  /** The language that the view was last rendered in. */
  language = ENGLISH;
  seed = 0;
  readonly wish: View["wish"] = { level: "easy", size: 20 };
  /** The groups of controls to show. If this is missing, all are shown. */
  controls: string[] | undefined;
  /** What the page around the element has to offer for the board. */
  suggest = (): Suggestion | undefined => undefined;
  revealForfeits = (): boolean => false;
  preview: Preview | undefined;
  page: PageParts | undefined;
  exportChoices: View["exportChoices"] = {};

  readonly #gestures = new Gestures(this.surface);
  readonly #requestRender: () => void;
  #doughnut: Doughnut | undefined;
  #dialog: DialogName | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #spoken: Message[] = [];
  /** The sentences that need not be spoken again, as JSON. */
  #known: string[] | undefined;
  #cursorMoved = false;
  /** Asks about pasted text that may not have been meant as a board. */
  #question: (() => Suggestion) | undefined;

  constructor(model: Model, element: HTMLElement, requestRender: () => void) {
    this.element = element;
    this.model = model;
    this.opener = new Opener(model);
    this.surface.model = model;
    this.#requestRender = requestRender;
    model.listen((signals) => {
      if (signals.includes("userBoard")) this.#question = undefined;
      if (signals.includes("status")) {
        this.#announce();
        this.surface.fade();
        if (!model.status.midStroke) this.#doughnut?.refresh();
      } else if (signals.includes("view")) this.surface.redraw();
      requestRender();
    });
    this.opener.preview = (tracing, accept) => {
      this.show("picture");
      this.preview = new Preview(tracing, accept, requestRender);
    };
    this.#setUpCanvas();
  }

  get say(): Say {
    return this.language.say;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get isCompact(): boolean {
    return this.surface.width > 0 && this.surface.width < ROOMY_WIDTH;
  }

  get hasDialog(): boolean {
    return this.#dialog !== undefined;
  }

  /** Listens to the page that the element is in, until `signal` is aborted. */
  attach(signal: AbortSignal): void {
    const { element } = this;
    const page = element.ownerDocument;
    this.surface.watch(page.defaultView ?? window, signal);
    this.#gestures.watch(element, signal);
    // A paste goes to the page's selection, which needn't be where the focus is.
    const paste = (event: ClipboardEvent): unknown =>
      element.shadowRoot?.activeElement && this.#receive(event);
    page.addEventListener("paste", paste, { signal });
    signal.addEventListener("abort", () => {
      this.play(false);
      this.#dialog = undefined;
      this.#endPreview();
    });
  }

  offers(control: Control): boolean {
    if (control === "reveal" && this.offers("hints")) return true;
    return this.controls?.includes(control) ?? true;
  }

  show(name: DialogName | undefined): void {
    const { canvas } = this.surface;
    // Closing a dialog, unlike removing it, hands the focus back.
    (canvas.getRootNode() as ShadowRoot).querySelector("dialog")?.close();
    if (this.#dialog === "goTo" || this.#dialog === "find") {
      canvas.focus({ preventScroll: true });
      this.model.look({ showCursor: true });
      this.speakCursor();
    }
    this.#endPreview();
    this.exportChoices = {};
    this.#dialog = name === "goTo" && !this.model.status.board.hasSquares ? "find" : name;
    this.model.dismiss();
  }

  showWhole(): void {
    this.surface.stopGliding();
    this.model.look("whole");
  }

  play(on: boolean): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#requestRender();
    const start = this.model.status.steps.playback;
    if (!on || !start) return;
    this.model.send({ step: start.step === start.last ? 0 : start.step + 1 });
    const pace = Math.min(Math.max(PLAYBACK_MS / start.last, STEP_MS.least), STEP_MS.most);
    this.#timer = setInterval(() => {
      const { playback } = this.model.status.steps;
      if (playback) this.model.send({ step: playback.step + 1 });
      if (!playback || playback.step + 1 >= playback.last) this.play(false);
    }, pace);
  }

  /** Calls `open` for what was dropped or pasted, but in Try it first asks if that is an answer. */
  receive(source: Blob | string, open: () => unknown): void {
    if (this.model.status.mode !== "try") return void open();
    const close = (): void => this.#ask();
    const confirm = (): void => {
      close();
      open();
    };
    this.#ask(() => answerOrBoard(this, source, confirm, close));
  }

  /** Opens a file or a text as a board, unless it doesn't look like one. */
  bring(source: Blob | string): void {
    const { model } = this;
    const open = (): void => {
      this.#ask();
      void this.opener.open(
        source,
        typeof source !== "string" && "name" in source ? { name: String(source.name) } : {},
      );
    };
    // Two stray numbers are a valid list of rooks, and would end a challenge.
    const isDoubtful = (text: string): boolean =>
      model.info.board.hasLabels
        ? looksLikeWords(text)
        : model.status.challenge.checks.length > 0 && !/\S\s*\n\s*\S/.test(text);
    if (typeof source === "string" && isDoubtful(source)) {
      this.#ask(() => openAnyway(this, source, open, () => this.#ask()));
    } else open();
  }

  speakCursor(): void {
    this.#cursorMoved = true;
    this.model.update();
  }

  render(language: Language): TemplateResult {
    const { model, surface } = this;
    const { say } = language;
    const { pressable } = model.status;
    const { size, hasStrokes, introduction } = model.status.board;
    const { canvas } = surface;
    if (language !== this.language) {
      this.language = language;
      this.#spoken = [];
      surface.digitSeparator = language.digitSeparator;
      surface.redraw();
    }
    canvas.ariaLabel = say("canvas-label", { introduction });
    const close = !hasStrokes ? "pannable" : pressable ? "pressable" : "";
    canvas.className = model.viewStatus?.distant ? "distant" : close;
    this.#gestures.drawsAtOnce = this.#asksForDrag;
    canvas.toggleAttribute("data-graph", Boolean(model.status.graphMeaning));
    canvas.toggleAttribute("data-engaged", this.#gestures.takesFingers);
    canvas.style.setProperty("--columns", String(size.width));
    canvas.style.setProperty("--rows", String(size.height));
    const dragOver = (event: DragEvent): unknown => this.#takesTransfers && event.preventDefault();

    const suggestions = [keepSkipped(this), this.suggest()];

    return html`<div class="layout" ${paintWith(model.status.ownColors)} @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
      @dragover=${dragOver} @drop=${(event: DragEvent) => this.#receive(event)}>
      ${this.offers("modes") ? modeSwitch(this) : nothing}
      ${toolbar(this)}
      <div class="stage">
        <div class="board">${canvas}${surface.afterimage.element}${invitation(this)}</div>
        ${viewBar(this, this.#fingerSwitch())}
      </div>
      <div class="side in-${model.status.mode} ${isPainting(model) ? "painting" : ""}">
        ${question(this)}${challenge(this)}${answer(this)}${problem(this)}
        <div role="alert">${this.#question && suggestion(this.#question())}</div>
        ${work(this)}${undoFurther(this)}
        <div class="panel ${model.status.mode}">${modePanel(this)}</div>
        ${this.#doughnutFigure()}${legend(this)}${remarks(this)}${suggestions.map((it) => it && suggestion(it))}
      </div>
      <div class="unseen" aria-live="polite" aria-atomic="true">${this.#spoken.map((it) => say(it)).join(" ")}</div>
      ${surface.probes}
      ${this.#dialog ? keyed(this.#dialog, dialog(this, this.#dialog)) : nothing}
    </div>`;
  }

  #doughnutFigure(): TemplateResult | typeof nothing {
    const { model, say, surface } = this;
    if (!model.status.board.wraps) return nothing;
    this.#doughnut ??= new Doughnut(model, () => readTheme(surface.probes));
    const doughnut = this.#doughnut;
    doughnut.element.ariaLabel = say("wrap-doughnut");
    doughnut.show();
    const turn = (on: boolean): void => {
      doughnut.isTurning = on;
      this.#requestRender();
    };
    return html`<div class="doughnut">${doughnut.element}${checkbox(say("wrap-turn"), doughnut.isTurning, turn)}</div>`;
  }

  #ask(question?: () => Suggestion): void {
    this.#question = question;
    this.#requestRender();
  }

  #endPreview(): void {
    this.preview?.tracing.close();
    this.preview = undefined;
  }

  /** Whether a drag is what the board is there for: in the playground, or in a challenge to draw a map. */
  get #asksForDrag(): boolean {
    const { mode, pressable, board, challenge, edit } = this.model.status;
    const draws =
      mode === "edit" && pressable && board.hasStrokes && !this.model.viewStatus?.distant;
    const isToBeDrawn = Boolean(edit.toolbox) && challenge.checks.length > 0 && !challenge.isMet;
    return draws && (this.page !== undefined || isToBeDrawn);
  }

  /** The checkbox for touch screens, where a drag over the board may be meant to draw or to scroll. */
  #fingerSwitch(): TemplateResult | typeof nothing {
    const { model, say } = this;
    const label =
      model.viewStatus?.distant || !model.status.board.hasStrokes
        ? say("finger-pans")
        : model.status.pressable && say("finger-draws");
    if (!label || this.page || this.#asksForDrag) return nothing;
    const engage = (on: boolean): void => this.#gestures.engage(on);
    return html`<div class="finger">${checkbox(label, this.#gestures.engaged, engage)}</div>`;
  }

  /** Whether drops and pastes are taken. A read-only board takes them in Try it, as answers. */
  get #takesTransfers(): boolean {
    const { readonly, mode } = this.model.status;
    return this.offers("files") && (!readonly || mode === "try");
  }

  #receive(event: DragEvent | ClipboardEvent): void {
    const source = this.#takesTransfers && takeTransfer(event);
    if (source) this.receive(source, () => this.bring(source));
  }

  /** Speaks what is new, but not during a stroke or a playback, and not when the page loads. */
  #announce(): void {
    const { model } = this;
    const cursor = this.#cursorMoved ? model.ask((board) => board.describeCursor()) : undefined;
    this.#cursorMoved = false;
    let news: Message[] = [];
    if (!model.status.midStroke && !this.playing) {
      const all = summary(this);
      news = all.filter((sentence) => this.#known?.includes(JSON.stringify(sentence)) === false);
      this.#known = all.map((sentence) => JSON.stringify(sentence));
    }
    if (cursor || news.length > 0) this.#spoken = cursor ? [cursor, ...news] : news;
  }

  #setUpCanvas(): void {
    const { model, surface } = this;
    const { canvas } = surface;
    const gestures = this.#gestures;
    Object.assign(canvas, { tabIndex: 0, role: "application" });
    canvas.addEventListener("keydown", (event) => {
      if (keyDown(event, this, gestures)) claim(event);
    });
    canvas.addEventListener("keyup", (event) => keyUp(event, this, gestures));
    canvas.addEventListener("focus", () => {
      if (!canvas.matches(":focus-visible")) return;
      model.look({ showCursor: true });
      this.speakCursor();
    });
    canvas.addEventListener("blur", () => {
      gestures.space = "up";
      if (!canvas.isConnected) return;
      if (model.status.midStroke && !gestures.isPointerDown) model.send("release");
      model.look({ showCursor: false });
    });
  }

  #keyDown(event: KeyboardEvent): void {
    if (!isTyping(event) && shortcut(event, this)) claim(event);
    // The host can't see that a control of ours has the focus, and would turn its slide.
    const { target, key } = event;
    const pressesButton = target !== this.surface.canvas && (key === " " || key === "Enter");
    if (isTyping(event) || (target as Element).localName === "input" || pressesButton)
      event.stopPropagation();
  }
}

function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
