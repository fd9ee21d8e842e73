// The dialog My boards.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, filePicker, inputOf } from "../element/view/view.js";
import { type Modal, openModal } from "../site/dialogs/page-dialog.js";
import { Archive, quoted } from "../site/library/backup-file.js";
import type { Preview, SavedBoard } from "../site/library/board-database.js";
import { boardOf, newId } from "../site/library/board-record.js";
import type { Library } from "../site/library/board-store.js";
import { previewOf } from "../site/offscreen.js";
import { language, say, sayPlainly } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";

const LONGEST_NAME = 120;

export interface BoardsPage {
  library: Library;
  /** The id of the record on the screen. */
  shownId(): string | undefined;
  /** Tells whether the board could be read. */
  open(board: SavedBoard): Promise<boolean>;
}

export class BoardsDialog {
  readonly #page: BoardsPage;
  readonly #parent: HTMLElement;
  readonly #archive: Archive;
  readonly #modal: Modal;
  /** `null` for a board that can't be read. */
  readonly #previews = new Map<string, Preview | null>();
  #drawing = false;
  #renaming: string | undefined;
  /** What has just happened, and what the user may want to do about it. */
  #note: { text: string; action?: TemplateResult; deleted?: string } = { text: "" };

  constructor(page: BoardsPage, parent: HTMLElement) {
    this.#page = page;
    this.#parent = parent;
    this.#archive = new Archive(page.library);
    this.#modal = openModal(parent, say("boards-title"), (modal) => this.#render(modal), true);
    page.library.listen(() => this.#update(), this.#modal.closed);
    void page.library.refresh().then(() => this.#update());
  }

  async restore(file: Blob): Promise<void> {
    this.#tell(say("boards-reading"));
    this.#tell(await this.#archive.restore(file));
  }

  get #boards(): SavedBoard[] {
    return this.#page.library.boards.filter(({ listed, deleted }) => listed && !deleted);
  }

  #update(): void {
    // Another tab may have brought back the board that the note calls deleted.
    const isListed = this.#boards.some(({ id }) => boardOf(id) === this.#note.deleted);
    if (isListed) this.#note = { text: "" };
    this.#modal.refresh();
    if (!this.#drawing) void this.#drawPreviews();
  }

  #tell(text: string, action?: TemplateResult): void {
    this.#note = { text, action };
    this.#update();
  }

  /** One at a time, since each needs its whole board in memory; the large ones last. */
  async #drawPreviews(): Promise<void> {
    const { library } = this.#page;
    this.#drawing = true;
    while (!this.#modal.closed.aborted) {
      const waiting = this.#boards.filter(({ id }) => !this.#previews.has(id));
      const board = waiting.find(({ shared }) => !shared) ?? waiting[0];
      if (!board) break;
      this.#previews.set(board.id, (await previewOf(board, library)) ?? null);
      this.#modal.refresh();
    }
    this.#drawing = false;
  }

  #render(modal: Modal): TemplateResult {
    const { library } = this.#page;
    const boards = this.#boards;
    const downloadAll = async (): Promise<void> => {
      this.#tell(say("boards-gathering"));
      this.#tell(await this.#archive.download(boards));
    };
    return html`
      ${library.failing ? html`<p class="message problem">${say("boards-not-stored")}</p>` : nothing}
      ${
        boards.length === 0
          ? html`<p>${say("boards-none")}</p>`
          : html`<ul class="boards">${repeat(
              boards,
              ({ id }) => id,
              (board) => this.#item(board),
            )}</ul>`
      }
      ${this.#deleted()}
      <div class="row note"><span role="status">${this.#note.text}</span>${this.#note.action}</div>
      <div class="row end">
        ${button(say("boards-download"), downloadAll, { disabled: boards.length === 0 })}
        ${filePicker(say("boards-restore"), (file) => this.restore(file))}
        ${button(say("close"), modal.close)}
      </div>`;
  }

  #item(board: SavedBoard): TemplateResult {
    const { id, name, puzzle, time } = board;
    const preview = this.#previews.get(id);
    const answer =
      preview === null ? say("boards-unreadable") : preview ? say(preview.answer) : say("solving");
    const title = PUZZLES.get(puzzle)?.about.title ?? puzzle;
    const isShown = id === this.#page.shownId();
    const open = (): Promise<void> => this.#open(board);
    const rename = (): void => {
      this.#renaming = id;
      this.#update();
      this.#parent.querySelector<HTMLInputElement>(".boards input")?.select();
    };
    return html`<li data-id=${id} aria-current=${isShown ? "true" : nothing}>
      <div class="thumbnail" @click=${open}>${preview ? html`<img src=${preview.picture} alt=${say("boards-picture", { name })}>` : nothing}</div>
      <div class="about">
        ${this.#renaming === id ? this.#nameField(board) : html`<h3>${name}</h3>`}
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

  #nameField({ id, name }: SavedBoard): TemplateResult {
    const finish = (typed: string): void => {
      if (this.#renaming !== id) return;
      this.#renaming = undefined;
      if (typed && typed !== name) void this.#attempt(this.#page.library.rename(id, typed));
      this.#update();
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

  #deleted(): TemplateResult | typeof nothing {
    const { library } = this.#page;
    const boards = library.boards.filter(({ deleted }) => deleted);
    if (boards.length === 0) return nothing;
    const confirm = (): void =>
      this.#askToErase(say("boards-empty-warning"), () => this.#eraseDeleted(boards));
    return html`<details class="deleted">
      <summary>${say("boards-deleted-list", { count: boards.length })}</summary>
      ${boards.map((board) => html`<div class="row"><span>${board.name}</span>${button(say("boards-put-back"), () => this.#putBack(board), { shifts: true })}</div>`)}
      ${button(say("boards-empty"), confirm)}
    </details>`;
  }

  async #open(board: SavedBoard): Promise<void> {
    if (await this.#page.open(board)) this.#modal.close();
    else this.#tell(say("boards-unreadable"));
  }

  async #duplicate(board: SavedBoard): Promise<void> {
    const { library } = this.#page;
    const backup = await library.read(board).catch(() => undefined);
    if (!backup) return this.#tell(say("boards-unreadable"));
    const name = library.unusedName(sayPlainly("boards-copy-name", { name: board.name }));
    const { state } = backup;
    library.add(
      { id: newId(), puzzle: board.puzzle, name, time: Date.now(), state, listed: true },
      backup,
    );
    this.#tell(say("boards-made", { name }));
  }

  async #delete(board: SavedBoard): Promise<void> {
    const { library } = this.#page;
    const { id, name } = board;
    try {
      await library.setDeleted(id, true);
    } catch {
      const erase = (): unknown => this.#attempt(library.erase([id]));
      return this.#askToErase(say("boards-no-room", { name }), erase);
    }
    const stays = id === this.#page.shownId() ? ` ${say("boards-deleted-shown")}` : "";
    this.#tell(
      say("boards-deleted", { name }) + stays,
      button(say("undo"), () => this.#putBack(board)),
    );
    this.#note.deleted = boardOf(id);
    // The button that was pressed is gone with its board.
    this.#parent.querySelector<HTMLElement>(".note button")?.focus();
  }

  async #putBack({ id }: SavedBoard): Promise<void> {
    await this.#attempt(this.#page.library.setDeleted(id, false));
    this.#parent.querySelector<HTMLElement>(`[data-id="${CSS.escape(id)}"] button`)?.focus();
  }

  async #eraseDeleted(boards: SavedBoard[]): Promise<void> {
    await this.#attempt(this.#page.library.eraseDeleted(boards.map(({ id }) => id)));
    const spared = this.#boards.filter(({ id }) =>
      boards.some((it) => boardOf(it.id) === boardOf(id)),
    );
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
