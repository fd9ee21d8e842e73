// A board as a picture: an SVG file, a PNG file or a printout.

import type { Picture } from "../../build/wasm/glue.js";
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

/** A picture of a model's board. */
export interface Export {
  model: Model;
  language: Language;
  picture: Picture;
}

export function saveSvg(wanted: Export): void {
  const svg = svgOf(wanted, !wanted.picture.solved);
  if (svg) download(`${wanted.model.puzzle}.svg`, svg, "image/svg+xml");
}

export function savePng(wanted: Export): void {
  if (!canShow(wanted)) return;
  paintPreview(wanted).toBlob(
    (png) => png && download(`${wanted.model.puzzle}.png`, png, png.type),
  );
}

/** A new canvas with the pixels that the PNG file gets. */
export function paintPreview(wanted: Export): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const picture = captioned(wanted, !wanted.picture.solved);
  wanted.model.ask((board) => board.paintPicture(context, picture));
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Prints the board alone, under its task or its answer. Tablets can't print a hidden frame, so it
 * is the page that prints, with all else hidden.
 */
export function print(wanted: Export): void {
  const svg = svgOf(wanted, true);
  if (!svg) return;
  const done = new AbortController();
  const { signal } = done;
  const refuse = (): void => wanted.model.refuse(message("export-print-forbidden"));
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
function linesOf({ model, language, picture }: Export): string[] {
  // The author's prompt is a paragraph of its own, so it needs no bidi isolates.
  const worded = (line: Message): string =>
    line.id === "verbatim" ? language.sayPlainly(line) : language.say(line);
  return model.ask((board) => board.pictureWords(picture.solved ?? false))?.map(worded) ?? [];
}

function captioned(wanted: Export, hasCaption: boolean): Picture {
  const caption = hasCaption ? linesOf(wanted).join("\n") : "";
  return { ...wanted.picture, caption, digitSeparator: wanted.language.digitSeparator };
}

function svgOf(wanted: Export, hasCaption: boolean): string | undefined {
  if (!canShow(wanted)) return undefined;
  const [picture, title] = [captioned(wanted, hasCaption), linesOf(wanted).join(" ")];
  return wanted.model.ask((board) => board.svg(picture, title));
}

/** Before the answer is in, a picture with the solution would silently be a worksheet. */
function canShow({ model, picture }: Export): boolean {
  if (!picture.solved || model.status.answer.settled) return true;
  model.refuse(message("export-unsolved"));
  return false;
}
