// The answer, and all that is said beside it.

import { html, nothing, type TemplateResult } from "lit";
import type { Status } from "../../build/wasm/glue.js";
import { isGoalMet } from "../goal.js";
import type { Model, Task } from "../model.js";
import { button, grouped, type Host } from "./host.js";

function isHidden({ mode, revealed }: Status): boolean {
  return mode === "try" && !revealed;
}

/** It changes all through a stroke, so it is silent; `summary` is spoken afterward. */
export function answer({ model }: Host): TemplateResult {
  const { headline, task } = model.status;
  const waiting = model.solving ? "Solving…" : "Not solved yet.";
  return html`<p class="answer" role="status" aria-live="off">${
    headline
      ? html`<span class="count"><strong>${headline.number}</strong> ${headline.unit}</span> ${headline.rest}`
      : isHidden(model.status)
        ? task
        : waiting
  }</p>`;
}

export function facts({ status }: Model): TemplateResult {
  return html`<dl class="facts">${status.headline?.facts.map(
    ([name, value]) => html`<div><dt>${name}</dt> <dd>${value}</dd></div>`,
  )}</dl>`;
}

/** What a screen reader should hear when it changes. */
export function summary(status: Status): string[] {
  const { headline, text, hint, notices } = status;
  return [
    headline ? `${headline.number} ${headline.unit} ${headline.rest}` : "",
    ...text,
    hint ?? "",
    isGoalMet(status) ? "Challenge met." : "",
    ...notices,
  ].filter(Boolean);
}

export function challenge({ status }: Model): TemplateResult | typeof nothing {
  const { prompt, checks } = status;
  if (!prompt && checks.length === 0) return nothing;
  const met = isGoalMet(status);
  // Which conditions hold would tell of the answer that Try it hides.
  const judged = met || !isHidden(status);
  return html`<div class="challenge ${met ? "met" : ""}">
    ${checks.length > 0 ? html`<p class="eyebrow">${met ? "Challenge met!" : "Challenge"}</p>` : nothing}
    ${prompt ? html`<p class="prompt">${prompt}</p>` : nothing}
    ${checks.map(
      (check) => html`<p class="condition">
        ${judged ? tick(check.met) : nothing}
        ${check.wanted} ${check.met || !check.now ? nothing : html`<small>now ${check.now}</small>`}</p>`,
    )}
  </div>`;
}

function tick(met: boolean): TemplateResult {
  return html`<span role="img" aria-label=${met ? "Met:" : "Not met:"}>${met ? "✓" : "○"}</span>`;
}

export function messages({ model }: Host): TemplateResult {
  const { settled, midStroke } = model.status;
  const stopped = !settled && !midStroke && !model.solving;
  return html`
    <div role="alert">${
      model.problem &&
      html`<div class="message problem"><p>${model.problem.message}</p>${button("Dismiss", () => model.dismiss())}</div>`
    }</div>
    ${[model.loading, model.solving].map((task) => task && progress(task))}
    ${stopped ? html`<div class="message"><p>The search was stopped.</p>${button("Solve", () => model.solveAgain())}</div>` : nothing}`;
}

/** These come and go with edits, so they stand below the tools, which must not jump. */
export function remarks({ model }: Host): TemplateResult {
  const { notices, fit, size, sizeAssumed, hasSplit, mode } = model.status;
  const canEdit = !model.readonly && mode === "edit";
  return html`
    ${legend(model)}
    ${notices.map(
      (notice, index) =>
        html`<div class="message"><p>${notice}</p>${
          hasSplit && canEdit && index === notices.length - 1 && model.status.checks.length === 0
            ? button("Make each piece a country", () => model.send("separatePieces"))
            : nothing
        }</div>`,
    )}
    ${
      sizeAssumed && canEdit
        ? html`<div class="message"><p>The list gave no size, so the board is ${grouped(size.width)} a side.</p>
          ${fit ? button(`Fit to rooks (${grouped(fit.width)}×${grouped(fit.height)})`, () => model.send("fitToRooks")) : nothing}</div>`
        : nothing
    }`;
}

function legend({ sight }: Model): TemplateResult | typeof nothing {
  if (!sight?.legend.length) return nothing;
  return html`<ul class="legend" aria-label="Legend">${sight.legend.map(
    ([sign, meaning]) => html`<li class="sign-${sign}">${meaning}</li>`,
  )}</ul>`;
}

function progress({ label, progress, news, controller }: Task): TemplateResult {
  return html`<div class="message busy">
    ${news ? html`<p><strong>${news}</strong></p>` : nothing}
    <label>${label} <progress value=${progress || nothing}></progress></label>
    ${button("Cancel", () => controller.abort())}
  </div>`;
}
