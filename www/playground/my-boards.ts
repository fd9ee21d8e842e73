// The shelf My boards, which lists the saved boards and makes or restores a backup of them.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, filePicker, inputOf } from "../element/view/view.js";
import { savedCard } from "../site/board-browser/saved-card.js";
import { type Card, matching, type Shelf } from "../site/board-browser/shelf.js";
import { deletedList } from "../site/dialogs/deleted-list.js";
import type { PageDialog } from "../site/dialogs/page-dialog.js";
import { downloadBackup, quoted, restoreBackup } from "../site/library/backup-file.js";
import { eraseDeletedBoards, recordKey, type SavedBoard } from "../site/library/board-database.js";
import { BoardPreviews } from "../site/library/board-previews.js";
import { myBoards, newBoard } from "../site/library/board-store.js";
import { language, say, sayPlainly } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";

const LONGEST_NAME = 120;

export class MyBoardsShelf implements Shelf {
  readonly name = "mine";
  readonly title = say("boards-title");
  readonly #openBoard: (board: SavedBoard) => Promise<boolean>;
  readonly #shownBoard: () => SavedBoard | undefined;
  readonly #dialog: PageDialog;
  readonly #previews: BoardPreviews;
  /** The stamp of the board whose name is being edited. */
  #renaming: string | undefined;
  /** What has just happened, any buttons to go with it, and the id of a board that it calls deleted. */
  #note: { text: string; action?: TemplateResult; deletedId?: string } = { text: "" };

  /** `open` puts a board on the screen, and returns whether it could be read. */
  constructor(
    dialog: PageDialog,
    open: (board: SavedBoard) => Promise<boolean>,
    shown: () => SavedBoard | undefined,
  ) {
    this.#openBoard = open;
    this.#shownBoard = shown;
    this.#dialog = dialog;
    this.#previews = new BoardPreviews(dialog);
    myBoards.listen(this.#dialog.refresh, this.#dialog.closed);
    void myBoards.refresh();
  }

  async restore(file: Blob): Promise<void> {
    this.#tell(say("boards-reading"));
    this.#tell(await restoreBackup(file));
  }

  #tell(text: string, action?: TemplateResult, deletedId?: string): void {
    this.#note = { text, action, deletedId };
    this.#dialog.refresh();
  }

  find(query: string): Card[] {
    const card = (board: SavedBoard): Card =>
      savedCard(board, this.#previews, () => this.#openBoard(board));
    return matching(myBoards.listed, query, ({ name }) => name, card);
  }

  render(): TemplateResult {
    const boards = myBoards.listed;
    this.#previews.request(boards);
    return html`
      ${myBoards.failing ? html`<p class="message problem">${say("boards-not-stored")}</p>` : nothing}
      ${boards.length === 0 ? html`<p>${say("boards-none")}</p>` : html`<ul class="boards">${repeat(boards, recordKey, (board) => this.#item(board))}</ul>`}
      ${this.#deleted()}`;
  }

  footer(): TemplateResult {
    const boards = myBoards.listed;
    // Another tab may have put back the board that the note calls deleted.
    if (boards.some(({ id }) => id === this.#note.deletedId)) this.#note = { text: "" };
    const downloadAll = async (): Promise<void> => {
      this.#tell(say("boards-gathering"));
      this.#tell(await downloadBackup());
    };
    return html`
      <div class="row note"><span role="status">${this.#note.text}</span>${this.#note.action}</div>
      <div class="row">
        ${button(say("boards-download"), downloadAll)}
        ${filePicker(say("boards-restore"), (file) => this.restore(file))}
      </div>`;
  }

  #item(board: SavedBoard): TemplateResult {
    const { stamp, name, puzzle, time } = board;
    const preview = this.#previews.of(board);
    const answer =
      preview === null ? say("boards-unreadable") : preview ? say(preview.answer) : say("solving");
    const title = PUZZLES.get(puzzle)?.about.title ?? puzzle;
    const isShown = stamp === this.#shownBoard()?.stamp;
    const open = (): Promise<void> => this.#open(board);
    const rename = (): void => {
      this.#renaming = stamp;
      this.#dialog.refresh();
      this.#dialog.find<HTMLInputElement>(".boards input")?.select();
    };
    return html`<li data-stamp=${stamp} aria-current=${isShown ? "true" : nothing}>
      <div class="thumbnail" @click=${open}>${preview ? html`<img src=${preview.picture} alt=${say("boards-picture", { name })}>` : nothing}</div>
      <div class="about">
        ${this.#renaming === stamp ? this.#nameField(board) : html`<h3>${name}</h3>`}
        <p>${say("boards-summary", { title, answer })}</p>
        <p class="date"><time datetime=${new Date(time).toISOString()}>${language.date(time)}</time>${isShown ? ` · ${say("boards-shown")}` : ""}</p>
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${button(say("boards-open"), open)}
        ${button(say("boards-rename"), rename)}
        ${button(say("boards-duplicate"), () => this.#duplicate(board), { shifts: true })}
        ${button(say("boards-delete"), () => this.#delete(board), { shifts: true })}
      </div>
    </li>`;
  }

  #nameField(board: SavedBoard): TemplateResult {
    const { stamp, name } = board;
    const finish = (typed: string): void => {
      if (this.#renaming !== stamp) return;
      this.#renaming = undefined;
      if (typed && typed !== name) void this.#attempt(myBoards.rename(board, typed));
      this.#dialog.refresh();
    };
    const keyDown = (event: KeyboardEvent): void => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      // Escape would close the whole dialog, and Enter press the button that gets the focus.
      event.preventDefault();
      const field = inputOf(event);
      if (event.key === "Escape") field.value = name;
      field.closest("li")?.querySelectorAll("button")[1]?.focus();
    };
    return html`<input aria-label=${say("boards-name")} maxlength=${LONGEST_NAME} .value=${name} @keydown=${keyDown}
      @blur=${(event: Event) => finish(inputOf(event).value.trim())}>`;
  }

  #deleted(): unknown {
    const boards = myBoards.all.filter(({ deleted }) => deleted);
    return deletedList(
      say("boards-deleted-list", { count: boards.length }),
      boards.map((board) => ({ name: board.name, putBack: () => this.#putBack(board) })),
      () => this.#askToErase(say("boards-empty-warning"), () => this.#eraseDeleted(boards)),
    );
  }

  async #open(board: SavedBoard): Promise<void> {
    if (await this.#openBoard(board)) this.#dialog.close();
    else this.#tell(say("boards-unreadable"));
  }

  async #duplicate(board: SavedBoard): Promise<void> {
    const backup = await myBoards.read(board);
    if (!backup) return this.#tell(say("boards-unreadable"));
    const name = myBoards.unusedName(sayPlainly("boards-copy-name", { name: board.name }));
    myBoards.saveBackup(newBoard(board.puzzle, name), backup);
    this.#tell(say("boards-made", { name }));
  }

  async #delete(board: SavedBoard): Promise<void> {
    const { id, stamp, name } = board;
    try {
      await myBoards.setDeleted(board, true);
    } catch {
      const erase = (): unknown => this.#attempt(myBoards.erase(board));
      return this.#askToErase(say("boards-no-room", { name }), erase);
    }
    const stays = stamp === this.#shownBoard()?.stamp ? ` ${say("boards-deleted-shown")}` : "";
    const undo = button(say("undo"), () => this.#putBack(board));
    this.#tell(say("boards-deleted", { name }) + stays, undo, id);
    // The button that was pressed is gone with its board.
    this.#dialog.find(".note button")?.focus();
  }

  async #putBack(board: SavedBoard): Promise<void> {
    await this.#attempt(myBoards.setDeleted(board, false));
    this.#dialog.find(`[data-stamp="${CSS.escape(board.stamp)}"] button`)?.focus();
  }

  async #eraseDeleted(boards: SavedBoard[]): Promise<void> {
    await this.#attempt(myBoards.announce(eraseDeletedBoards(boards)));
    const spared = myBoards.listed.filter(({ id }) => boards.some((it) => it.id === id));
    if (spared.length > 0)
      this.#tell(say("boards-spared", { names: quoted(spared.map(({ name }) => name)) }));
  }

  #askToErase(question: string, erase: () => unknown): void {
    this.#tell(
      question,
      html`${button(say("boards-erase"), erase)}${button(say("boards-keep"), () => this.#tell(""))}`,
    );
  }

  #attempt(change: Promise<void>): Promise<void> {
    return change.then(
      () => this.#tell(""),
      () => this.#tell(say("boards-failed")),
    );
  }
}
