// Getting boards out of the page and into it.

import type { Model } from "./model.js";

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveBoard(model: Model): void {
  const text = model.ask((board) => board.text());
  if (text !== undefined) download(`${model.puzzle}.txt`, text);
}

export function saveExtraRooks(model: Model): void {
  const list = model.ask((board) => board.extraRooks() as Uint8Array<ArrayBuffer>);
  if (list) download("extra-rooks.txt", list);
}

/** Opens what was dropped or pasted, unless it was meant for a text field. */
export function receive(event: DragEvent | ClipboardEvent, model: Model): void {
  if (event.defaultPrevented || isTyping(event)) return;
  const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
  const [file] = data?.files ?? [];
  const text = data?.getData("text/plain");
  // A spreadsheet copies a picture of the cells along with their text; a file comes with its name.
  const useFile = file && (!text || event.type === "drop" || text.trim().endsWith(file.name));
  if (useFile) void model.open(file, { name: file.name });
  else if (text) void model.open(text);
  else return;
  event.preventDefault();
}

/** Whether an event belongs to a text field, or to a dialog in front of the listener. */
export function isTyping(event: Event): boolean {
  const fields = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  // A board inside a host's dialog must still work, so it minds only its own.
  const dialogs = event.currentTarget === window ? "dialog" : ".layout > dialog";
  const isTypedIn = (node: EventTarget): boolean =>
    node instanceof Element && node.matches(`${fields}, ${dialogs}`);
  return event.composedPath().some(isTypedIn);
}
