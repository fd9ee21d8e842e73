// A board as a picture: an SVG file, a PNG file or a printout.

import { inputError } from "./errors.js";
import { download } from "./files.js";
import type { Model } from "./model.js";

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

/** Prints the board alone, under its task or its answer, from a frame of its own. */
export function print(model: Model, solved: boolean): void {
  const svg = canShow(model, solved) && model.ask((board) => board.svg(solved));
  if (!svg) return;
  const frame = document.createElement("iframe");
  frame.title = "Printout";
  Object.assign(frame.style, { position: "fixed", width: "0", height: "0", border: "0" });
  document.body.append(frame);
  try {
    const printer = frame.contentWindow as Window;
    printer.document.body.append(...printout(svg, model.status.prompt, solved));
    printer.addEventListener("afterprint", () => setTimeout(() => frame.remove()));
    printer.print();
  } catch {
    // A sandbox denies access to the frame, and Trusted Types deny the parsing.
    frame.remove();
    model.report(inputError("This page doesn't allow printing. Export a picture instead."));
  }
}

function printout(svg: string, prompt: string, solved: boolean): Element[] {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  Object.assign(picture.style, { maxWidth: "100%", maxHeight: "85vh", height: "auto" });
  // The title is the answer, or else the usual task, which a prompt replaces.
  const title = (solved || !prompt) && picture.querySelector("title")?.textContent;
  const heading = document.createElement("p");
  heading.textContent = [prompt, title].filter(Boolean).join("\n");
  Object.assign(heading.style, { font: "14pt system-ui, sans-serif", whiteSpace: "pre-line" });
  return [heading, picture];
}

/** Before the answer is in, a picture with the solution would silently be a worksheet. */
function canShow(model: Model, solved: boolean): boolean {
  if (!solved || model.status.settled) return true;
  model.report(inputError("The solution isn't in yet. Wait for it, or export without it."));
  return false;
}
