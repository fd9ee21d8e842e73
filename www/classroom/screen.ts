// What the screens of the Activities page have in common.

import { html, nothing, type TemplateResult } from "lit";
import { isRefusal } from "../engine/errors.js";
import { type Message, message } from "../messages/message.js";
import { say } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";

export interface Screen {
  render(): TemplateResult;
  /** Takes what was dropped or pasted. */
  receive?(sources: (File | string)[]): unknown;
}

export function puzzleTitle(puzzle: string): string {
  const title = PUZZLES.get(puzzle)?.about.title;
  return title ? say(title) : puzzle;
}

/** A small picture of a board. Its box is there before the picture is, so that nothing moves. */
export function thumbnail(picture: string | undefined): TemplateResult {
  return html`<span class="thumbnail">${picture ? html`<img src=${picture} alt="">` : nothing}</span>`;
}

export function reasonOf(error: unknown): Message {
  if (isRefusal(error)) return error.reason;
  console.error(error);
  return message("fault");
}
