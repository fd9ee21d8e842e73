// A board as a picture: an SVG file, a PNG file or a printout.

import type { Model } from "../engine/model.js";
import type { Language } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import { download } from "./files.js";

/** If an iframe has not begun to print after this long, its sandbox must have forbidden printing. */
const PRINT_START_MS = 1500;

/** Hides all but the printout. Inside a layer, `!important` also beats the host's `!important`. */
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

/** A picture of a model's board. One that is not `solved` is a worksheet. */
export interface Picture {
  model: Model;
  language: Language;
  solved: boolean;
  /** The colors on the screen, as `readTheme` gives them. */
  theme: Uint8Array;
}

export function saveSvg(picture: Picture): void {
  const svg = svgOf(picture, !picture.solved);
  if (svg) download(`${picture.model.puzzle}.svg`, svg, "image/svg+xml");
}

export function savePng(picture: Picture): void {
  const { model, language, solved, theme } = picture;
  const context = document.createElement("canvas").getContext("2d");
  if (!context || !canShow(picture)) return;
  const caption = solved ? "" : linesOf(picture).join("\n");
  model.ask((board) =>
    board.paintPicture(context, solved, caption, language.digitSeparator, theme),
  );
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.canvas.toBlob((png) => png && download(`${model.puzzle}.png`, png, png.type));
}

/**
 * Prints the board alone, under its task or its answer. Tablets can't print a hidden frame, so it
 * is the page that prints, with all else hidden.
 */
export function print(picture: Picture): void {
  const svg = svgOf(picture, true);
  if (!svg) return;
  const done = new AbortController();
  const { signal } = done;
  const refuse = (): void => picture.model.refuse(message("export-print-forbidden"));
  try {
    showOnPaper(svg, signal);
  } catch {
    // The host's Trusted Types policy forbids parsing the SVG.
    refuse();
    return;
  }
  // A tablet's print dialog reads the page again after `afterprint`, so there the printout stays until the next input.
  const ends = matchMedia("(pointer: coarse)").matches ? [] : ["afterprint"];
  for (const type of [...ends, "pointerdown", "click", "keydown"]) {
    addEventListener(type, () => done.abort(), { signal, capture: true });
  }
  if (window.parent !== window) {
    // A sandboxed frame ignores `print()` without an error.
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
  // A shadow root keeps the host's styles and ids away from the picture.
  printout.attachShadow({ mode: "open" }).append(picture);
  // A content security policy may forbid a <style> element, but not an adopted sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PRINT_STYLE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.documentElement.append(printout);
  signal.addEventListener("abort", () => {
    printout.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

/** The picture's task, and its answer if it is solved. */
function linesOf({ model, language, solved }: Picture): string[] {
  // The author's prompt is a paragraph of its own, so it needs no bidi isolates.
  const worded = (line: Message): string =>
    line.id === "verbatim" ? language.sayPlainly(line) : language.say(line);
  return model.ask((board) => board.pictureWords(solved))?.map(worded) ?? [];
}

function svgOf(picture: Picture, captioned: boolean): string | undefined {
  if (!canShow(picture)) return undefined;
  const { model, language, solved, theme } = picture;
  const lines = linesOf(picture);
  const caption = captioned ? lines.join("\n") : "";
  return model.ask((board) =>
    board.svg(solved, lines.join(" "), caption, language.digitSeparator, theme),
  );
}

/** Before the answer is in, a picture with the solution would silently be a worksheet. */
function canShow({ model, solved }: Picture): boolean {
  if (!solved || model.status.answer.settled) return true;
  model.refuse(message("export-unsolved"));
  return false;
}
