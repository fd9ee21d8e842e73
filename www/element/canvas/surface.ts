// The canvas: its size, its colors, and one paint per frame.

import type { Point } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import { Afterimage } from "./afterimage.js";
import { prefersStillness } from "./motion.js";
import { addProbes, readPalette, readTheme } from "./theme.js";

const ZOOM_MS = 260;
const MORPH_MS = 900;
/** The size of text that the board's own sizes are meant to go with. */
const TEXT_PIXELS = 15;
/** A larger board's changes don't fade, so that its frames stay short. Outlines hold more bytes for the same work. */
const MOST_FADED_BYTES = { cells: 32_000, outlines: 2_000_000 };

export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly probes = document.createElement("div");
  readonly afterimage = new Afterimage();
  model: Model | undefined;
  /** Groups the thousands in the numbers on the rulers. */
  digitSeparator = ",";

  readonly #onChange: () => void;
  #width = 0;
  #height = 0;
  #frame = 0;
  /** Whether the canvas has lost its picture. If not, only what has changed is painted. */
  #isBlank = true;
  #isFadeDue = false;
  /** The window that the canvas is in, which needn't be the one that loaded the script. */
  #window: Window & typeof globalThis = window;
  #zoom: { anchor: Point | null; left: number; perMs: number; time: number } | undefined;
  /** How far the board has turned into its graph, from 0 to 1, and when. */
  #morph: { done: number; toGraph: boolean; time: number } | undefined;

  /** `onChange` is called when the canvas has a new size or new colors. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.probes.className = "probes";
    addProbes(this.probes);
    this.probes.addEventListener("transitionend", () => {
      this.redraw();
      onChange();
    });
    // The browser has taken the canvas's memory away, and given back a blank one.
    this.canvas.addEventListener("contextrestored", () => {
      this.#isBlank = true;
      this.redraw();
    });
  }

  /** The width that the board is laid out in; 0 until it is known. */
  get width(): number {
    return this.#width;
  }

  /** The colors of rooks and countries on the screen. */
  get palette(): string[] {
    // The probes take a moment to follow a new choice.
    const own = this.model?.status.ownColors.map((color) => color.slice(0, 7));
    return own?.length ? own : readPalette(this.probes);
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
      this.#onChange();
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

  /** Where a position on the board is, as fractions of the canvas's width and height. */
  fractionAt(position: Point): Point {
    const [x = 0, y = 0] = this.model?.ask((board) => board.pointOf(position.x, position.y)) ?? [];
    return { x: x / (this.#width || 1), y: y / (this.#height || 1) };
  }

  /** Like `redraw`, but what has changed fades in. */
  fade(): void {
    const { bytes = 0, hasSquares } = this.model?.status.board ?? {};
    this.#isFadeDue = bytes <= MOST_FADED_BYTES[hasSquares ? "cells" : "outlines"];
    this.redraw();
  }

  redraw(): void {
    if (!this.canvas.isConnected) return;
    this.#frame ||= this.#window.requestAnimationFrame(() => {
      this.#advanceZoom(performance.now());
      this.#advanceMorph(performance.now());
      this.#frame = 0;
      this.#paint();
      if (this.#zoom || this.#morph) this.redraw();
    });
  }

  /** Zooms over a few frames, unless the reader prefers no motion. */
  glide(anchor: Point | null, factor: number): void {
    if (prefersStillness()) {
      this.model?.look({ zoom: [anchor, factor] });
      return;
    }
    const left = Math.log(factor) + (this.#zoom?.left ?? 0);
    this.#zoom = { anchor, left, perMs: Math.abs(left) / ZOOM_MS, time: performance.now() };
    this.redraw();
  }

  /** Shows the board turning into its graph or back, unless the reader prefers no motion. */
  morph(toGraph: boolean): void {
    if (prefersStillness()) return;
    const done = this.#morph?.done ?? (toGraph ? 0 : 1);
    this.#morph = { done, toGraph, time: performance.now() };
    this.#advanceMorph(this.#morph.time);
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

  #advanceMorph(time: number): void {
    if (!this.#morph) return;
    const { toGraph } = this.#morph;
    const done = this.#morph.done + ((time - this.#morph.time) / MORPH_MS) * (toGraph ? 1 : -1);
    this.#morph = done < 0 || done > 1 ? undefined : { done, toGraph, time };
    this.model?.look({ morph: this.#morph ? done : null });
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
    if (this.#isBlank || this.#zoom || this.#morph) this.afterimage.drop();
    else if (this.#isFadeDue) this.afterimage.keep(canvas);
    this.#isFadeDue = false;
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
