// The answers and thumbnails in a list of saved boards. They are made on demand, so no edit pays for them.

import { type Message, message } from "../../messages/message.js";
import type { PageDialog } from "../dialogs/page-dialog.js";
import { solved, thumbnailOf } from "../offscreen.js";
import { withOpener } from "../puzzles.js";
import { boardDatabase, readState, recordKey, type SavedBoard } from "./board-database.js";
import { myBoards } from "./board-store.js";

export interface BoardPreview {
  answer: Message;
  /** A `data:` address. */
  picture: string;
}

export class BoardPreviews {
  readonly #dialog: PageDialog;
  /** By each board's stamp. */
  readonly #previews = new Map<string, BoardPreview | null | undefined>();
  #queue = Promise.resolve();

  /** The `dialog` is refreshed for each new preview. No more are made once it has closed. */
  constructor(dialog: PageDialog) {
    this.#dialog = dialog;
  }

  /** Starts making the previews that are lacking: one at a time to save memory, and large boards last. */
  request(boards: SavedBoard[]): void {
    const isLarge = ({ shared }: SavedBoard): number => Number(shared !== undefined);
    const lacking = boards.filter(({ stamp }) => !this.#previews.has(stamp));
    for (const board of lacking.sort((a, b) => isLarge(a) - isLarge(b))) {
      const { stamp } = board;
      this.#previews.set(stamp, undefined);
      this.#queue = this.#queue.then(async () => {
        if (this.#dialog.closed.aborted) return;
        this.#previews.set(stamp, (await previewOf(board)) ?? null);
        this.#dialog.refresh();
      });
    }
  }

  /** `undefined` while the preview is being made, and `null` for a board that can't be read. */
  of({ stamp }: SavedBoard): BoardPreview | null | undefined {
    return this.#previews.get(stamp);
  }
}

async function previewOf(board: SavedBoard): Promise<BoardPreview | undefined> {
  const key = ["preview", recordKey(board)];
  const state = board.backup?.state ?? (await readState(board).catch(() => undefined));
  if (!state) return undefined;
  // A change of mode is no edit, so the record keeps its key.
  const { mode, revealed } = JSON.parse(state);
  const madeIn = [mode, revealed].join();
  const cached = await boardDatabase
    .get<BoardPreview & { madeIn?: string }>(key)
    .catch(() => undefined);
  if (cached?.madeIn === madeIn) return cached;
  const backup = await myBoards.read(board);
  if (!backup) return undefined;
  const preview = await withOpener(board.puzzle, async (opener) => {
    const { model } = opener;
    if (!opener.restore(backup, true)) return undefined;
    // The list must not give away the answer to a board that the user is trying to solve.
    if (model.status.answer.hidden)
      return { answer: message("boards-trying"), picture: thumbnailOf(model, false) };
    opener.restore({ ...backup, state: "{}" }, true);
    await solved(model);
    const { headline } = model.status.answer;
    if (!headline) return undefined;
    const answer = message("boards-answer", { number: headline.number, unit: headline.unit });
    return { answer, picture: thumbnailOf(model, true) };
  });
  // If storage has no room for the preview, it is made again next time.
  if (preview) boardDatabase.write((it) => it.put({ ...preview, madeIn }, key)).catch(() => {});
  return preview;
}
