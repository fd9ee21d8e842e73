// What stands around an activity's task: its title, the way through it, and whose work it is.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import type { Earlier, Sitting } from "./sitting.js";
import type { Task } from "./task.js";

export function navigation(
  sitting: Sitting,
  { say }: Language,
  handIn: () => void,
): TemplateResult {
  const { at, tasks } = sitting;
  const { done, total } = sitting.progress;
  const stop = (task: Task, place: number): TemplateResult =>
    html`<button type="button" class=${task.isDone ? "done" : ""} aria-current=${place === at ? "step" : nothing}
      aria-label=${say("activity-task", { number: place + 1, done: task.isDone ? "yes" : "no" })}
      @click=${() => sitting.go(place)}>${say("verbatim", { text: place + 1 })}${task.isDone ? " ✓" : ""}</button>`;
  const isLast = at >= total - 1;
  const stressed = done === total ? "hand-in" : tasks[at]?.isDone && !isLast ? "next" : "";
  return html`
    <p class="standing" aria-live="polite" aria-atomic="true">${say("activity-at", { number: at + 1, total })} · ${say("activity-done", { done, total })}</p>
    <div class="stops" role="group" aria-label=${say("activity-tasks")}>${tasks.map(stop)}</div>
    <div class="row turn">
      ${button(say("activity-back"), () => sitting.go(at - 1), { disabled: at === 0 })}
      ${button(say("activity-next"), () => sitting.go(at + 1), { disabled: isLast, primary: stressed === "next" })}
      ${button(say("hand-in"), handIn, { primary: stressed === "hand-in" })}
    </div>`;
}

export function warnings(sitting: Sitting, { say }: Language): TemplateResult {
  const { isAtRisk, isReported, learner, tasks, at } = sitting;
  const sentences = [
    isAtRisk && say("activity-not-stored"),
    !isReported && !isAtRisk && say("activity-not-reported"),
    learner && tasks[at]?.work?.revealed && say("activity-revealed"),
  ];
  return html`<div role="alert">${sentences.map((it) => (it ? html`<p class="message">${it}</p>` : nothing))}</div>`;
}

/** Asks whose work to go on with, and shows none of it. */
export function whoIsThere(sitting: Sitting, language: Language): TemplateResult {
  const { say } = language;
  const { total } = sitting.progress;
  const item = (learner: Earlier): TemplateResult => {
    const { name, done, time } = learner;
    const date = language.date(time);
    return html`<li><div class="row learner" role="group" aria-label=${name || date}>
      <span><b><bdi>${name || say("activity-unnamed")}</bdi></b> ${date} · ${say("activity-done", { done: Math.min(done, total), total })}</span>
      ${button(say("activity-continue"), () => sitting.seat(learner))}
    </div></li>`;
  };
  const { earlier } = sitting;
  return html`<div class="who">
    <div class="row">${button(say("activity-fresh"), () => sitting.seat(), { primary: true })}</div>
    ${earlier.length > 0 ? html`<p>${say("activity-earlier")}</p><ul>${earlier.map(item)}</ul>` : nothing}
  </div>`;
}
