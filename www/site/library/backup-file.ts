// All of the user's boards and activities as one file, and back. docs/formats.md describes the file.

import { download } from "../../element/files.js";
import type { SavedActivity } from "../activities/format.js";
import { withOpener } from "../offscreen.js";
import { language, say } from "../page-language.js";
import { PUZZLES } from "../puzzles.js";
import { exportActivities, importActivities } from "./activity-backup.js";
import type { SavedBoard } from "./board-database.js";
import { boardOf, newId, stampOf } from "./board-record.js";
import type { Library } from "./board-store.js";

const FORMAT = "gridproof-boards";
const VERSION = 1;
/** The file is parsed as one string, and browsers allow none much longer. */
const LARGEST_FILE = 500 * 2 ** 20;

interface Entry {
  /** Differs for each version of each board, so that none is brought back twice. */
  stamp: string;
  /** The same for all versions of a board. Earlier files lack it. */
  id: string;
  puzzle: string;
  name: string;
  time: number;
  board: string;
  state: unknown;
}

/** Each function gives the sentences that tell the user how it went. */
export class Archive {
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
  }

  /** A file that lacks anything says so in its name. It is still made, since it may be the only rescue. */
  async download(boards: SavedBoard[], known: SavedActivity[] = []): Promise<string> {
    const all = await exportActivities(known).then(fitting, () => undefined);
    const activities = all ?? [];
    const head = `{"format":"${FORMAT}","version":${VERSION},"activities":${JSON.stringify(activities)},\n"boards":[`;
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
    const lacksBoards = !this.#library.isListed;
    const isWhole = all && !lacksBoards && leftOut.length === 0;
    const name = isWhole ? "gridproof-boards.json" : "gridproof-boards-incomplete.json";
    download(name, new Blob([head, ...parts, "\n]}\n"]), "application/json");
    return [
      isWhole ? "" : say("boards-incomplete"),
      all ? "" : say("boards-activities-left-out"),
      lacksBoards ? say("boards-not-listed") : "",
      say("boards-file-made", { count: parts.length }),
      activities.length > 0 ? say("boards-with-activities", { count: activities.length }) : "",
      leftOut.length > 0 ? say("boards-left-out", { names: quoted(leftOut) }) : "",
    ]
      .join(" ")
      .trim();
  }

  /** Adds the boards that are missing here, and changes no other. */
  async restore(file: Blob): Promise<string> {
    if (!(await isArchive(file))) return say("boards-file-other");
    if (file.size > LARGEST_FILE) return say("boards-file-too-large");
    const content = await new Response(file).json().catch(() => undefined);
    if (content?.version > VERSION) return say("boards-file-too-new");
    if (content?.version !== VERSION || !Array.isArray(content.boards))
      return say("boards-file-damaged");

    await this.#library.refresh();
    const unreadable: string[] = [];
    const [older, newer]: [string[], string[]] = [[], []];
    const noteAge = (name: string, age: number): unknown =>
      age && (age > 0 ? older : newer).push(name);
    const own = this.#library.boards.filter(({ listed }) => listed);
    let [added, present] = [0, 0];
    for (const found of content.boards as (Partial<Entry> | null)[]) {
      const entry = { ...found, time: new Date(found?.time ?? Number.NaN).getTime() || undefined };
      const twin = this.#library.boards.find(({ id }) => stampOf(id) === entry.stamp);
      if (twin && !twin.deleted) {
        present++;
        continue;
      }
      const age = twin ? 0 : ageAmong(own, entry);
      const name = twin ? await this.#undelete(twin) : await this.#add(entry, age !== 0);
      if (name === undefined) unreadable.push(String(entry.name ?? "?"));
      else {
        added++;
        noteAge(name, age);
      }
    }
    await this.#library.refresh();
    const activities = await importActivities(
      content.activities,
      (name) => unreadable.push(name),
      noteAge,
    );
    return [
      added > 0 || activities === 0 ? say("boards-restored", { count: added }) : "",
      older.length > 0 ? say("boards-older", { names: quoted(older) }) : "",
      newer.length > 0 ? say("boards-newer", { names: quoted(newer) }) : "",
      activities > 0 ? say("boards-activities-restored", { count: activities }) : "",
      present > 0 ? say("boards-present", { count: present }) : "",
      unreadable.length > 0 ? say("boards-unreadable-names", { names: quoted(unreadable) }) : "",
    ].join(" ");
  }

  async #entryOf(saved: SavedBoard): Promise<Entry | undefined> {
    const { id, puzzle, name, time } = saved;
    const backup = await this.#library.read(saved).catch(() => undefined);
    return withOpener(puzzle, async (opener) => {
      const board = backup && opener.restore(backup, true) && opener.model.ask((it) => it.text());
      if (!backup || !board) return undefined;
      return {
        stamp: stampOf(id),
        id: boardOf(id),
        puzzle,
        name,
        time,
        board,
        state: JSON.parse(backup.state),
      };
    });
  }

  /** Gives the board's name, if that has worked. So does `#add`. */
  #undelete({ id, name }: SavedBoard): Promise<string | undefined> {
    return this.#library.setDeleted(id, false).then(
      () => name,
      () => undefined,
    );
  }

  async #add(entry: Partial<Entry>, isDated: boolean): Promise<string | undefined> {
    const { stamp, id, puzzle = "", name, time = Date.now(), board, state } = entry;
    if (!PUZZLES.has(puzzle) || typeof board !== "string" || typeof name !== "string")
      return undefined;
    // Two records of one board would pass for the edits of two tabs.
    const isFree =
      typeof id === "string" &&
      /^\w+$/.test(id) &&
      !this.#library.boards.some((it) => boardOf(it.id) === id);
    const title = isDated ? say("boards-dated-name", { name, date: language.date(time) }) : name;
    return withOpener(puzzle, async (opener) => {
      const opening = { state: JSON.stringify(state ?? {}) };
      if (!(await opener.open(board, { opening, options: {} }))) return undefined;
      opener.model.saveColors();
      const { backup } = opener.model.board;
      if (!backup) return undefined;
      const record = {
        id: newId(isFree ? id : undefined, typeof stamp === "string" ? stampOf(stamp) : undefined),
        puzzle,
        name: this.#library.unusedName(title),
        time,
        state: backup.state,
        listed: true,
      };
      this.#library.add(record, backup);
      return record.name;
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

/** By how long an entry is older than the latest version of its board, or else of its namesake. */
function ageAmong(boards: SavedBoard[], { id, puzzle, name, time }: Partial<Entry>): number {
  const latest =
    boards.find((it) => boardOf(it.id) === id) ??
    boards.find((it) => it.puzzle === puzzle && it.name === name);
  return latest && time ? latest.time - time : 0;
}

/** Gives nothing for activities that would make a file too large to be read back. */
function fitting<T>(activities: T[]): T[] | undefined {
  const size = new Blob(activities.map((it) => JSON.stringify(it))).size;
  return 2 * size < LARGEST_FILE ? activities : undefined;
}

export function quoted(names: string[]): string[] {
  return names.map((name) => say("boards-quoted", { name }));
}
