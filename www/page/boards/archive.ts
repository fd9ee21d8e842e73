// All of the user's boards as one file, and back. docs/formats.md describes the file.

import { download } from "../../files.js";
import { isPuzzle } from "../puzzles.js";
import type { SavedBoard } from "./database.js";
import type { Library } from "./library.js";
import { type CreateModel, withModel } from "./offscreen.js";
import { newId, stampOf } from "./record.js";

const FORMAT = "gridproof-boards";
const VERSION = 1;
/** The file is parsed as one string, and browsers allow none much longer. */
const LARGEST_FILE = 500 * 2 ** 20;

const NOT_AN_ARCHIVE = "This is not a file from Download all. To open one board, use Open….";
const DAMAGED = "This file of boards is damaged; part of it may have been cut off.";
const TOO_NEW = "This file of boards needs a newer version of gridproof.";
const TOO_LARGE = "A file of boards can be at most 500 MB.";

interface Entry {
  /** Differs for each version of each board, so that none is brought back twice. */
  stamp: string;
  puzzle: string;
  name: string;
  time: number;
  board: string;
  state: unknown;
}

/** Each function gives the sentences that tell the user how it went. */
export class Archive {
  readonly #library: Library;
  readonly #createModel: CreateModel;

  constructor(library: Library, createModel: CreateModel) {
    this.#library = library;
    this.#createModel = createModel;
  }

  async download(boards: SavedBoard[]): Promise<string> {
    const head = `{"format":"${FORMAT}","version":${VERSION},"boards":[`;
    const parts: Blob[] = [];
    const leftOut: string[] = [];
    let room = LARGEST_FILE - 2 * head.length;
    for (const board of boards) {
      const entry = await this.#entryOf(board);
      const part = new Blob([parts.length > 0 ? ",\n" : "\n", JSON.stringify(entry) ?? ""]);
      if (entry && part.size <= room) {
        parts.push(part);
        room -= part.size;
      } else leftOut.push(board.name);
    }
    download("gridproof-boards.json", new Blob([head, ...parts, "\n]}\n"]), "application/json");
    const done = `The file has ${counted(parts.length)}.`;
    return leftOut.length === 0
      ? done
      : `${done} Left out, as unreadable or past the limit of 500 MB: ${quoted(leftOut)}.`;
  }

  /** Adds the boards that are missing here, and changes no other. */
  async restore(file: Blob): Promise<string> {
    if (!(await isArchive(file))) return NOT_AN_ARCHIVE;
    if (file.size > LARGEST_FILE) return TOO_LARGE;
    const content = await new Response(file).json().catch(() => undefined);
    if (content?.version > VERSION) return TOO_NEW;
    if (content?.version !== VERSION || !Array.isArray(content.boards)) return DAMAGED;

    await this.#library.refresh();
    const unreadable: string[] = [];
    let [added, present] = [0, 0];
    for (const entry of content.boards as (Partial<Entry> | null)[]) {
      const twin = this.#library.boards.find(({ id }) => stampOf(id) === entry?.stamp);
      if (twin && !twin.deleted) present++;
      else if (twin ? await this.#undelete(twin) : await this.#add(entry ?? {})) added++;
      else unreadable.push(String(entry?.name ?? "?"));
    }
    await this.#library.refresh();
    return [
      `Brought back ${counted(added)}.`,
      present > 0 ? `Already here: ${counted(present)}.` : "",
      unreadable.length > 0 ? `These can't be read: ${quoted(unreadable)}.` : "",
    ].join(" ");
  }

  async #entryOf(saved: SavedBoard): Promise<Entry | undefined> {
    const { id, puzzle, name, time } = saved;
    const backup = await this.#library.read(saved).catch(() => undefined);
    return withModel(this.#createModel(puzzle), async (model) => {
      const board = backup && model.restore(backup, true) && model.ask((it) => it.text());
      if (!backup || !board) return undefined;
      return { stamp: stampOf(id), puzzle, name, time, board, state: JSON.parse(backup.state) };
    });
  }

  #undelete({ id }: SavedBoard): Promise<boolean> {
    return this.#library.setDeleted(id, false).then(
      () => true,
      () => false,
    );
  }

  async #add({ stamp, puzzle = "", name, time, board, state }: Partial<Entry>): Promise<boolean> {
    if (!isPuzzle(puzzle) || typeof board !== "string" || typeof name !== "string") return false;
    return withModel(this.#createModel(puzzle), async (model) => {
      if (!(await model.open(board, { state: JSON.stringify(state), options: {} }))) return false;
      model.flush();
      if (!model.backup) return false;
      const record = {
        id: newId(undefined, typeof stamp === "string" ? stampOf(stamp) : undefined),
        puzzle,
        name: this.#library.unusedName(name),
        time: new Date(time ?? Number.NaN).getTime() || Date.now(),
        state: model.backup.state,
        listed: true,
      };
      this.#library.add(record, model.backup.snapshot);
      return true;
    });
  }
}

export async function isArchive(file: Blob): Promise<boolean> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  return start.trimStart().startsWith("{") && start.includes(`"${FORMAT}"`);
}

function counted(boards: number): string {
  return `${boards} ${boards === 1 ? "board" : "boards"}`;
}

function quoted(names: string[]): string {
  return new Intl.ListFormat("en-US").format(names.map((name) => `“${name}”`));
}
