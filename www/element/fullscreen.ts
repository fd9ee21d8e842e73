// The button that puts an element on the full screen, for a projector.

import type { TemplateResult } from "lit";
import type { Say } from "../messages/language.js";
import { button } from "./view/view.js";

export function isFullscreen(element: Element): boolean {
  return (element.getRootNode() as Document).fullscreenElement === element;
}

/** A phone, or a frame without `allowfullscreen`, gets no button. */
export function fullscreenButton(element: Element, say: Say): TemplateResult | undefined {
  const page = element.ownerDocument;
  if (!page.fullscreenEnabled) return undefined;
  return isFullscreen(element)
    ? button(say("fullscreen-exit"), () => page.exitFullscreen())
    : button(say("fullscreen"), () => element.requestFullscreen());
}
