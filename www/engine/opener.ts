// Gets a board into a model: from text, a file, a picture, a generator or a backup.

import type { Opening, Options, Task } from "../../build/wasm/glue.js";
import { message } from "../messages/message.js";
import { refusal } from "./errors.js";
import { engine } from "./instance.js";
import type { Context, Model } from "./model.js";
import { isPicture } from "./picture-file.js";
import type { Backup, Playground } from "./recoverable-board.js";
import { Tracing } from "./tracing.js";

/** Files of more bytes than this are read in the worker. */
const LARGEST_INLINE = 400_000;

export interface How extends Context {
  name?: string;
  /** How to read the text. Leave them out for text that the user has brought. */
  options?: Options;
  opening?: Opening;
  /** Makes the board the start of the history, as opposed to a step that can be undone. */
  fresh?: boolean;
  /** Makes the opening an edit of the board on the screen, as opposed to the start of another board. */
  isEdit?: boolean;
  /** The text as the user brought it. It is kept, to be read again in another way. */
  source?: string | Blob;
}

export class Opener {
  readonly model: Model;
  /** How to read the texts that the user picks, drops or pastes. */
  options: Options = {};
  /** Sees each file that the user brings, and resolves to true if the file is not for this board. */
  divert: ((file: Blob) => Promise<boolean>) | undefined;
  /** Shows the user what was found in their picture, before it replaces the board. */
  preview: ((tracing: Tracing, accept: (packed: Uint32Array) => boolean) => void) | undefined;

  #last: How | undefined;

  constructor(model: Model) {
    this.model = model;
  }

  /** How the board was opened, for as long as it has not been edited. */
  get unedited(): How | undefined {
    return this.model.status.board.isAsOpened ? this.#last : undefined;
  }

  /** Resolves to whether the board opened. A short text is open before this returns. */
  async open(source: string | Blob, given: How = {}): Promise<boolean> {
    const { model } = this;
    const how = given.options ? given : { ...given, source };
    const { options = this.options } = how;
    const withBytes = (bytes: Uint8Array): boolean =>
      this.#replace((playground) => playground.openText(bytes, options, openingOf(how)), how);
    if (this.divert && how.source instanceof Blob && (await this.divert(how.source))) return false;
    if (typeof source !== "string" && model.info.board.readsPictures && (await isPicture(source))) {
      // Options for text change nothing in a picture, so there is no need to read it again.
      return !how.isEdit && this.#openPicture(source, how);
    }
    model.jobs.cancel("load");
    if (typeof source === "string" && source.length <= LARGEST_INLINE) {
      return withBytes(new TextEncoder().encode(source));
    }
    const file = typeof source === "string" ? new Blob([source]) : source;
    const largest = engine().largestFile();
    if (file.size > largest) {
      model.report(refusal(message("file-too-large", { megabytes: largest / 2 ** 20 })), how);
      return false;
    }
    if (file.size > LARGEST_INLINE) return this.openInWorker({ read: options }, how, file);
    try {
      return withBytes(new Uint8Array(await file.arrayBuffer()));
    } catch {
      model.report(refusal(message("file-unreadable")), how);
      return false;
    }
  }

  /** Opens the board that a worker reads or generates. */
  async openInWorker(task: Task, how: How, input = new Blob()): Promise<boolean> {
    const { model } = this;
    const job = { puzzle: model.puzzle, task, input };
    const { name } = how;
    const label = name ? message("loading-named", { name }) : message("loading");
    const packed = await model.jobs.run("load", label, job, (error) => model.report(error, how));
    return packed !== undefined && this.#openPacked(packed, how);
  }

  async #openPicture(file: Blob, how: How): Promise<boolean> {
    if (how.options?.wrap) {
      this.model.report(refusal(message("wrap-only-grids")), how);
      return false;
    }
    const tracing = await Tracing.of(file, this.model, how);
    if (!tracing) return false;
    const accept = (packed: Uint32Array): boolean => this.#openPacked(packed, how);
    if (how.source && this.preview) {
      this.preview(tracing, accept);
      return false;
    }
    tracing.bitmap.close();
    return accept(tracing.found.packed);
  }

  #openPacked(packed: Uint32Array, how: How): boolean {
    const open = (playground: Playground): void => {
      playground.openPacked(packed, openingOf(how));
      this.model.board.startFrom(packed);
    };
    return this.#replace(open, how);
  }

  /** The puzzle that a text is plainly meant for, if that is another one. */
  async otherPuzzleFor(source: string | Blob): Promise<string | undefined> {
    const start = new Blob([source.slice(0, 4000)]).arrayBuffer();
    const puzzle = engine().puzzleFor(new Uint8Array(await start.catch(() => new ArrayBuffer(0))));
    return puzzle === this.model.puzzle ? undefined : puzzle;
  }

  /** Starts the history with an empty board. Of the options, only `size` and `wrap` count. */
  blank(options: Options): void {
    const how = { fresh: true };
    this.#replace((playground) => playground.openBlank(options, openingOf(how)), how);
  }

  restore({ snapshot, edits, state }: Backup, fresh: boolean): boolean {
    const open = (playground: Playground): void => {
      playground.openBackup(snapshot, edits, { state, isFresh: fresh });
      this.model.board.startFrom(snapshot);
    };
    return this.#replace(open, {});
  }

  /** Changes how text is read. If the user's last text is still unedited, it is read again. */
  setOptions(options: Options): void {
    this.options = { ...this.options, ...options };
    this.readAgain(this.options);
  }

  /** Reads the user's last text with other options, unless the board has been edited since. */
  readAgain(options: Options): void {
    const { source, name } = this.unedited ?? {};
    if (source) void this.open(source, { name, options, source, isEdit: true });
  }

  #replace(open: (playground: Playground) => void, how: How): boolean {
    const opened = this.model.replace(open, how);
    if (opened) this.#last = how;
    return opened;
  }
}

function openingOf({ opening, isEdit = false, fresh = false }: How): Opening {
  return { ...opening, isEdit, isFresh: fresh };
}
