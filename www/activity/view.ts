// The controls around an activity's task: the navigation, the warnings and the name field.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, inputOf } from "../element/view/view.js";
import type { Language, Say } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { ActivityState } from "./activity-state.js";
import type { Delivery } from "./course.js";
import { LONGEST_NAME } from "./hand-in.js";
import type { Task } from "./task.js";

const COURSE_WARNINGS: Partial<Record<Delivery, Message>> = {
  partial: message("activity-partly-sent"),
  failing: message("activity-not-sent"),
  closed: message("activity-course-closed"),
  "no-credit": message("activity-no-credit"),
};

export function navigation(
  activity: ActivityState,
  { say }: Language,
  handIn: () => void,
): TemplateResult {
  const { at, tasks, learner } = activity;
  const missing = tasks.filter((task) => task.isMissing).length;
  const { done, total } = activity.progress;
  const stop = (task: Task, place: number): TemplateResult =>
    html`<button type="button" class=${task.isDone ? "done" : ""} aria-current=${place === at ? "step" : nothing}
      aria-label=${say("activity-task", { number: place + 1, done: task.isDone ? "yes" : task.isMissing ? "missing" : "no" })}
      @click=${() => activity.go(place)}>${say("verbatim", { text: place + 1 })}${task.isDone ? " ✓" : task.isMissing ? " ?" : ""}</button>`;
  const isLast = at >= total - 1;
  const stressed = done === total ? "hand-in" : tasks[at]?.isDone && !isLast ? "next" : "";
  return html`
    <p class="owner">${say("activity-owner", { name: learner?.name || say("activity-unnamed") })}</p>
    <p class="standing" aria-live="polite" aria-atomic="true">${say("activity-at", { number: at + 1, total })} · ${say("activity-done", { done, total })}${missing > 0 ? ` · ${say("activity-missing-count", { count: missing })}` : ""}</p>
    <div class="stops" role="group" aria-label=${say("activity-tasks")}>${tasks.map(stop)}</div>
    <div class="row turn">
      ${button(say("activity-back"), () => activity.go(at - 1), { disabled: at === 0 })}
      ${button(say("activity-next"), () => activity.go(at + 1), { disabled: isLast, primary: stressed === "next" })}
      ${button(say("hand-in"), handIn, { primary: stressed === "hand-in" })}
    </div>`;
}

export function warnings(activity: ActivityState, { say }: Language): TemplateResult {
  const { isAtRisk, course, learner, tasks, at } = activity;
  const { revealed, missing } = (learner && tasks[at]?.work) ?? {};
  const isCutOff = course?.delivery === "failing" || course?.delivery === "closed";
  const line = (text: Message | false | undefined, isUrgent = false): unknown =>
    text ? html`<p class="message ${isUrgent ? "problem" : ""}">${say(text)}</p>` : nothing;
  return html`<div role="alert">${[
    line(
      course &&
        (course.student ? COURSE_WARNINGS[course.delivery] : message("activity-course-unknown")),
      isCutOff,
    ),
    line(isAtRisk && message("activity-not-stored")),
    line(revealed && message("activity-revealed")),
    line(missing && message("activity-missing")),
  ]}</div>`;
}

/**
 * Offers the solving board of a task that was changed after it was done. It stands below the board,
 * so that the board never moves.
 */
export function keptSolution(task: Task | undefined, say: Say): TemplateResult {
  const note =
    task?.isDone && task.work?.later
      ? html`<span>${say("activity-stays-done")}</span>${button(say("activity-show-solution"), () => task.showSolution())}`
      : nothing;
  return html`<div class=${note === nothing ? "" : "row kept"} aria-live="polite">${note}</div>`;
}

export function nameField(
  say: Say,
  name: string,
  onInput: (name: string) => void,
  onEnter: () => void,
  isFixed = false,
): TemplateResult {
  const keyDown = (event: KeyboardEvent): void => {
    // A host such as a slide show would take the keys, and a sandboxed frame may forbid forms.
    event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  return html`<label class="field">${say("hand-in-name")} <input dir="auto" autocomplete="off" maxlength=${LONGEST_NAME}
    ?readonly=${isFixed} .value=${live(name)} @input=${(event: Event) => onInput(inputOf(event).value)} @keydown=${keyDown}></label>`;
}
