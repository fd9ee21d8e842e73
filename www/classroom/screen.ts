// What each part of the page for activities gets from the whole.

import type { TemplateResult } from "lit";
import { isRefusal } from "../engine/errors.js";
import { ENGLISH, findLanguage, type Language } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { Activity } from "../site/activities/format.js";
import type { Collection } from "../site/library/activity-store.js";
import type { Library } from "../site/library/board-store.js";
import { say } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";

export interface Page {
  collection: Collection;
  boards: Library;
  /** Where dialogs go. */
  dialogs: HTMLElement;
  refresh(): void;
  /** Says what has just happened, with what the user may want to do about it. */
  tell(text?: string, action?: TemplateResult): void;
}

export interface Screen {
  render(): TemplateResult;
  /** Takes what was dropped or pasted. */
  receive?(sources: (File | string)[]): unknown;
}

export function languageOf({ lang }: Activity): Language {
  const language = findLanguage(lang);
  return language?.isLoaded ? language : ENGLISH;
}

export function titleOf({ name }: Activity): string {
  return name.trim() || say("class-untitled");
}

export function puzzleTitle(puzzle: string): string {
  const title = PUZZLES.get(puzzle)?.about.title;
  return title ? say(title) : puzzle;
}

export function reasonOf(error: unknown): Message {
  if (isRefusal(error)) return error.reason;
  console.error(error);
  return message("fault");
}
