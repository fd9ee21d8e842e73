// Solves and draws boards that are not on the screen.

import type { Model } from "../engine/model.js";
import { language } from "./page-language.js";

/** A thumbnail's longer side in pixels, which is twice the size at which it is shown. */
const THUMBNAIL_SIDE = 176;

/** Waits for the board's jobs, except a count that no goal asks for. */
export function solved(model: Model): Promise<void> {
  return new Promise((resolve) => {
    model.listen((signals) => {
      const { jobs, challenge } = model.status;
      const isBusy = jobs.some(({ task }) => !("count" in task) || challenge.checks.length > 0);
      if (signals.includes("error") || (signals.includes("status") && !isBusy)) resolve();
    });
    model.update();
  });
}

/** A small picture of the board, as a `data:` address. */
export function thumbnailOf(model: Model, solved: boolean): string {
  const [full, small] = [newContext(), newContext()];
  const picture = { solved, labels: "none" as const, digitSeparator: language.digitSeparator };
  model.ask((board) => board.paintPicture(full, picture));
  const { width, height } = full.canvas;
  const scale = THUMBNAIL_SIDE / Math.max(width, height);
  Object.assign(small.canvas, {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  small.imageSmoothingQuality = "high";
  small.drawImage(full.canvas, 0, 0, small.canvas.width, small.canvas.height);
  return small.canvas.toDataURL();
}

function newContext(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
}
