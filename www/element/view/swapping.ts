// The controls for swapping a Kempe chain by hand.

import { html, nothing, type TemplateResult } from "lit";
import { button, checkbox, type View } from "./view.js";

export function swapSwitch(view: View): TemplateResult | undefined {
  const { model, say } = view;
  const { swap } = model.status;
  if (!swap || !view.offers("tools")) return undefined;
  return checkbox(say("swap-switch"), swap.on, (on) => model.send({ swapping: on }));
}

/** The switch is here in Try it, and in Edit while it is on. */
export function swapPanel(view: View): TemplateResult | typeof nothing {
  const { model, say } = view;
  const { mode, swap } = model.status;
  if (!swap?.on) return (mode === "try" && swapSwitch(view)) || nothing;
  const state = { primary: swap.canSwap, disabled: !swap.canSwap };
  return html`<div class="row">${swapSwitch(view)}${button(say("swap-button"), () => model.send("swap"), state)}</div>
    <p class="selection">${swap.says ? say(swap.says) : say("swap-advice")}</p>`;
}
