// A map with a digit in each cell, just as a program has colored it.

import { html, svg, type TemplateResult } from "lit";
import type { Square } from "../engine/public-types.js";

/** `colors` are in reading order, and `board` has the rows of capitals. */
export function coloring(
  board: string,
  colors: number[],
  marked: Square[],
  label: string,
): TemplateResult {
  const rows = board.trimEnd().split("\n");
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const cells = colors.map((color, at) => ({ color, x: at % width, y: Math.floor(at / width) }));
  const borders = cells.map(({ x, y }) => {
    const own = rows[y]?.[x];
    return (
      (rows[y]?.[x - 1] === own ? "" : `M${x} ${y}v1`) +
      (rows[y - 1]?.[x] === own ? "" : `M${x} ${y}h1`)
    );
  });
  return html`<svg class="coloring" viewBox="-0.2 -0.2 ${width + 0.4} ${height + 0.4}" role="img" aria-label=${label}>
    ${cells.map(
      ({ color, x, y }) =>
        svg`<g class="color-${color}"><rect x=${x} y=${y} width="1" height="1"></rect><text x=${x + 0.5} y=${y + 0.7}>${color}</text></g>`,
    )}
    <path d="${borders.join("")}M${width} 0V${height}H0"></path>
    ${marked.map(({ x, y }) => svg`<circle cx=${x - 0.5} cy=${y - 0.5} r="0.48"></circle>`)}
  </svg>`;
}
