// The small line drawings on buttons.

import { html, type TemplateResult } from "lit";

/** Each is an SVG path in a box of 20 by 20. A tool's icon has the tool's name. */
const PATHS: Record<string, string> = {
  draw: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  knife: "M3 17L16 3c2 4 0 8-5 11L8.5 11.5",
  erase: "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M10 17h7",
  paint: "M17 3l-7 9-2-2zM7 12c-3 0-2 4-4 5 4 1 6-1 6-3",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H9",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h3",
  more: "M3 10h1M9.5 10h1M16 10h1M3.5 9.5v1M10 9.5v1M16.5 9.5v1",
  back: "M13 4l-6 6 6 6",
  forward: "M7 4l6 6-6 6",
  play: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  zoomIn: "M4 10h12M10 4v12",
  zoomOut: "M4 10h12",
  whole: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  next: "M3 10h10M9 6l4 4-4 4M17 4v12",
  graph:
    "M8 4a2 2 0 104 0 2 2 0 10-4 0M2 15a2 2 0 104 0 2 2 0 10-4 0M14 15a2 2 0 104 0 2 2 0 10-4 0M9 6l-4 7M11 6l4 7M6 15h8",
  find: "M13 13l4 4M3 8.5a5.5 5.5 0 1011 0 5.5 5.5 0 10-11 0",
};

/** An icon and its label. Where room is short, the style sheet hides the label from the eye. */
export function withIcon(name: string | undefined, label: string): TemplateResult | string {
  const path = name && PATHS[name];
  const icon = html`<svg class="icon ${name}" viewBox="0 0 20 20" aria-hidden="true"><path d=${path}></path></svg>`;
  return path ? html`${icon}<span>${label}</span>` : label;
}
