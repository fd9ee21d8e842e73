// Paints a picture with the countries, the sea and the lettering that were found in it.

import { resampled } from "../../engine/pixels.js";
import type { Tracing } from "../../engine/tracing.js";

/** Each tint is red, green, blue and opacity. The legend in `preview.css` has the same colors. */
const COUNTRY = [249, 220, 110, 0.6] as const;
const SEA = [190, 220, 245, 0.7] as const;
const SEA_STRIPE = [70, 130, 200, 0.7] as const;
const MARK = [0, 150, 110, 0.65] as const;
const BORDER = [150, 20, 60, 1] as const;
const CURSOR = [29, 36, 48, 0.7] as const;
/** The gray behind a transparent picture, so that black lines and white ones both show. */
const BACKDROP = 200;
/** A border is drawn this share of the longer side wide, so that it shows at any resolution. */
const BORDER_SHARE = 1 / 350;
const STRIPE_EVERY_BORDERS = 8;

export class Overlay {
  readonly #canvas: HTMLCanvasElement;
  readonly #tracing: Tracing;
  readonly #picture: Uint8ClampedArray;

  constructor(canvas: HTMLCanvasElement, tracing: Tracing) {
    const { width, height } = tracing.found;
    this.#canvas = Object.assign(canvas, { width, height });
    this.#tracing = tracing;
    this.#picture = resampled(tracing.bitmap, width, height).data;
    canvas.style.setProperty("--shape", String(width / height));
  }

  /** `cursor` is the area to single out. */
  paint(cursor: number | undefined): void {
    const { width, height, labels, areas } = this.#tracing.found;
    const [picture, image] = [this.#picture, new ImageData(width, height)];
    const { data } = image;
    const line = Math.ceil(Math.max(width, height) * BORDER_SHARE);
    const [before, after] = [line >> 1, (line + 1) >> 1];
    const isLettering = areas.map(({ isMark, isCountry }) => isMark && !isCountry);
    const parts = (one = 0, other = 0): boolean =>
      one !== other && !isLettering[one] && !isLettering[other];
    for (let y = 0; y < height; y++) {
      const [above, below] = [Math.max(y - before, 0), Math.min(y + after, height - 1)];
      for (let x = 0; x < width; x++) {
        const at = y * width + x;
        const label = labels[at] as number;
        const isBorder =
          parts(labels[above * width + x], labels[below * width + x]) ||
          parts(labels[at - Math.min(before, x)], labels[at + Math.min(after, width - 1 - x)]);
        const isStripe = (x + y) % (STRIPE_EVERY_BORDERS * line) < line;
        const water = isStripe ? SEA_STRIPE : SEA;
        const fill = label === cursor ? CURSOR : isLettering[label] ? MARK : COUNTRY;
        const isSea =
          !areas[label]?.isCountry && !isLettering[label] && (label !== cursor || isStripe);
        const tint = isBorder ? BORDER : isSea ? water : fill;
        const alpha = (picture[4 * at + 3] as number) / 255;
        for (let channel = 0; channel < 3; channel++) {
          const seen = BACKDROP + alpha * ((picture[4 * at + channel] as number) - BACKDROP);
          data[4 * at + channel] = seen + tint[3] * ((tint[channel] as number) - seen);
        }
        data[4 * at + 3] = 255;
      }
    }
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
