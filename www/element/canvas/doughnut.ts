// Shows a wrapped map on a doughnut. Its shape stays put, so each pixel's place on the surface is
// worked out once, and turning it only slides the map along.

import type { Model } from "../../engine/model.js";
import { prefersStillness } from "./motion.js";

const [WIDTH, HEIGHT] = [440, 340];
/** The radii of the ring and of its tube, in pixels. */
const [RING, TUBE] = [142, 74];
/** The angle between the doughnut's axis and the line of sight. */
const TILT = 0.85;
/** The map's longer side on the skin, in pixels. */
const SKIN = 768;
const TURN_MS = 24_000;
/** It turns so slowly that few frames will do, which leaves the page time for its board. */
const FRAME_MS = 66;

/** A whole turn, in the units of a `Spot`. */
const TURN = 1 << 16;

/** A pixel of the surface: its index, how far around the ring and the tube it is, and its light, up to 256. */
interface Spot {
  pixel: number;
  ring: number;
  tube: number;
  light: number;
}

let spots: Spot[] | undefined;

export class Doughnut {
  /** Holds the canvas out of sight of the host's scripts, for which an element has one canvas. */
  readonly element = document.createElement("div");
  isTurning = !prefersStillness();

  readonly #canvas = document.createElement("canvas");
  readonly #picture = new ImageData(WIDTH, HEIGHT);
  readonly #model: Model;
  readonly #theme: () => Uint8Array;
  #skin: ImageData | undefined;
  #turns = 0;
  #frame = 0;

  constructor(model: Model, theme: () => Uint8Array) {
    this.#model = model;
    this.#theme = theme;
    this.element.role = "img";
    this.element.attachShadow({ mode: "closed" }).append(this.#canvas);
    Object.assign(this.#canvas, { width: WIDTH, height: HEIGHT });
    Object.assign(this.#canvas.style, { display: "block", width: "100%" });
  }

  /** Has the next frame show the map as that is now. */
  refresh(): void {
    this.#skin = undefined;
  }

  /** Paints what is due, and keeps turning for as long as it is in the page. */
  show(): void {
    if (this.isTurning || !this.#skin) this.#request(performance.now());
  }

  #request(last: number): void {
    this.#frame ||= requestAnimationFrame((time) => {
      this.#frame = 0;
      if (!this.element.isConnected) return;
      if (this.#skin && time - last < FRAME_MS) return this.#request(last);
      if (this.isTurning) this.#turns += Math.max(time - last, 0) / TURN_MS;
      const { top, bottom } = this.element.getBoundingClientRect();
      if (!this.#skin || (bottom > 0 && top < innerHeight)) this.#paint();
      if (this.isTurning) this.#request(time);
    });
  }

  #readSkin(): ImageData | undefined {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const box =
      context && this.#model.ask((board) => board.paintSkin(context, SKIN, this.#theme()));
    const [left = 0, top = 0, width = 1, height = 1] = box ?? [];
    return context?.getImageData(left, top, Math.max(width, 1), Math.max(height, 1));
  }

  #paint(): void {
    this.#skin ??= this.#readSkin();
    if (!this.#skin) return;
    spots ??= traceSpots();
    const { data: skin, width, height } = this.#skin;
    const { data } = this.#picture;
    // The tube rolls too, which brings the underside into view.
    const [turned, rolled] = [((this.#turns % 1) * TURN) | 0, (((this.#turns / 2) % 1) * TURN) | 0];
    for (const { pixel, ring, tube, light } of spots) {
      const x = ((((ring + turned) % TURN) * width) / TURN) | 0;
      const y = ((((tube + rolled) % TURN) * height) / TURN) | 0;
      const from = 4 * (y * width + x);
      for (let channel = 0; channel < 3; channel++)
        data[4 * pixel + channel] = ((skin[from + channel] ?? 0) * light) >> 8;
      data[4 * pixel + 3] = 255;
    }
    this.#canvas.getContext("2d")?.putImageData(this.#picture, 0, 0);
  }
}

/** Walks the surface in steps finer than a pixel, and keeps the nearest point at each. */
function traceSpots(): Spot[] {
  const nearest = new Array<Spot>(WIDTH * HEIGHT);
  const depths = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);
  const [sinTilt, cosTilt] = [Math.sin(TILT), Math.cos(TILT)];
  const [along, across] = [10 * (RING + TUBE), 10 * TUBE];
  for (let v = 0; v < across; v++) {
    const [out, up] = [Math.cos((2 * Math.PI * v) / across), Math.sin((2 * Math.PI * v) / across)];
    const [radius, rise] = [RING + TUBE * out, TUBE * up];
    for (let u = 0; u < along; u++) {
      const angle = (2 * Math.PI * u) / along;
      const near = Math.sin(angle);
      const facing = out * near * sinTilt + up * cosTilt;
      if (facing < 0) continue;
      const x = Math.floor(WIDTH / 2 + radius * Math.cos(angle));
      const y = Math.floor(HEIGHT / 2 + radius * near * cosTilt - rise * sinTilt);
      const [pixel, depth] = [y * WIDTH + x, radius * near * sinTilt + rise * cosTilt];
      if (depth <= (depths[pixel] ?? Infinity)) continue;
      depths[pixel] = depth;
      const [ring, tube] = [((1 - u / along) * TURN) | 0, ((1 - v / across) * TURN) | 0];
      nearest[pixel] = { pixel, ring, tube, light: (128 + 128 * Math.sqrt(facing)) | 0 };
    }
  }
  // `flatMap` skips the pixels off the doughnut. Copying lays the rest out in the order of painting.
  return nearest.flatMap((spot) => ({ ...spot }));
}
