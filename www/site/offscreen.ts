// Works on boards that are not on the screen.

import type { Model } from "../engine/model.js";
import type { Opener } from "../engine/opener.js";
import { message } from "../messages/message.js";
import { type Preview, readPreview, writePreview } from "./library/board-database.js";
import type { StoredRecord } from "./library/board-record.js";
import type { Library } from "./library/board-store.js";
import { language } from "./page-language.js";
import { createOpener } from "./puzzles.js";

/** In pixels: twice the size at which it is shown. */
const THUMBNAIL_SIDE = 176;

/** Lends `work` an opener, and frees its board afterward. */
export async function withOpener<T>(
  puzzle: string,
  work: (opener: Opener) => Promise<T>,
): Promise<T> {
  const opener = createOpener(puzzle);
  try {
    return await work(opener);
  } finally {
    opener.model.park();
  }
}

/** Made when it is first asked for, so that no edit has to pay for it. */
export async function previewOf(
  board: StoredRecord,
  library: Library,
): Promise<Preview | undefined> {
  const cached = await readPreview(board.id).catch(() => undefined);
  if (cached) return cached;
  const backup = await library.read(board).catch(() => undefined);
  const preview = await withOpener(board.puzzle, async (opener) => {
    const { model } = opener;
    if (!backup || !opener.restore(backup, true)) return undefined;
    // A list of boards must not give away one that is being tried.
    if (model.status.hidesAnswer)
      return { answer: message("boards-trying"), picture: thumbnailOf(model, false) };
    opener.restore({ ...backup, state: "{}" }, true);
    await solved(model);
    const { headline } = model.status;
    return headline
      ? {
          answer: message("boards-answer", { number: headline.number, unit: headline.unit }),
          picture: thumbnailOf(model, true),
        }
      : undefined;
  });
  // Without room for it, it is made again next time.
  if (preview) writePreview(board.id, preview).catch(() => {});
  return preview;
}

/** Waits for the answer, and for the count if the goal asks for one. */
export function solved(model: Model): Promise<void> {
  return new Promise((resolve) => {
    model.listen((signal) => {
      const { settled, count, checks } = model.status;
      const isCounting = checks.length > 0 && count && !count.count && !count.error;
      if (signal === "error" || (signal === "update" && settled && !isCounting)) resolve();
    });
    model.update();
  });
}

/** A `data:` address. */
export function thumbnailOf(model: Model, solved: boolean): string {
  const [full, small] = [newContext(), newContext()];
  model.ask((board) => board.paintPicture(full, solved, "", language.digitSeparator));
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
