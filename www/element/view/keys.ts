// The board's keys.

import type { Command, Status } from "../../../build/wasm/glue.js";
import { typedNumber } from "../../messages/digits.js";
import { type Message, message } from "../../messages/message.js";
import type { Gestures } from "../canvas/gestures.js";
import type { View } from "./view.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? "");
/** The key of Undo, Copy and Paste on this system. */
export const COMMAND_KEY = IS_APPLE ? "⌘" : "Ctrl";

/** Each key, and what it does. */
export const KEYS: [keys: Message, action: Message][] = [
  [message("key-arrows"), message("key-arrows-does")],
  [message("key-page"), message("key-page-does")],
  [message("key-ends"), message("key-ends-does")],
  [message("key-jump"), message("key-jump-does")],
  [message("key-go-to"), message("key-go-to-does")],
  [message("key-click"), message("key-click-does")],
  [message("key-drag"), message("key-drag-does")],
  [message("key-escape"), message("key-escape-does")],
  [message("key-letter"), message("key-letter-does")],
  [message("key-digit"), message("key-digit-does")],
  [message("key-help"), message("key-help-does")],
  [message("key-step"), message("key-step-does")],
  [message("key-zoom"), message("key-zoom-does", { command: COMMAND_KEY })],
  [message("key-whole"), message("key-whole-does")],
  [message("key-pan"), message("key-pan-does")],
  [message("key-undo", { system: IS_APPLE ? "apple" : "other" }), message("key-undo-does")],
  [message("key-paste", { command: COMMAND_KEY }), message("key-paste-does")],
  [message("key-list"), message("key-list-does")],
];

const FAR = 10_000_000;
const WALKS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-FAR, 0],
  End: [FAR, 0],
};

/** Handles the keys that work anywhere in the element: undo, redo and help. Returns whether the key was one. */
export function shortcut(event: KeyboardEvent, view: View): boolean {
  const key = latinLetter(event);
  // The second is the question mark of Arabic layouts, and the third that of Chinese ones.
  if (["?", "؟", "？"].includes(event.key)) view.show("keys");
  else if (!(event.ctrlKey || event.metaKey) || event.altKey) return false;
  else if (!takesUndo(view.model.status)) return false;
  else if (key === "y" || (key === "z" && event.shiftKey)) view.model.send("redo");
  else if (key === "z") view.model.send(event.repeat ? "undoHeld" : "undo");
  else return false;
  return true;
}

/** Whether Undo is on offer, which it is only in a mode in which the user can change something. */
export function takesUndo({ mode, readonly }: Status): boolean {
  return mode === "try" || (mode === "edit" && !readonly);
}

/** A layout in another script has its shortcuts where the US layout has their letters. */
function latinLetter({ key, code }: KeyboardEvent): string {
  const isAscii = /^[ -~]$/.test(key);
  return (isAscii ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** Handles a key that went down on the board, and returns whether the board used it. */
export function keyDown(event: KeyboardEvent, view: View, gestures: Gestures): boolean {
  // Some layouts type brackets with AltGr or Option, so Alt alone rules out only the arrows.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  if (event.altKey && event.key.length > 1) return false;
  const { model, surface } = view;
  const action = actionOf(event, view);
  if (event.key === " ") {
    if (gestures.space === "up") gestures.space = "held";
  } else if (event.key === "+" || event.key === "=") surface.glide(null, 2);
  else if (event.key === "-") surface.glide(null, 1 / 2);
  else if (event.key === "*") view.showWhole();
  else if (event.key === "/") view.show("goTo");
  else if (action) act(action, view);
  else return false;
  model.update();
  return true;
}

export function keyUp(event: KeyboardEvent, view: View, gestures: Gestures): void {
  if (event.key === " ") {
    if (gestures.space === "held") act("activate", view);
    gestures.space = "up";
  } else if (event.key === "Shift") {
    view.model.send("endDrag");
  }
}

function act(command: Command, view: View): void {
  const atCursor =
    command === "activate" ||
    (typeof command === "object" && ("walk" in command || "jump" in command));
  if (atCursor) view.model.look({ showCursor: true });
  view.model.send(command);
  if (atCursor) view.speakCursor();
}

function actionOf({ key, shiftKey }: KeyboardEvent, view: View): Command | undefined {
  const { mode, midStroke, steps, edit, attempt } = view.model.status;
  const { playback } = steps;
  const walk = WALKS[key];
  if (walk) return { walk: [...walk, shiftKey && key.startsWith("Arrow")] };
  if (key === "Enter") return "activate";
  if (key === "]" || key === "[") return { jump: key === "]" };
  if (key === "Escape" && midStroke) return "cancel";
  if (playback && key === ".") return { step: playback.step + 1 };
  if (playback && key === ",") return { step: Math.max(playback.step - 1, 0) };
  const digit = typedNumber(key);
  if ((mode === "try" || edit.giving?.on) && digit >= 0) return { color: digit };
  if (mode === "try" && /^p$/i.test(key)) return { pencil: !attempt.pencil };
  if (mode === "try" && /^h$/i.test(key) && view.offers("hints")) return "hint";
  const paints = mode === "edit" && edit.toolbox && view.offers("tools");
  if (paints && /^[\p{L}\d]$/u.test(key)) return { choose: { label: key } };
}
