// Turns pointers and the wheel into commands.
//
// A finger or a wheel that passes over the board scrolls the page. Only while the element is engaged,
// from a tap or a click on any part of it until one elsewhere, does a finger paint and the plain wheel zoom.
// A board that asks for a drag is the exception: see `drawsAtOnce`.

import type { Point } from "../../../build/wasm/glue.js";
import type { Surface } from "./surface.js";

/** A press that moves fewer pixels than this is a click. */
const SLOP = 6;
const CLICK_ZOOM = 8;
/** A click this soon after a zooming click zooms too, even if the squares have become large enough to edit. */
const ZOOM_RUN_MS = 700;
/** A touch this soon after the pen was last near is the hand that holds it. */
const PALM_MS = 600;

/** `tap`: a finger that may yet turn out to be scrolling. */
type Gesture = "stroke" | "pan" | "tap" | "pinch";

/** The middle of two fingers, and how far apart they are. */
interface Grip extends Point {
  spread: number;
}

export class Gestures {
  /** While Space is held, a drag pans. After such a drag Space is `used`, and its release is no click. */
  space: "up" | "held" | "used" = "up";
  engaged = false;
  /** Whether a finger draws even while the element is not engaged. */
  drawsAtOnce = false;

  readonly #surface: Surface;
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | undefined;
  #start: Point = { x: 0, y: 0 };
  #moved = false;
  #zoomsUntil = 0;
  #grip: Grip | undefined;
  /** The kind of pointer that makes the gesture. */
  #pointerType = "";
  #palmUntil = 0;

  constructor(surface: Surface) {
    this.#surface = surface;
    const { canvas } = surface;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") surface.model?.look({ hover: null });
    });
    canvas.addEventListener("touchmove", (event) => this.#touchMove(event), { passive: false });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get takesFingers(): boolean {
    return this.engaged || this.drawsAtOnce;
  }

  get isPointerDown(): boolean {
    return this.#pointers.size > 0;
  }

  /** Engages on a click in `element` and disengages on a press outside it, until `signal` is aborted. */
  watch(element: HTMLElement, signal: AbortSignal): void {
    const leave = (event: PointerEvent): void => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      // The test is by position, since the path of an event leaves out what is in a closed shadow root.
      const { clientX: x, clientY: y } = event;
      const isOutside = x < left || x > right || y < top || y > bottom;
      if (this.engaged && isOutside && !this.#isPalm(event)) this.engage(false);
    };
    const enter = (event: Event): void => {
      const [target] = event.composedPath() as Element[];
      // The checkbox in `.finger` turns engagement on and off by itself.
      if (!target?.closest(".finger")) this.engage(true);
    };
    element.ownerDocument.addEventListener("pointerdown", leave, { signal, capture: true });
    element.addEventListener("click", enter, { signal, capture: true });
  }

  engage(on: boolean): void {
    this.engaged = on;
    this.#surface.model?.look({ hover: null });
  }

  #isPalm({ pointerType }: PointerEvent): boolean {
    const isPenDown = this.isPointerDown && this.#pointerType === "pen";
    return pointerType === "touch" && (isPenDown || performance.now() < this.#palmUntil);
  }

  #notePen({ pointerType }: PointerEvent): void {
    if (pointerType === "pen") this.#palmUntil = performance.now() + PALM_MS;
  }

  get #zooms(): boolean {
    return (
      Boolean(this.#surface.model?.viewStatus?.distant) || performance.now() < this.#zoomsUntil
    );
  }

  #down(event: PointerEvent): void {
    const { model, canvas } = this.#surface;
    if (!model || event.button > 1 || this.#isPalm(event)) return;
    if (event.isPrimary) {
      // The hand often lands before its pen does.
      const wasPalm = this.#gesture === "stroke" && this.#pointerType !== event.pointerType;
      if (wasPalm) model.send("cancel");
      this.#pointers.clear();
    }
    this.#pointerType = event.pointerType;
    const point = this.#surface.pointOf(event);
    this.#pointers.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    // A host page that shows slides would take the drag for a swipe.
    if (this.takesFingers) event.stopPropagation();
    this.#surface.stopGliding();
    model.look({ showCursor: false });

    if (this.#pointers.size > 1) {
      if (this.#gesture === "stroke") model.send("cancel");
      this.#gesture = "pinch";
      this.#grip = gripOf(this.#pointers);
      return;
    }
    this.#start = point;
    this.#moved = event.button === 1 || this.space !== "up";
    if (this.space === "held") this.space = "used";
    if (event.pointerType === "touch" && !this.takesFingers) {
      this.#gesture = "tap";
    } else if (
      this.#moved ||
      this.#zooms ||
      !model.status.pressable ||
      !model.status.board.hasStrokes
    ) {
      this.#gesture = "pan";
    } else {
      this.#gesture = "stroke";
      model.send({ press: point });
    }
  }

  #move(event: PointerEvent): void {
    const { model } = this.#surface;
    this.#notePen(event);
    const point = this.#surface.pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType !== "touch") model?.look({ hover: point });
      return;
    }
    this.#moved ||= distance(point, this.#start) > SLOP;
    if (this.#gesture === "pan" && !this.#moved) return;
    this.#pointers.set(event.pointerId, point);
    const by = { x: point.x - last.x, y: point.y - last.y };

    if (this.#gesture === "stroke") {
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const step of [...passed, event]) model?.send({ drag: this.#surface.pointOf(step) });
    } else if (this.#gesture === "pan") {
      model?.look({ pan: by });
    }
  }

  /** Pinches on `touchmove`, which fires after all fingers have moved. With one at a time, the scale would wobble. */
  #touchMove(event: TouchEvent): void {
    // Chromium would take a quick stroke for a fling, and swallow the next tap to stop it.
    if (this.#gesture !== "tap" && event.cancelable) event.preventDefault();
    const [before, now] = [this.#grip, gripOf(this.#pointers)];
    this.#grip = now;
    if (!before || !now) return;
    const { model } = this.#surface;
    model?.look({ pan: { x: now.x - before.x, y: now.y - before.y } });
    model?.look({ zoom: [now, now.spread / before.spread] });
  }

  #up(event: PointerEvent): void {
    const { model, canvas } = this.#surface;
    this.#notePen(event);
    if (!this.#pointers.delete(event.pointerId) || !model) return;
    this.#grip = gripOf(this.#pointers);
    const [gesture, start] = [this.#gesture, this.#start];
    const lifted = event.type === "pointerup";
    const clicked = lifted && !this.#moved && gesture !== "pinch";
    if (this.#pointers.size === 0) this.#gesture = undefined;
    if (lifted && (clicked || gesture !== "tap")) {
      canvas.focus({ preventScroll: true });
      this.engaged = true;
    }

    if (gesture === "stroke") {
      model.send(lifted ? "release" : "cancel");
    } else if (clicked && this.#zooms && !model.ask((it) => it.colorsFromAfar(start.x, start.y))) {
      this.#zoomsUntil = performance.now() + ZOOM_RUN_MS;
      const [x = start.x, y = start.y] =
        model.ask((board) => board.zoomTarget(start.x, start.y)) ?? [];
      this.#surface.glide({ x, y }, CLICK_ZOOM);
    } else if (clicked && model.status.pressable) {
      model.send({ press: start });
      model.send("release");
    }
    model.look({ showCursor: false });
    // A finger can't hover, so a tap is its way to ask for a country's name.
    const asks =
      clicked && !this.#zooms && !(model.status.board.hasStrokes && model.status.pressable);
    if (event.pointerType === "touch") model.look({ hover: asks ? start : null });
  }

  #wheel(event: WheelEvent): void {
    const { model } = this.#surface;
    const viewStatus = model?.viewStatus;
    // A pinch on a trackpad arrives as the wheel with Ctrl.
    const deliberate = event.ctrlKey || event.metaKey;
    const isLarge =
      viewStatus?.zoomed || viewStatus?.distant || model?.status.board.hasStrokes === false;
    if (!deliberate && !(this.engaged && isLarge)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    const anchor = this.#surface.pointOf(event);
    if (Math.abs(pixels) >= 50) this.#surface.glide(anchor, Math.exp(-pixels / 200));
    else model?.look({ zoom: [anchor, Math.exp(-pixels / 100)] });
  }
}

function gripOf(pointers: Map<number, Point>): Grip | undefined {
  const [a, b] = pointers.values();
  return a && b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) + 1 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
