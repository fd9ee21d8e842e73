// What the parts of the element need from the whole, and the small controls that they share.

import { html, type TemplateResult } from "lit";
import type { Level } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import type { Opener } from "../../engine/opener.js";
import type { Language, Say } from "../../messages/language.js";
import type { Surface } from "../canvas/surface.js";
import type { Preview } from "../picture/preview.js";

/** The groups that the `controls` attribute chooses from. */
export type Control = "modes" | "tools" | "history" | "board" | "files" | "view" | "hints";

export type DialogName =
  "resize" | "random" | "text" | "export" | "goTo" | "find" | "review" | "keys" | "picture";

export interface View {
  readonly model: Model;
  readonly opener: Opener;
  readonly surface: Surface;
  readonly language: Language;
  readonly say: Say;
  /** The seed of the last random board. */
  seed: number;
  /** The picture that waits for the user to accept it. */
  readonly preview: Preview | undefined;
  /** What the next new puzzle is to be like. */
  readonly wish: { level: Level; size: number };
  readonly playing: boolean;
  offers(control: Control): boolean;
  show(dialog: DialogName | undefined): void;
  showWhole(): void;
  play(on: boolean): void;
  speakCursor(): void;
}

export interface ButtonState {
  pressed?: boolean;
  disabled?: boolean;
}

/** A disabled button keeps its focus, so that undoing to the start doesn't strand the keyboard. */
export function button(label: string, act: () => unknown, state: ButtonState = {}): TemplateResult {
  return html`<button type="button" .ariaPressed=${state.pressed?.toString() ?? null}
    aria-disabled=${state.disabled ?? false} @click=${() => state.disabled || act()}>${label}</button>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  set: (on: boolean) => unknown,
  disabled = false,
): TemplateResult {
  const change = (event: Event): unknown => set(inputOf(event).checked);
  return html`<label class="check"><input type="checkbox" .checked=${checked} ?disabled=${disabled} @change=${change}>${label}</label>`;
}

export function filePicker(label: string, take: (file: File) => unknown): TemplateResult {
  const picked = (event: Event): void => {
    const input = inputOf(event);
    const [file] = input.files ?? [];
    if (file) take(file);
    // Otherwise picking the same file again would not count as a change.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" @change=${picked}></label>`;
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}
