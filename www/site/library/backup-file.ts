// The backup file, which holds all of the user's boards, activities and programs. docs/formats.md describes it.

import { download } from "../../element/files.js";
import { language, say } from "../page-language.js";
import { PUZZLES, withOpener } from "../puzzles.js";
import { exportActivities, importActivity } from "./activity-backup.js";
import { myActivities } from "./activity-store.js";
import { type SavedBoard, versionOf } from "./board-database.js";
import { myBoards, newBoard } from "./board-store.js";
import { myPrograms } from "./program-store.js";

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

/**
 * Saves the file, and returns the sentences that say how it went. An incomplete file says so in its name.
 * It is made anyway, since it may be the only rescue when storage fails.
 */
export async function downloadBackup(): Promise<string> {
  await myBoards.refresh();
  const all = await exportActivities().then(fitting, () => undefined);
  const activities = all ?? [];
  const programs = await myPrograms.export();
  const head = `{"format":"${FORMAT}","version":${VERSION},"activities":${JSON.stringify(activities)},\n"programs":${JSON.stringify(programs)},\n"boards":[`;
  const parts: Blob[] = [];
  const leftOut: string[] = [];
  let room = LARGEST_FILE - 2 * head.length;
  for (const board of myBoards.listed) {
    const entry = await entryOf(board);
    const part = new Blob([parts.length > 0 ? ",\n" : "\n", JSON.stringify(entry) ?? ""]);
    if (entry && part.size <= room) {
      parts.push(part);
      room -= part.size;
    } else leftOut.push(board.name);
  }
  const lacksBoards = !myBoards.isListed;
  const isWhole = all && !lacksBoards && leftOut.length === 0;
  const name = isWhole ? "gridproof-boards.json" : "gridproof-boards-incomplete.json";
  download(name, new Blob([head, ...parts, "\n]}\n"]), "application/json");
  return [
    isWhole ? "" : say("boards-incomplete"),
    all ? "" : say("boards-activities-left-out"),
    lacksBoards ? say("boards-not-listed") : "",
    say("boards-file-made", { count: parts.length }),
    activities.length > 0 ? say("boards-with-activities", { count: activities.length }) : "",
    programs.length > 0 ? say("boards-with-programs", { count: programs.length }) : "",
    leftOut.length > 0 ? say("boards-left-out", { names: quoted(leftOut) }) : "",
  ]
    .join(" ")
    .trim();
}

/** Adds what this browser lacks, changes nothing else, and returns the sentences that say how it went. */
export async function restoreBackup(file: Blob): Promise<string> {
  if (!(await isBackupFile(file))) return say("boards-file-other");
  if (file.size > LARGEST_FILE) return say("boards-file-too-large");
  const content = await new Response(file).json().catch(() => undefined);
  if (content?.version > VERSION) return say("boards-file-too-new");
  if (content?.version !== VERSION || !Array.isArray(content.boards))
    return say("boards-file-damaged");

  await myBoards.refresh();
  const unreadable: string[] = [];
  const [older, newer]: [string[], string[]] = [[], []];
  const noteAge = (name: string, age: number): unknown =>
    age && (age > 0 ? older : newer).push(name);
  const own = myBoards.all.filter(({ listed }) => listed);
  let [added, present] = [0, 0];
  for (const found of content.boards as (Partial<Entry> | null)[]) {
    const entry = { ...found, time: new Date(found?.time ?? Number.NaN).getTime() || undefined };
    const twin = myBoards.all.find(({ stamp }) => stamp === entry.stamp);
    if (twin && !twin.deleted) {
      present++;
      continue;
    }
    const age = twin ? 0 : ageAmong(own, entry);
    const name = twin ? await undelete(twin) : await add(entry, age !== 0);
    if (name === undefined) unreadable.push(String(entry.name ?? "?"));
    else {
      added++;
      noteAge(name, age);
    }
  }
  await Promise.all([myBoards.refresh(), myActivities.refresh(), myPrograms.refresh()]);
  const ownActivities = myActivities.all;
  let activities = 0;
  for (const entry of Array.isArray(content.activities) ? content.activities : []) {
    const isAdded = await importActivity(entry).catch(
      () => void unreadable.push(String(entry?.name ?? "?")),
    );
    if (!isAdded) continue;
    activities++;
    const namesake = ownActivities.find(({ activity }) => activity.name === entry.name);
    if (namesake) noteAge(entry.name, namesake.time - new Date(entry.time).getTime());
  }
  let programs = 0;
  for (const entry of Array.isArray(content.programs) ? content.programs : []) {
    try {
      if (myPrograms.import(entry)) programs++;
    } catch {
      unreadable.push(say("program-title"));
    }
  }
  return [
    added > 0 || activities + programs === 0 ? say("boards-restored", { count: added }) : "",
    older.length > 0 ? say("boards-older", { names: quoted(older) }) : "",
    newer.length > 0 ? say("boards-newer", { names: quoted(newer) }) : "",
    activities > 0 ? say("boards-activities-restored", { count: activities }) : "",
    programs > 0 ? say("boards-programs-restored", { count: programs }) : "",
    present > 0 ? say("boards-present", { count: present }) : "",
    unreadable.length > 0 ? say("boards-unreadable-names", { names: quoted(unreadable) }) : "",
  ].join(" ");
}

async function entryOf(saved: SavedBoard): Promise<Entry | undefined> {
  const { stamp, id, puzzle, name, time } = saved;
  const backup = await myBoards.read(saved);
  return withOpener(puzzle, async (opener) => {
    const board = backup && opener.restore(backup, true) && opener.model.ask((it) => it.text());
    if (!backup || !board) return undefined;
    return { stamp, id, puzzle, name, time, board, state: JSON.parse(backup.state) };
  });
}

/** Returns the board's name, or nothing if it could not be put back. */
function undelete(board: SavedBoard): Promise<string | undefined> {
  return myBoards.setDeleted(board, false).then(
    () => board.name,
    () => undefined,
  );
}

/** Returns the name that the board got, with its date if `isDated`, or nothing if it can't be read. */
async function add(entry: Partial<Entry>, isDated: boolean): Promise<string | undefined> {
  const { stamp, id, puzzle = "", name, time = Date.now(), board, state } = entry;
  if (!PUZZLES.has(puzzle) || typeof board !== "string" || typeof name !== "string")
    return undefined;
  // Two records of one board would pass for the edits of two tabs.
  const isFree = typeof id === "string" && /^\w+$/.test(id) && !myBoards.find(id);
  const title = isDated ? say("boards-dated-name", { name, date: language.date(time) }) : name;
  return withOpener(puzzle, async (opener) => {
    const opening = { state: JSON.stringify(state ?? {}) };
    if (!(await opener.open(board, { opening, options: {} }))) return undefined;
    opener.model.saveColors();
    const { backup } = opener.model.board;
    if (!backup) return undefined;
    const saved = newBoard(puzzle, myBoards.unusedName(title), isFree ? id : undefined);
    const ownStamp = (typeof stamp === "string" && versionOf(stamp).stamp) || undefined;
    myBoards.saveBackup(saved, backup, ownStamp, time);
    return saved.name;
  });
}

export async function isBackupFile(file: Blob): Promise<boolean> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  return start.trimStart().startsWith("{") && start.includes(`"${FORMAT}"`);
}

/** How many milliseconds older an entry is than its board here, or else than a board of the same name. */
function ageAmong(boards: SavedBoard[], { id, puzzle, name, time }: Partial<Entry>): number {
  const latest =
    boards.find((it) => it.id === id) ??
    boards.find((it) => it.puzzle === puzzle && it.name === name);
  return latest && time ? latest.time - time : 0;
}

/** Returns the activities, or nothing if they would make the file too large to be read back. */
function fitting<T>(activities: T[]): T[] | undefined {
  const size = new Blob(activities.map((it) => JSON.stringify(it))).size;
  return 2 * size < LARGEST_FILE ? activities : undefined;
}

export function quoted(names: string[]): string[] {
  return names.map((name) => say("boards-quoted", { name }));
}
