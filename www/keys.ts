// The board's keys.

import type { Command } from "../build/wasm/glue.js";
import type { Gestures } from "./gestures.js";
import type { Host } from "./view/host.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? "");
/** The key of Undo, Copy and Paste on this system. */
export const COMMAND_KEY = IS_APPLE ? "⌘" : "Ctrl";

export const KEYS: readonly (readonly [keys: string, action: string])[] = [
  ["Arrows", "Move the cursor"],
  ["Page Up, Page Down", "Move ten rows"],
  ["Home, End", "Move to the ends of the row"],
  ["] and [", "Jump to the next rook or country, or the one before"],
  ["/", "Go to a square"],
  ["Enter or Space", "Click at the cursor; a rectangle takes one for each corner"],
  ["Shift + arrows", "Drag"],
  ["Escape", "Take back the drag in progress"],
  ["A letter", "Paint with that country"],
  ["A digit", "Choose that color, in Try it"],
  [", and .", "Step back and forward, in Steps"],
  ["+ and -", `Zoom in and out; so does ${COMMAND_KEY} + wheel`],
  ["*", "Show the whole board"],
  ["Space + drag", "Pan"],
  [IS_APPLE ? "⌘ + Z, Shift + ⌘ + Z" : "Ctrl + Z, Ctrl + Y", "Undo and redo"],
  [`${COMMAND_KEY} + V`, "Paste a board"],
  ["?", "List these keys"],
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

/** Undo, redo and the list of keys, from anywhere in the element. Tells whether it was one. */
export function shortcut(event: KeyboardEvent, host: Host): boolean {
  const key = latinLetter(event);
  // The second is the question mark of Arabic layouts, and the third that of Chinese ones.
  if (["?", "؟", "？"].includes(event.key)) host.show("keys");
  else if (!(event.ctrlKey || event.metaKey) || event.altKey) return false;
  else if (key === "z") host.model.send(event.shiftKey ? "redo" : "undo");
  else if (key === "y") host.model.send("redo");
  else return false;
  return true;
}

/** A layout in another script has its shortcuts where the US layout has their letters. */
function latinLetter({ key, code }: KeyboardEvent): string {
  const isAscii = /^[ -~]$/.test(key);
  return (isAscii ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** A key that went down on the board. Tells whether the board used it. */
export function keyDown(event: KeyboardEvent, host: Host, gestures: Gestures): boolean {
  // Some layouts type brackets with AltGr or Option, so Alt alone rules out only the arrows.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  if (event.altKey && event.key.length > 1) return false;
  const { model, surface } = host;
  const action = actionOf(event, host);
  if (event.key === " ") {
    if (gestures.space === "up") gestures.space = "held";
  } else if (event.key === "+" || event.key === "=") surface.glide(null, 2);
  else if (event.key === "-") surface.glide(null, 1 / 2);
  else if (event.key === "*") host.showWhole();
  else if (event.key === "/") host.show("goTo");
  else if (action) act(action, host);
  else return false;
  model.update();
  return true;
}

export function keyUp(event: KeyboardEvent, host: Host, gestures: Gestures): void {
  if (event.key === " ") {
    if (gestures.space === "held") act("activate", host);
    gestures.space = "up";
  } else if (event.key === "Shift") {
    host.model.send("endDrag");
  }
}

function act(command: Command, host: Host): void {
  const atCursor =
    command === "activate" ||
    (typeof command === "object" && ("walk" in command || "jump" in command));
  if (atCursor) host.model.look({ showCursor: true });
  host.model.send(command);
  if (atCursor) host.speakCursor();
}

function actionOf({ key, shiftKey }: KeyboardEvent, host: Host): Command | undefined {
  const { mode, midStroke, playback } = host.model.status;
  const walk = WALKS[key];
  if (walk) return { walk: [...walk, shiftKey && key.startsWith("Arrow")] };
  if (key === "Enter") return "activate";
  if (key === "]" || key === "[") return { jump: key === "]" };
  if (key === "Escape" && midStroke) return "cancel";
  if (playback && key === ".") return { step: playback.step + 1 };
  if (playback && key === ",") return { step: Math.max(playback.step - 1, 0) };
  if (mode === "try" && /^\d$/.test(key)) return { color: Number(key) };
  const paints = mode === "edit" && host.model.puzzle === "map" && host.offers("tools");
  if (paints && /^[\p{L}\d]$/u.test(key)) return { label: key };
}
