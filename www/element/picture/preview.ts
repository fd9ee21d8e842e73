// The user's corrections to what was found in a picture, until they accept it.

import type { Area, Tracing } from "../../engine/tracing.js";
import { type Message, message } from "../../messages/message.js";
import { Overlay } from "./overlay.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

type Point = [x: number, y: number];

export class Preview {
  readonly tracing: Tracing;
  readonly canvas = document.createElement("canvas");
  threshold: number;

  readonly #overlay: Overlay;
  readonly #open: (packed: Uint32Array) => boolean;
  readonly #onChange: () => void;
  #chosenThreshold: number | undefined;
  /** The points that the user has clicked, from 0 to 1. Area numbers would change with the threshold. */
  readonly #toggled: Point[] = [];
  /** Whether the board that was last found follows all corrections. */
  #isCurrent = true;
  /** The area that the keyboard is on. */
  #cursor: number | undefined;

  constructor(tracing: Tracing, open: (packed: Uint32Array) => boolean, onChange: () => void) {
    this.tracing = tracing;
    this.threshold = tracing.found.threshold;
    this.#open = open;
    this.#onChange = onChange;
    this.#overlay = new Overlay(this.canvas, tracing);
    Object.assign(this.canvas, { tabIndex: 0, role: "application" });
    this.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      this.#cursor = undefined;
      this.#toggle([offsetX / this.canvas.clientWidth, offsetY / this.canvas.clientHeight]);
    });
    this.canvas.addEventListener(
      "keydown",
      (event) => this.#press(event.key) && event.preventDefault(),
    );
    this.#show();
  }

  get countries(): number {
    return this.tracing.found.areas.filter(({ isCountry }) => isCountry).length;
  }

  get hasMarks(): boolean {
    return this.tracing.found.areas.some(({ isMark }) => isMark);
  }

  /** What the keyboard is on, for a screen reader. */
  get cursorDescription(): Message | undefined {
    const { areas } = this.tracing.found;
    const area = areas[this.#cursor ?? -1];
    if (!area) return undefined;
    const [across = 0, down = 0] = this.#centerOf(area).map((share) => Math.round(100 * share));
    const [number, count] = [areas.indexOf(area) + 1, areas.length];
    if (area.isCountry) return message("picture-area-country", { number, count, across, down });
    return area.isMark
      ? message("picture-area-mark", { number, count, across, down })
      : message("picture-area-sea", { number, count, across, down });
  }

  /** Shows the threshold while the slider moves. Tracing waits until it is let go. */
  showThreshold(threshold: number): void {
    this.threshold = threshold;
    this.#onChange();
  }

  async setThreshold(threshold: number): Promise<void> {
    this.#chosenThreshold = threshold;
    this.#cursor = undefined;
    await this.#traceAgain();
  }

  /** Opens the traced map, and resolves to whether it has replaced the board. */
  async accept(): Promise<boolean> {
    if (!this.#isCurrent || this.countries === 0) await this.#traceAgain();
    return this.#isCurrent && this.#open(this.tracing.found.packed);
  }

  async #traceAgain(): Promise<void> {
    this.#isCurrent = false;
    const count = this.#toggled.length;
    const settings = { threshold: this.#chosenThreshold, toggled: [...this.#toggled] };
    if (!(await this.tracing.again(settings))) return;
    const clickedMeanwhile = this.#toggled.slice(count);
    for (const point of clickedMeanwhile) this.#flip(point);
    this.#isCurrent = clickedMeanwhile.length === 0;
    this.#show();
  }

  /** Returns whether the preview has used the key. */
  #press(key: string): boolean {
    const { areas } = this.tracing.found;
    const [step, area] = [STEPS[key], areas[this.#cursor ?? -1]];
    if (step) {
      const from = this.#cursor ?? (step > 0 ? -1 : 0);
      this.#cursor = (from + step + areas.length) % areas.length;
      this.#show();
    } else if (key === " " || key === "Enter") {
      if (area) this.#toggle(this.#centerOf(area));
    } else return false;
    return true;
  }

  /** Turns an area from sea to country or back on the screen. The board is traced again on `accept`. */
  #toggle(point: Point): void {
    this.#toggled.push(point);
    this.#isCurrent = false;
    this.#flip(point);
    this.#show();
  }

  #flip([x, y]: Point): void {
    const { width, height, labels, areas } = this.tracing.found;
    const area = areas[labels[Math.floor(y * height) * width + Math.floor(x * width)] ?? -1];
    if (area) area.isCountry = !area.isCountry;
  }

  #centerOf({ center }: Area): Point {
    const { width, height } = this.tracing.found;
    return [((center % width) + 0.5) / width, (Math.floor(center / width) + 0.5) / height];
  }

  #show(): void {
    this.#overlay.paint(this.#cursor);
    this.#onChange();
  }
}
