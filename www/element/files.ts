// Downloads files, and takes what the user drops or pastes.

import type { Model } from "../engine/model.js";
import { message } from "../messages/message.js";

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The title without the characters that any system forbids in a file name. */
export function fileNameOf(title: string): string {
  const words = title.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, " ").replace(/^[ .]+|[ .]+$/g, "");
  return [...words].slice(0, 80).join("") || "gridproof";
}

export function saveBoard(model: Model): void {
  const text = model.ask((board) => board.wholeText());
  if (text !== undefined)
    download(`${model.puzzle}.${/^\s*\{\s*"/.test(text) ? "json" : "txt"}`, text);
}

/** Saves one of the status's downloads. A file that can hold colors gets those of `palette`. */
export function saveSolution(model: Model, name: string, palette: string): void {
  const file = model.ask(
    (board) => board.download(name, palette) as Uint8Array<ArrayBuffer> | undefined,
  );
  if (file) download(name, file, "application/octet-stream");
  else model.refuse(message("export-unsolved"));
  // Writing the file may have added a notice to the status.
  model.update();
}

/** Claims what was dropped or pasted, unless it was meant for a text field. */
export function takeTransfer(event: DragEvent | ClipboardEvent): File | string | undefined {
  if (event.defaultPrevented || isTyping(event)) return undefined;
  const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
  const [file] = data?.files ?? [];
  const text = data?.getData("text/plain");
  if (file || text) event.preventDefault();
  // A spreadsheet copies a picture of the cells along with their text; a file comes with its name.
  const useFile = file && (!text || event.type === "drop" || text.trim().endsWith(file.name));
  return useFile ? file : text || undefined;
}

/**
 * Whether pasted text looks like prose and not like a map. The engine can't tell, since any word is a valid
 * map of one row. One line is prose unless it is rows in capitals; several are if they have sentences whose
 * words seldom recur.
 */
export function looksLikeWords(text: string): boolean {
  const start = text.trim().slice(0, 4000);
  if (/^[[{]\s*["'[]/.test(start)) return false;
  if (!/[\r\n]/.test(start)) return !/^[\p{Lu}\d.]+( [\p{Lu}\d.]+)+$/u.test(start);
  const words = start.split(/\s+/);
  const isProse = !/\t|,\S|;\S|^#/m.test(start) && /\p{Ll}{2}\S* \S*\p{Ll}{2}/u.test(start);
  return isProse && new Set(words).size > 0.8 * words.length;
}

/** Whether an event belongs to a text field, or to a dialog in front of the listener. */
export function isTyping(event: Event): boolean {
  const fields = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  // A board inside a host's dialog must still work, so an element counts only its own dialogs.
  const dialogs = event.currentTarget === window ? "dialog" : ".layout > dialog";
  const isTypedIn = (node: EventTarget): boolean =>
    "matches" in node && (node as Element).matches(`${fields}, ${dialogs}`);
  return event.composedPath().some(isTypedIn);
}
