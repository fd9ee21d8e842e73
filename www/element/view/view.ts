// What the parts of the element need from the whole, and the small controls that they share.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Level, Picture } from "../../../build/wasm/glue.js";
import type { Model } from "../../engine/model.js";
import type { Opener } from "../../engine/opener.js";
import type { Language, Say } from "../../messages/language.js";
import type { Surface } from "../canvas/surface.js";
import type { Preview } from "../picture/preview.js";
import { withIcon } from "./icons.js";
import type { Invitation } from "./invitation.js";

/** The groups that the `controls` attribute chooses from. */
export type Control =
  "modes" | "tools" | "history" | "board" | "files" | "view" | "hints" | "reveal";

export type DialogName =
  | "resize"
  | "random"
  | "text"
  | "export"
  | "colors"
  | "goTo"
  | "find"
  | "review"
  | "reveal"
  | "keys"
  | "picture";

/** What the playground adds to its elements, which also get the puzzle's question there. */
export interface PageParts {
  /** More items for the menu More. */
  commands(): [label: string, act: () => unknown][];
  invitation(): Invitation | undefined;
}

export interface View {
  readonly model: Model;
  readonly element: HTMLElement;
  readonly opener: Opener;
  readonly surface: Surface;
  readonly language: Language;
  readonly say: Say;
  readonly page: PageParts | undefined;
  /** Whether the row above the board is too narrow for all of its buttons. */
  readonly isCompact: boolean;
  /** What the user has chosen in the open Export dialog. */
  readonly exportChoices: Pick<Picture, "solved" | "explained" | "labels">;
  /** The seed of the last random board. */
  seed: number;
  /** The picture that waits for the user to accept it. */
  readonly preview: Preview | undefined;
  /** What the next new puzzle is to be like. */
  readonly wish: { level: Level; size: number };
  readonly playing: boolean;
  /** Whether seeing the answer would cost the learner a task of an activity. */
  revealForfeits(): boolean;
  offers(control: Control): boolean;
  show(dialog: DialogName | undefined): void;
  showWhole(): void;
  play(on: boolean): void;
  speakCursor(): void;
}

export interface ButtonState {
  pressed?: boolean;
  disabled?: boolean;
  /** Marks the button as the one to press next. */
  primary?: boolean;
  /** Ignores the second click of a double click, for an action that moves another button under the pointer. */
  shifts?: boolean;
  /** The name of an icon to go before the label. */
  icon?: string;
}

/** A disabled button keeps its focus, so that undoing to the start doesn't strand the keyboard. */
export function button(label: string, act: () => unknown, state: ButtonState = {}): TemplateResult {
  const click = ({ detail }: MouseEvent): unknown =>
    state.disabled || (state.shifts && detail > 1) || act();
  return html`<button type="button" class=${state.primary ? "primary" : nothing} .ariaPressed=${state.pressed?.toString() ?? null}
    aria-disabled=${state.disabled ?? false} title=${state.icon ? label : nothing} @click=${click}>${withIcon(state.icon, label)}</button>`;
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

export function menu<T>(
  label: string,
  options: [value: T, title: string][],
  chosen: T,
  set: (value: T) => unknown,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) set(option[0]);
  };
  return html`<label class="field">${label} <select @change=${change}>${options.map(
    ([value, title]) =>
      html`<option value=${typeof value === "object" ? title : value} .selected=${live(value === chosen)}>${title}</option>`,
  )}</select></label>`;
}

export function filePicker(
  label: string,
  take: (...files: [File, ...File[]]) => unknown,
  multiple = false,
): TemplateResult {
  const picked = (event: Event): void => {
    const input = inputOf(event);
    const [file, ...others] = input.files ?? [];
    if (file) take(file, ...others);
    // Otherwise picking the same file again would not count as a change.
    input.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" ?multiple=${multiple} @change=${picked}></label>`;
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}
