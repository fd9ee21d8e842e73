// The canvas: its size, its colors, and one paint per frame.

import type { Point } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import { addProbes, readTheme } from "./theme.js";

const ZOOM_MS = 260;
/** The size of text that the board's own sizes are meant to go with. */
const TEXT_PIXELS = 15;

export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly probes = document.createElement("div");
  model: Model | undefined;
  /** Groups the thousands in the numbers on the rulers. */
  digitSeparator = ",";

  #width = 0;
  #height = 0;
  #frame = 0;
  /** Whether the canvas has lost its picture. If not, only what has changed is painted. */
  #isBlank = true;
  /** The window that the canvas is in, which needn't be the one that loaded the script. */
  #window: Window & typeof globalThis = window;
  #zoom: { anchor: Point | null; left: number; perMs: number; time: number } | undefined;

  constructor() {
    this.probes.className = "probes";
    addProbes(this.probes);
    this.probes.addEventListener("transitionend", () => this.redraw());
    // The browser has taken the canvas's memory away, and given back a blank one.
    this.canvas.addEventListener("contextrestored", () => {
      this.#isBlank = true;
      this.redraw();
    });
  }

  /** Watches all that changes how the canvas must be painted, until `signal` is aborted. */
  watch(view: Window & typeof globalThis, signal: AbortSignal): void {
    this.#window = view;
    const sizes = new view.ResizeObserver((entries) => {
      const size = entries.at(-1)?.contentRect;
      // On a projector, names and lines grow as the text beside them does.
      const style = view.getComputedStyle(this.canvas);
      const isProjected = style.getPropertyValue("--projected-text") !== "";
      const scale = isProjected ? Math.max(Number.parseFloat(style.fontSize) / TEXT_PIXELS, 1) : 1;
      this.#width = (size?.width ?? 0) / scale;
      this.#height = (size?.height ?? 0) / scale;
      // Waiting for the next frame would show a stretched picture in this one.
      this.#paint();
    });
    sizes.observe(this.canvas);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      view.cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    });
    // A slide show scales the canvas with the window, which the ResizeObserver doesn't see.
    view.addEventListener("resize", () => this.redraw(), { signal });
    // Printing takes the canvas as it is, with no frame in which to follow the print styles.
    for (const type of ["beforeprint", "afterprint"]) {
      const repaint = (): void => {
        this.probes.classList.toggle("on-paper", type === "beforeprint");
        this.#paint();
      };
      view.addEventListener(type, repaint, { signal });
    }

    const watchRatio = (): void => {
      const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { signal, once: true });
      this.redraw();
    };
    watchRatio();
  }

  /** Where an event happened on the canvas, whatever scale the host has put on it. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.#width) / (box.width || 1),
      y: ((clientY - box.top) * this.#height) / (box.height || 1),
    };
  }

  redraw(): void {
    if (!this.canvas.isConnected) return;
    this.#frame ||= this.#window.requestAnimationFrame(() => {
      this.#advanceZoom(performance.now());
      this.#frame = 0;
      this.#paint();
      if (this.#zoom) this.redraw();
    });
  }

  /** Zooms over a few frames, unless the reader prefers no motion. */
  glide(anchor: Point | null, factor: number): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.model?.look({ zoom: [anchor, factor] });
      return;
    }
    const left = Math.log(factor) + (this.#zoom?.left ?? 0);
    this.#zoom = { anchor, left, perMs: Math.abs(left) / ZOOM_MS, time: performance.now() };
    this.redraw();
  }

  stopGliding(): void {
    this.#zoom = undefined;
  }

  #advanceZoom(time: number): void {
    const zoom = this.#zoom;
    if (!zoom) return;
    const most = Math.max(time - zoom.time, 1) * zoom.perMs;
    const step = Math.max(-most, Math.min(most, zoom.left));
    this.#zoom = step === zoom.left ? undefined : { ...zoom, left: zoom.left - step, time };
    this.model?.look({ zoom: [zoom.anchor, Math.exp(step)] });
  }

  #paint(): void {
    const { canvas, model } = this;
    const context = canvas.getContext("2d");
    if (!model || !context || !canvas.isConnected || this.#width < 1 || this.#height < 1) return;
    const hostScale = canvas.getBoundingClientRect().width / this.#width;
    const ratio = this.#window.devicePixelRatio * Math.min(Math.max(hostScale, 1), 3);
    const [width, height] = [Math.round(this.#width * ratio), Math.round(this.#height * ratio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#isBlank = true;
    }
    const before = model.viewStatus;
    const theme = readTheme(this.probes);
    const forced = matchMedia("(forced-colors: active)").matches;
    const size = [width / ratio, height / ratio, ratio];
    model.ask((board) =>
      board.paint(context, size, this.#isBlank, theme, forced, this.digitSeparator),
    );
    this.#isBlank = false;
    // A new size can make the squares too small to edit, or large enough.
    if (before?.distant !== model.viewStatus?.distant) model.update();
  }
}
