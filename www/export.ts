// A board as a picture: an SVG file, a PNG file or a printout.

import { inputError } from "./errors.js";
import { download } from "./files.js";
import type { Model } from "./model.js";

/** How long a frame may take to begin printing before it counts as forbidden to. */
const PRINT_START_MS = 1500;

/** In a layer, `!important` beats that of the host's own rules. */
const PRINT_STYLE = `@layer {
  .gridproof-printout { display: none !important; }
  @media print {
    :root, .gridproof-printout {
      all: initial !important;
      display: block !important;
      background: white !important;
      color-scheme: light !important;
    }
    :root > :not(.gridproof-printout), :root::before, :root::after { display: none !important; }
  }
}`;

export function saveSvg(model: Model, solved: boolean): void {
  const svg = canShow(model, solved) && model.ask((board) => board.svg(solved));
  if (svg) download(`${model.puzzle}.svg`, svg, "image/svg+xml");
}

export function savePng(model: Model, solved: boolean): void {
  const context = document.createElement("canvas").getContext("2d");
  if (!context || !canShow(model, solved)) return;
  model.ask((board) => board.paintPicture(context, solved));
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.canvas.toBlob((png) => png && download(`${model.puzzle}.png`, png, png.type));
}

/**
 * Prints the board alone, under its task or its answer. Tablets can't print a hidden frame, so it
 * is the page that prints, with all else hidden.
 */
export function print(model: Model, solved: boolean): void {
  const svg = canShow(model, solved) && model.ask((board) => board.printout(solved));
  if (!svg) return;
  const done = new AbortController();
  const { signal } = done;
  const refuse = (): void =>
    model.report(inputError("This page doesn't allow printing. Export a picture instead."));
  try {
    showOnPaper(svg, signal);
  } catch {
    // Trusted Types deny the parsing.
    refuse();
    return;
  }
  // A tablet's dialog reads the page again after `afterprint`, so there the user's return ends it.
  const ends = matchMedia("(pointer: coarse)").matches ? [] : ["afterprint"];
  for (const type of [...ends, "pointerdown", "click", "keydown"]) {
    addEventListener(type, () => done.abort(), { signal, capture: true });
  }
  if (window.parent !== window) {
    // A sandbox ignores the call without a word.
    const timer = setTimeout(refuse, PRINT_START_MS);
    addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  }
  window.print();
}

/** Makes the picture all that the page prints, until `signal` is aborted. */
function showOnPaper(svg: string, signal: AbortSignal): void {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  Object.assign(picture.style, { maxWidth: "100%", maxHeight: "95vh", height: "auto" });
  const printout = document.createElement("div");
  printout.className = "gridproof-printout";
  // Out of reach of the host's styles and ids.
  printout.attachShadow({ mode: "open" }).append(picture);
  // A content security policy may forbid a style element, but not this.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PRINT_STYLE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.documentElement.append(printout);
  signal.addEventListener("abort", () => {
    printout.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

/** Before the answer is in, a picture with the solution would silently be a worksheet. */
function canShow(model: Model, solved: boolean): boolean {
  if (!solved || model.status.settled) return true;
  model.report(inputError("The solution isn't in yet. Wait for it, or export without it."));
  return false;
}
