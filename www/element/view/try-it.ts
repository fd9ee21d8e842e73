// The controls of Try it.

import { html, nothing, type TemplateResult } from "lit";
import type { Command, Level } from "../../../build/wasm/glue.js";
import { type Message, message } from "../../messages/message.js";
import { palette } from "./palette.js";
import { button, inputOf, type View } from "./view.js";

const LEVELS: Record<Level, Message> = {
  easy: message("fresh-easy"),
  medium: message("fresh-medium"),
  hard: message("fresh-hard"),
};
/** Seeds are drawn below this, so that they are easy to pass on. */
const SEEDS = 1_000_000;

export function tryPanel(view: View): TemplateResult {
  const { model, say } = view;
  const { grade, hint, hintGoesOn, revealed, withheld, pencil } = model.status;
  const reveals = revealed || (view.offers("hints") && !withheld);
  const reveal = button(revealed ? say("try-unreveal") : say("try-reveal"), () =>
    model.send({ reveal: !revealed }),
  );
  const pencilButton =
    typeof pencil === "boolean"
      ? button(say("try-pencil"), () => model.send({ pencil: !pencil }), { pressed: pencil })
      : undefined;
  // The buttons come first, so that no sentence or new color moves them from under the pointer.
  return html`
    <div class="row" ?hidden=${!grade && !reveals}>
      ${grade && view.offers("hints") ? button(say("try-hint"), () => model.send("hint")) : nothing}
      ${grade ? button(say("try-start-over"), () => model.send("startOver")) : nothing}
      ${reveals ? reveal : nothing}
    </div>
    ${grade ? palette(view, pencilButton) : nothing}
    ${verdict(view)}
    ${hint ? html`<p class="prose hint">${say(hint)} ${hintGoesOn ? html`<small>${say("try-hint-more")}</small>` : nothing}</p>` : nothing}
    ${view.offers("files") ? html`<div class="row">${button(say("review-button"), () => view.show("review"))}</div>` : nothing}
    ${makesPuzzles(view) ? puzzleMaker(view) : nothing}`;
}

/** A challenge is about its own board. */
export function makesPuzzles(view: View): boolean {
  const { readonly, checks } = view.model.status;
  return view.offers("board") && !readonly && checks.length === 0;
}

export function newPuzzle(view: View, seed = randomSeed()): boolean {
  view.seed = seed;
  return begin(view, { newPuzzle: [view.wish.level, view.wish.size, seed] });
}

/** The button may be far below the board, or go away with the puzzle that it belonged to. */
function begin({ model, surface: { canvas } }: View, command: Command): boolean {
  const hasBegun = model.send(command);
  if (hasBegun) {
    canvas.focus({ preventScroll: true });
    canvas.scrollIntoView({ block: "nearest" });
  }
  return hasBegun;
}

function randomSeed(): number {
  return 1 + Math.floor(Math.random() * (SEEDS - 1));
}

function verdict(view: View): TemplateResult | TemplateResult[] {
  const { model, say } = view;
  const { review, text } = model.status;
  const grade = review?.grade ?? model.status.grade;
  if (!grade) return text.map((it) => html`<p class="prose">${say(it)}</p>`);
  const sentences = (review ? [review.reason] : text).map((it) => say(it)).join(" ");
  const next = html`<div class="row"><button type="button" class="primary" @click=${() => newPuzzle(view)}>${say("fresh-next")}</button></div>`;
  return html`<p class="verdict ${grade}">${sentences}</p>
    ${grade === "best" ? html`<div class="cheer" aria-hidden="true">${[1, 2, 3, 4, 1, 2, 3].map((color) => html`<i class="fill-${color}"></i>`)}</div>` : nothing}
    ${grade === "best" && makesPuzzles(view) ? next : nothing}`;
}

function puzzleMaker(view: View): TemplateResult {
  const { model, say, wish } = view;
  const sizes = model.info.about.freshSizes;
  const setLevel = (event: Event): void => {
    wish.level = inputOf(event).value as Level;
  };
  const setSize = (event: Event): void => {
    wish.size = Number(inputOf(event).value);
  };
  const make = (): boolean => begin(view, { makePuzzle: [wish.level, randomSeed()] });
  return html`<div class="maker">
    <div class="row">
      <label class="field">${say("fresh-level")} <select @change=${setLevel}>${Object.entries(
        LEVELS,
      ).map(
        ([level, title]) =>
          html`<option value=${level} ?selected=${level === wish.level}>${say(title)}</option>`,
      )}</select></label>
      <label class="field" ?hidden=${sizes.length === 0}>${say("fresh-size")} <select @change=${setSize}>${sizes.map(
        (size) =>
          html`<option value=${size} ?selected=${size === wish.size}>${say("verbatim", { text: size })}</option>`,
      )}</select></label>
    </div>
    <div class="row">
      ${button(say("fresh-new"), () => newPuzzle(view))}
      ${model.status.giving ? button(say("fresh-make"), make) : nothing}
    </div>
  </div>`;
}
