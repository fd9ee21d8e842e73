// The note on a first board that invites a visitor to act.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Square } from "../../engine/public-types.js";
import type { Message } from "../../messages/message.js";
import type { View } from "./view.js";

export interface Invitation {
  square: Square;
  text: Message;
}

export function invitation(view: View): TemplateResult | typeof nothing {
  const { model, surface, say } = view;
  const { mode, midStroke, edit, graph, swap } = model.status;
  const invited = view.page?.invitation();
  const hasFirstTool = !edit.giving?.on && edit.toolbox?.tools[0]?.chosen !== false;
  const applies = mode === "edit" && hasFirstTool && !midStroke && !model.viewStatus?.zoomed;
  if (!invited || !applies || graph || swap?.on) return nothing;
  const { x, y } = surface.fractionAt({ x: invited.square.x - 0.5, y: invited.square.y - 0.5 });
  const place = (element: Element | undefined): void => {
    (element as HTMLElement | undefined)?.style.setProperty("--x", String(x));
    (element as HTMLElement | undefined)?.style.setProperty("--y", String(y));
  };
  return html`<div class="invitation ${y > 0.85 ? "low" : ""}" dir="ltr" ${ref(place)}><p dir="auto">${say(invited.text)}</p></div>`;
}
