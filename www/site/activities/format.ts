// An activity as data: in a link, in storage and in a backup. docs/activities.md describes it.

import type { Mode } from "../../../build/wasm/glue.js";
import { isMode } from "../../element/view/modes.js";
import { refusal } from "../../engine/errors.js";
import { ENGLISH, findLanguage } from "../../messages/language.js";
import { message } from "../../messages/message.js";
import type { StoredDocument } from "../../storage/document-store.js";
import type { ChangedMap } from "../atlas-files.js";
import { checkedMap } from "../link.js";
import { say } from "../page-language.js";
import { PUZZLES } from "../puzzles.js";

export const VERSION = 1;
export const MOST_TASKS = 50;
export const LONGEST_TITLE = 120;
export const LONGEST_PROMPT = 2_000;
/** The longest text of a board, in millions of characters. */
export const LARGEST_BOARD = 2;

export interface Activity {
  name: string;
  lang: string;
  tasks: Task[];
}

export interface Task {
  puzzle: string;
  board: string | ChangedMap;
  mode: Mode;
  goal: string;
  prompt: string;
  /** `hints` and `reveal` matter only in Try it. */
  hints: boolean;
  reveal: boolean;
  /** `algorithm` and `state` matter only for a task to explore. */
  algorithm?: string;
  state?: string;
}

export interface SavedActivity extends StoredDocument {
  activity: Activity;
  /** Tasks that were removed or changed, the latest first. They are not given out. */
  earlier?: Task[];
}

export function titleOf({ name }: Activity): string {
  return name.trim() || say("class-untitled");
}

/** Throws a refusal unless `value` is an activity within the limits. */
export function checkedActivity(value: unknown): Activity {
  const { name, lang, tasks } = Object(value);
  if (typeof name !== "string" || !Array.isArray(tasks)) throw refusal(message("class-damaged"));
  checkTaskCount(tasks.length);
  const { code } = findLanguage(String(lang)) ?? ENGLISH;
  return { name, lang: code, tasks: tasks.map(checkedTask) };
}

export function checkTaskCount(count: number): void {
  if (count > MOST_TASKS) throw refusal(message("class-too-many", { count: MOST_TASKS }));
}

export function checkBoardSize(text: string): void {
  if (text.length > LARGEST_BOARD * 1e6)
    throw refusal(message("class-board-too-large", { megabytes: LARGEST_BOARD }));
}

export function checkedTask(value: unknown): Task {
  const { puzzle, board, mode, goal, prompt, hints, reveal, algorithm, state } = Object(value);
  const map = checkedMap(board);
  const texts = [mode, goal, prompt, algorithm ?? "", state ?? "", map ? "" : board];
  if (!PUZZLES.has(puzzle) || !texts.every((it) => typeof it === "string") || !isMode(mode))
    throw refusal(message("class-damaged"));
  if (!map) checkBoardSize(board);
  return {
    ...{ puzzle, board: map ?? board, mode, goal, prompt },
    ...{ hints: Boolean(hints), reveal: Boolean(reveal), algorithm, state },
  };
}
