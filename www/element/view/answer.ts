// The answer, and all that is said beside it.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { RunningJob } from "../../engine/jobs.js";
import { type Message, message } from "../../messages/message.js";
import { button, type View } from "./view.js";

/** The answer changes all through a stroke, so a screen reader gets `summary` afterward instead. */
export function answer({ model, say }: View): TemplateResult {
  const { headline, hidden, task } = model.status.answer;
  const waiting = model.isSolving ? message("solving") : message("not-solved");
  return html`<p class="answer" role="status" aria-live="off">${
    headline
      ? html`<span class="count">${keyed(headline.number, html`<strong>${say("verbatim", { text: headline.number })}</strong>`)} ${say(headline.unit)}</span> ${say(headline.rest)}`
      : say(hidden ? task : waiting)
  }</p>`;
}

/** The playground asks the puzzle's question, unless the user has a task instead. */
export function question({ model, page, say }: View): TemplateResult | typeof nothing {
  const { mode, challenge } = model.status;
  const hasTask = challenge.prompt || challenge.checks.length > 0;
  if (!page || hasTask || mode === "steps" || mode === "try") return nothing;
  return html`<p class="question">${say(model.info.about.question)}</p>`;
}

export function sentences({ model, say }: View): TemplateResult[] {
  return model.status.text.map((text) => html`<p class="prose">${say(text)}</p>`);
}

export function facts({ model, say }: View): TemplateResult {
  return html`<dl class="facts">${model.status.answer.headline?.facts.map(
    ([name, value]) =>
      html`<div><dt>${say(name)}</dt> <dd>${say({ id: "verbatim", args: [["text", value]] })}</dd></div>`,
  )}</dl>`;
}

/** What a screen reader should hear when it changes. */
export function summary({ model }: View): Message[] {
  const { mode, text, remarks, challenge, history, swap, graphMeaning } = model.status;
  const { headline: it, count } = model.status.answer;
  const { hint, review } = model.status.attempt;
  const { actions, giving } = model.status.edit;
  return [
    it && message("headline", { number: it.number, unit: it.unit, rest: it.rest }),
    ...(review ? [review.reason] : text),
    mode === "edit" ? giving?.outlook : null,
    hint,
    count?.rank ? message("count-place", { place: count.rank + 1 }) : null,
    actions?.about,
    swap?.says,
    graphMeaning,
    challenge.isMet ? message("challenge-met-spoken") : null,
    history.undoWaits ? message("undo-waits") : null,
    ...remarks.map(([remark]) => remark),
  ].flatMap((sentence) => sentence ?? []);
}

export function challenge({ model, say }: View): TemplateResult | typeof nothing {
  const { prompt, checks, isMet } = model.status.challenge;
  if (!prompt && checks.length === 0) return nothing;
  // Which conditions hold would give away the answer that Try it hides.
  const judged = isMet || !model.status.answer.hidden;
  const tick = (met: boolean): TemplateResult =>
    html`<span role="img" aria-label=${met ? say("condition-met") : say("condition-unmet")}>${met ? "✓" : "○"}</span>`;
  return html`<div class="challenge ${isMet ? "met" : ""}">
    ${checks.length > 0 ? html`<p class="eyebrow">${isMet ? say("challenge-met") : say("challenge")}</p>` : nothing}
    ${prompt ? html`<p class="prompt" dir="auto">${prompt}</p>` : nothing}
    ${checks.map(
      ({ met, wanted, now }) => html`<p class="condition">
        ${judged ? tick(met) : nothing}
        ${say(wanted)} ${met || !now ? nothing : html`<small>${say(now)}</small>`}</p>`,
    )}
  </div>`;
}

export function problem({ model, say }: View): TemplateResult {
  return html`<div role="alert">${
    model.problem &&
    html`<div class="message problem"><p>${say(model.problem.reason)}</p>${button(say("dismiss"), () => model.dismiss())}</div>`
  }</div>`;
}

/** What is being worked on, and what the user may set going. */
export function work(view: View): TemplateResult {
  const { model, say } = view;
  const { settled, canSearchLonger } = model.status.answer;
  const idle = !model.status.midStroke && !model.isSolving;
  const solve = (): void => {
    model.dismiss();
    model.send("solve");
  };
  return html`
    ${Array.from(model.jobs.running.values(), (job) => progress(view, job))}
    ${idle && !settled ? html`<div class="message"><p>${say("search-stopped")}</p>${button(say("solve"), solve)}</div>` : nothing}
    ${idle && settled && canSearchLonger ? html`<div class="message"><p>${say("search-open")}</p>${button(say("search-longer"), () => model.send("searchLonger"))}</div>` : nothing}`;
}

/** Remarks come and go with edits, so they stand below all buttons, which must not jump. */
export function remarks({ model, say }: View): TemplateResult {
  return html`${model.status.remarks.map(
    ([text, offer], index) =>
      html`<div class="message"><p>${say(text)}</p>${offer && button(say(offer), () => model.send({ takeOffer: index }))}</div>`,
  )}`;
}

export function legend({ model: { viewStatus }, say }: View): TemplateResult | typeof nothing {
  if (!viewStatus?.legend.length) return nothing;
  return html`<ul class="legend" aria-label=${say("legend")}>${viewStatus.legend.map(
    ([sign, meaning]) => html`<li class="sign-${sign}">${say(meaning)}</li>`,
  )}</ul>`;
}

function progress({ say }: View, job: RunningJob): TemplateResult | typeof nothing {
  const { label, progress, answer, controller } = job;
  if (!label) return nothing;
  return html`<div class="message busy">
    ${answer ? html`<p><strong>${say(answer)}</strong></p>` : nothing}
    <label>${say(label)} <progress value=${progress || nothing}></progress></label>
    ${button(say("cancel"), () => controller.abort())}
  </div>`;
}
