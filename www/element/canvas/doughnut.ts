// Shows a wrapped map on a doughnut. Its shape stays put, so each pixel's place on the surface is
// worked out once, and turning it only slides the map along.

import type { Model } from "../../engine/model.js";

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

/** For each pixel: how far around the ring and the tube it is, from 0 to 1, and its light; 0 off the surface. */
interface Shape {
  ring: Float32Array;
  tube: Float32Array;
  light: Float32Array;
}

let shape: Shape | undefined;

export class Doughnut {
  /** Holds the canvas out of sight of the host's scripts, for which an element has one canvas. */
  readonly element = document.createElement("div");
  isTurning = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  readonly #canvas = document.createElement("canvas");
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
    Object.assign(this.#canvas.style, { display: "block", width: "100%" });
  }

  /** Paints it with the map as that is now, and keeps it turning for as long as it is in the page. */
  refresh(): void {
    this.#skin = undefined;
    this.#request(performance.now());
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
    shape ??= traceShape();
    const { ring, tube, light } = shape;
    const { data: skin, width, height } = this.#skin;
    const picture = new ImageData(WIDTH, HEIGHT);
    const { data } = picture;
    for (let pixel = 0; pixel < light.length; pixel++) {
      const lit = light[pixel] ?? 0;
      if (lit === 0) continue;
      // The tube rolls too, which brings the underside into view.
      const x = Math.floor((((ring[pixel] ?? 0) + this.#turns) % 1) * width);
      const y = Math.floor((((tube[pixel] ?? 0) + this.#turns / 2) % 1) * height);
      const [from, to] = [4 * (y * width + x), 4 * pixel];
      for (let channel = 0; channel < 3; channel++)
        data[to + channel] = (skin[from + channel] ?? 0) * lit;
      data[to + 3] = 255;
    }
    if (this.#canvas.width !== WIDTH) Object.assign(this.#canvas, { width: WIDTH, height: HEIGHT });
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }
}

/** Walks the surface in steps finer than a pixel, and keeps the nearest point at each. */
function traceShape(): Shape {
  const blank = (): Float32Array => new Float32Array(WIDTH * HEIGHT);
  const [ring, tube, light, depths] = [blank(), blank(), blank(), blank().fill(-Infinity)];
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
      ring[pixel] = 1 - u / along;
      tube[pixel] = 1 - v / across;
      light[pixel] = 0.5 + 0.5 * Math.sqrt(facing);
    }
  }
  return { ring, tube, light };
}
