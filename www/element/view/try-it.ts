// The controls of Try it.

import { html, nothing, type TemplateResult } from "lit";
import type { Command, Level } from "../../../build/wasm/glue.js";
import { type Message, message } from "../../messages/message.js";
import { swapPanel } from "./swapping.js";
import { button, menu, type View } from "./view.js";

export const LEVELS: [Level, Message][] = [
  ["easy", message("fresh-easy")],
  ["medium", message("fresh-medium")],
  ["hard", message("fresh-hard")],
];
/** Seeds are drawn below this, so that they are easy to pass on. */
const SEEDS = 1_000_000;

export function tryPanel(view: View): TemplateResult {
  const { model, say } = view;
  const { grade, hint, hintGoesOn, revealed, pencil } = model.status.attempt;
  const reveals = revealed || (view.offers("reveal") && !model.status.withheld);
  const reveal = button(revealed ? say("try-unreveal") : say("try-reveal"), () =>
    !revealed && view.revealForfeits() ? view.show("reveal") : model.send({ reveal: !revealed }),
  );
  // The buttons come first, so that no sentence moves them from under the pointer.
  return html`
    <div class="row helps" ?hidden=${!grade && !reveals}>
      ${reveals ? reveal : nothing}
      ${grade && view.offers("hints") ? button(say("try-hint"), () => model.send("hint")) : nothing}
      ${grade && typeof pencil === "boolean" ? button(say("try-pencil"), () => model.send({ pencil: !pencil }), { pressed: pencil }) : nothing}
      ${grade ? button(say("try-start-over"), () => model.send("startOver")) : nothing}
    </div>
    ${swapPanel(view)}
    ${hint ? html`<p class="prose hint">${say(hint)} ${hintGoesOn ? html`<small>${say("try-hint-more")}</small>` : nothing}</p>` : nothing}
    ${verdict(view)}
    ${view.offers("files") ? html`<div class="row">${button(say("review-button"), () => view.show("review"))}</div>` : nothing}
    ${makesPuzzles(view) ? puzzleMaker(view) : nothing}`;
}

/** Whether the user may make puzzles here. Not in a challenge, which is about its own board. */
export function makesPuzzles(view: View): boolean {
  const { readonly, challenge } = view.model.status;
  return view.offers("board") && !readonly && challenge.checks.length === 0;
}

export function newPuzzle(view: View, seed = randomSeed()): boolean {
  view.seed = seed;
  return begin(view, { newPuzzle: [view.wish.level, view.wish.size, seed] });
}

/** Starts a puzzle, and moves to the board: the button may be far below it, or may disappear. */
function begin({ model, surface: { canvas } }: View, command: Command): boolean {
  const hasBegun = model.send(command);
  if (hasBegun) {
    canvas.focus({ preventScroll: true });
    canvas.scrollIntoView({ block: "nearest" });
  }
  return hasBegun;
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * (SEEDS - 1));
}

function verdict(view: View): TemplateResult | TemplateResult[] {
  const { model, say } = view;
  const { attempt, text } = model.status;
  const { review } = attempt;
  const grade = review?.grade ?? attempt.grade;
  if (!grade) return text.map((it) => html`<p class="prose">${say(it)}</p>`);
  const sentences = (review ? [review.reason] : text).map((it) => say(it)).join(" ");
  const next = html`<div class="row">${button(say("fresh-next"), () => newPuzzle(view), { primary: true })}</div>`;
  return html`<p class="verdict ${grade}">${sentences}</p>
    ${grade === "best" ? html`<div class="cheer" aria-hidden="true">${[1, 2, 3, 4, 1, 2, 3].map((color) => html`<i class="fill-${color}"></i>`)}</div>` : nothing}
    ${grade === "best" && makesPuzzles(view) ? next : nothing}`;
}

function puzzleMaker(view: View): TemplateResult {
  const { model, say, wish } = view;
  const levels = LEVELS.map(([level, title]): [Level, string] => [level, say(title)]);
  const sizes = model.info.about.freshSizes.map((size): [number, string] => [size, String(size)]);
  const set = (change: Partial<typeof wish>): unknown => Object.assign(wish, change);
  const make = (): boolean => begin(view, { makePuzzle: [wish.level, randomSeed()] });
  return html`<div class="maker">
    <div class="row">
      ${menu(say("fresh-level"), levels, wish.level, (level) => set({ level }))}
      ${sizes.length > 0 ? menu(say("fresh-size"), sizes, wish.size, (size) => set({ size })) : nothing}
    </div>
    <div class="row">
      ${button(say("fresh-new"), () => newPuzzle(view))}
      ${model.status.edit.giving ? button(say("fresh-make"), make) : nothing}
    </div>
  </div>`;
}
