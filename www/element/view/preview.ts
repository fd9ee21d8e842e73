// The inside of the dialog that shows what was found in a picture.

import { html, nothing, type TemplateResult } from "lit";
import type { RunningJob } from "../../engine/jobs.js";
import type { Say } from "../../messages/language.js";
import type { Preview } from "../picture/preview.js";
import { inputOf } from "./view.js";

/** In percent. Past it, only black on white would still be a line. */
const HIGHEST_THRESHOLD = 80;

export function previewBody(
  preview: Preview,
  job: RunningJob | undefined,
  say: Say,
): TemplateResult {
  const { canvas, threshold, cursorDescription, hasMarks } = preview;
  const chosen = (event: Event): number => inputOf(event).valueAsNumber;
  canvas.ariaLabel = say("picture-keys");
  return html`<div class="preview">
    <p>${say("picture-about")} ${hasMarks ? say("picture-about-marks") : nothing}</p>
    ${canvas}
    <div class="findings">
      <strong aria-live="polite">${job ? say("picture-finding") : say("picture-count", { count: preview.countries })}</strong>
      ${job ? html`<progress aria-label=${say("picture-finding")} value=${job.progress || nothing}></progress>` : legend(say, hasMarks)}
    </div>
    <label class="threshold">${say("picture-threshold")}
      <input type="range" min="1" max=${HIGHEST_THRESHOLD} value=${threshold} aria-describedby="threshold-about"
        @input=${(event: Event) => preview.showThreshold(chosen(event))}
        @change=${(event: Event) => preview.setThreshold(chosen(event))}>
      <span aria-hidden="true">${threshold}</span>
    </label>
    <p id="threshold-about">${say("picture-threshold-about")}</p>
    <div class="unseen" aria-live="polite">${cursorDescription && say(cursorDescription)}</div>
  </div>`;
}

function legend(say: Say, hasMarks: boolean): TemplateResult {
  return html`<ul class="legend" aria-label=${say("legend")}>
    <li class="found-country">${say("picture-legend-country")}</li>
    <li class="found-sea">${say("picture-legend-sea")}</li>
    ${hasMarks ? html`<li class="found-mark">${say("picture-legend-mark")}</li>` : nothing}
  </ul>`;
}
