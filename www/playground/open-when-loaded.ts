// Opens a board whose text is still being downloaded.

import type { How, Opener } from "../engine/opener.js";

let lastWanted: Promise<string> | undefined;

/** Returns whether the board opened. Throws what `loading` throws. */
export async function openWhenLoaded(
  opener: Opener,
  loading: Promise<string>,
  how: How,
): Promise<boolean> {
  const { model } = opener;
  model.flush();
  let hasChanged = false;
  const stopListening = model.listen((signals) => {
    hasChanged ||= signals.includes("board");
  });
  lastWanted = loading;
  const text = await loading.finally(stopListening);
  // A slow download must not replace a board that the user has chosen or drawn on since.
  return lastWanted === loading && !hasChanged && opener.open(text, how);
}
