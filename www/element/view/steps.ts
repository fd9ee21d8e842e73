// The controls of Steps.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PlaybackStatus } from "../../../build/wasm/glue.js";
import { sentences } from "./answer.js";
import { button, inputOf, type View } from "./view.js";

export function transport(view: View, { step, last }: PlaybackStatus): TemplateResult {
  const { say, playing } = view;
  const go = (to: number): void => {
    view.play(false);
    view.model.send({ step: to });
  };
  return html`<div class="transport">
    ${button(say("steps-back"), () => go(step - 1), { disabled: step === 0, icon: "back" })}
    ${button(playing ? say("steps-pause") : say("steps-play"), () => view.play(!playing), { icon: playing ? "pause" : "play", primary: true })}
    ${button(say("steps-forward"), () => go(step + 1), { disabled: step === last, icon: "forward" })}
    <input type="range" aria-label=${say("steps-slider")} max=${last} .value=${live(String(step))}
      @input=${(event: Event) => go(inputOf(event).valueAsNumber)}>
  </div>`;
}

export function stepsPanel(view: View): TemplateResult {
  const { model, say } = view;
  const { algorithms } = model.info.about;
  const { algorithm, playback } = model.status.steps;
  const choice = html`<div class="segments" role="group" aria-label=${say("steps-algorithm")}>${algorithms.map(
    ([name, title]) =>
      button(say(title), () => model.send({ algorithm: name }), { pressed: name === algorithm }),
  )}</div>`;
  const tally = ({ step, last }: PlaybackStatus): TemplateResult =>
    html`<span class="tally">${say("steps-tally", { step: String(step), last: String(last) })}</span>`;
  return html`
    ${algorithms.length > 1 ? choice : nothing}
    <div class="narration">${playback && tally(playback)}${sentences(view)}</div>
    <ol class="code" aria-label=${say("steps-pseudocode")} ?hidden=${!playback}>${
      playback &&
      say(playback.pseudocode)
        .split("\n")
        .map(
          (line, index) =>
            html`<li aria-current=${index === playback.line ? "step" : nothing}>${line}</li>`,
        )
    }</ol>`;
}
