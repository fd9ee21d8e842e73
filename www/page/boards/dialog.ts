// The dialog My boards.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, filePicker, inputOf } from "../../view/host.js";
import { type Modal, openModal } from "../modal.js";
import { PUZZLES } from "../puzzles.js";
import { Archive } from "./archive.js";
import type { Preview, SavedBoard } from "./database.js";
import type { Library } from "./library.js";
import { type CreateModel, previewOf } from "./offscreen.js";
import { newId } from "./record.js";

export const NOT_STORED =
  "This browser isn't keeping your work: its storage is full or blocked. Before you leave, use Download all in My boards.";
const EMPTY =
  "Nothing yet. A board comes here by itself once you draw on it or open it from a file.";
const UNREADABLE = "This board can't be read.";
const LONGEST_NAME = 120;
const DATES = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short" });

export interface BoardsPage {
  library: Library;
  createModel: CreateModel;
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
  #note: { text: string; action?: TemplateResult } = { text: "" };

  constructor(page: BoardsPage, parent: HTMLElement) {
    this.#page = page;
    this.#parent = parent;
    this.#archive = new Archive(page.library, page.createModel);
    this.#modal = openModal(parent, "My boards", (modal) => this.#render(modal), true);
    page.library.listen(() => this.#update(), this.#modal.closed);
    void page.library.refresh().then(() => this.#update());
  }

  async restore(file: Blob): Promise<void> {
    this.#say("Reading the file…");
    this.#say(await this.#archive.restore(file));
  }

  get #boards(): SavedBoard[] {
    return this.#page.library.boards.filter(({ listed, deleted }) => listed && !deleted);
  }

  #update(): void {
    this.#modal.refresh();
    if (!this.#drawing) void this.#drawPreviews();
  }

  #say(text: string, action?: TemplateResult): void {
    this.#note = { text, action };
    this.#update();
  }

  /** One at a time, since each needs its whole board in memory. */
  async #drawPreviews(): Promise<void> {
    const { library, createModel } = this.#page;
    this.#drawing = true;
    while (!this.#modal.closed.aborted) {
      const board = this.#boards.find(({ id }) => !this.#previews.has(id));
      if (!board) break;
      this.#previews.set(board.id, (await previewOf(board, library, createModel)) ?? null);
      this.#modal.refresh();
    }
    this.#drawing = false;
  }

  #render(modal: Modal): TemplateResult {
    const { library } = this.#page;
    const boards = this.#boards;
    const downloadAll = async (): Promise<void> => {
      this.#say("Gathering the boards…");
      this.#say(await this.#archive.download(boards));
    };
    return html`
      ${library.failing ? html`<p class="message problem">${NOT_STORED}</p>` : nothing}
      ${
        boards.length === 0
          ? html`<p>${EMPTY}</p>`
          : html`<ul class="boards">${repeat(
              boards,
              ({ id }) => id,
              (board) => this.#item(board),
            )}</ul>`
      }
      ${this.#deleted()}
      <div class="row note"><span role="status">${this.#note.text}</span>${this.#note.action}</div>
      <div class="row end">
        ${button("Download all", downloadAll, { disabled: boards.length === 0 })}
        ${filePicker("Restore from a file…", (file) => this.restore(file))}
        ${button("Close", modal.close)}
      </div>`;
  }

  #item(board: SavedBoard): TemplateResult {
    const { id, name, puzzle, time } = board;
    const preview = this.#previews.get(id);
    const answer = preview === null ? UNREADABLE : (preview?.answer ?? "Solving…");
    const isShown = id === this.#page.shownId();
    const open = (): Promise<void> => this.#open(board);
    const rename = (): void => {
      this.#renaming = id;
      this.#update();
      this.#parent.querySelector<HTMLInputElement>(".boards input")?.select();
    };
    return html`<li aria-current=${isShown ? "true" : nothing}>
      <div class="thumbnail" @click=${open}>${preview ? html`<img src=${preview.picture} alt="Picture of ${name}">` : nothing}</div>
      <div class="about">
        ${this.#renaming === id ? this.#nameField(board) : html`<h3>${name}</h3>`}
        <p>${PUZZLES[puzzle].title}: ${answer}</p>
        <p class="date"><time datetime=${new Date(time).toISOString()}>${DATES.format(time)}</time>${isShown ? " · on the screen" : ""}</p>
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${button("Open", open)}
        ${button("Rename", rename)}
        ${button("Duplicate", () => this.#duplicate(board))}
        ${button("Delete", () => this.#delete(board))}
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
    return html`<input aria-label="Name" maxlength=${LONGEST_NAME} .value=${name} @keydown=${keyDown}
      @blur=${(event: Event) => finish(inputOf(event).value.trim())}>`;
  }

  #deleted(): TemplateResult | typeof nothing {
    const { library } = this.#page;
    const boards = library.boards.filter(({ deleted }) => deleted);
    if (boards.length === 0) return nothing;
    const restore = ({ id }: SavedBoard): unknown => this.#attempt(library.setDeleted(id, false));
    const confirm = (): void =>
      this.#askToErase("The deleted boards will be gone for good.", boards);
    return html`<details class="deleted">
      <summary>Deleted (${boards.length})</summary>
      ${boards.map((board) => html`<div class="row"><span>${board.name}</span>${button("Put back", () => restore(board))}</div>`)}
      ${button("Empty…", confirm)}
    </details>`;
  }

  async #open(board: SavedBoard): Promise<void> {
    if (await this.#page.open(board)) this.#modal.close();
    else this.#say(UNREADABLE);
  }

  async #duplicate(board: SavedBoard): Promise<void> {
    const { library } = this.#page;
    const backup = await library.read(board).catch(() => undefined);
    if (!backup) return this.#say(UNREADABLE);
    const name = library.unusedName(`${board.name} (copy)`);
    const { snapshot, state } = backup;
    library.add(
      { id: newId(), puzzle: board.puzzle, name, time: Date.now(), state, listed: true },
      snapshot,
    );
    this.#say(`Made “${name}”.`);
  }

  async #delete(board: SavedBoard): Promise<void> {
    const { library } = this.#page;
    try {
      await library.setDeleted(board.id, true);
    } catch {
      return this.#askToErase(`There is no room to keep “${board.name}” under Deleted.`, [board]);
    }
    const undo = (): unknown => this.#attempt(library.setDeleted(board.id, false));
    this.#say(`Deleted “${board.name}”.`, button("Undo", undo));
    // The button that was pressed is gone with its board.
    this.#parent.querySelector<HTMLElement>(".note button")?.focus();
  }

  #askToErase(question: string, boards: SavedBoard[]): void {
    const erase = (): unknown =>
      this.#attempt(this.#page.library.erase(boards.map(({ id }) => id)));
    this.#say(
      question,
      html`${button("Delete for good", erase)}${button("Keep", () => this.#say(""))}`,
    );
  }

  #attempt(change: Promise<void>): Promise<void> {
    return change.then(
      () => this.#say(""),
      () => this.#say("That didn't work: this browser's storage is full or blocked."),
    );
  }
}
