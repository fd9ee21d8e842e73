// Lets a change fade in. The canvas is painted at once, and a copy of what it showed before lies on
// top and fades away, which the browser does without any more painting.

import { prefersStillness } from "./motion.js";

const FADE_MS = 220;

export class Afterimage {
  /** Holds the copy out of sight of the host's scripts, for which an element has one canvas. */
  readonly element = document.createElement("div");
  readonly #copy = document.createElement("canvas");
  #fade: Animation | undefined;

  constructor() {
    this.element.className = "afterimage";
    this.element.attachShadow({ mode: "closed" }).append(this.#copy);
    Object.assign(this.#copy.style, { display: "block", width: "100%", height: "100%" });
  }

  /** Call it just before `canvas` is painted anew. A fade that is under way goes on from where it is. */
  keep(canvas: HTMLCanvasElement): void {
    const context = this.#copy.getContext("2d");
    if (!context || prefersStillness()) return;
    const left = this.#fade ? Number(getComputedStyle(this.element).opacity) : 0;
    if (left === 0) Object.assign(this.#copy, { width: canvas.width, height: canvas.height });
    context.globalAlpha = 1 - left;
    context.drawImage(canvas, 0, 0);
    this.#fade?.cancel();
    this.#fade = this.element.animate(
      { opacity: [1, 0] },
      { duration: FADE_MS, easing: "ease-out" },
    );
    this.#fade.onfinish = () => this.drop();
  }

  /** Ends the fade, and frees the copy's memory. */
  drop(): void {
    this.#fade?.cancel();
    this.#fade = undefined;
    this.#copy.width = 0;
  }
}
