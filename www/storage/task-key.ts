// The key under which work on a task is filed: in the browser, in hand-ins and in suspend data.
//
// This is a stored format, so any change to it orphans work. docs/stored-formats.md defines it.

/** All that the key depends on. A teacher can mend a prompt or reorder tasks without changing a key. */
export interface TaskIdentity {
  puzzle: string;
  mode: string;
  goal: string;
  /** The text of the board before any work. */
  board: string;
}

/** `taken` holds the keys of the activity's earlier tasks, from which an equal task must differ. */
export function taskKey(task: TaskIdentity, taken: readonly unknown[]): string {
  const { puzzle, mode, goal, board } = task;
  let key = hashOf([puzzle, goal ? "edit" : mode, goal, board].join("\n"));
  while (taken.includes(key)) key += "+";
  return key;
}

/** 32-bit FNV-1a of the text's UTF-8, in base 36. The browser's own digests need a secure page. */
export function hashOf(text: string): string {
  const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
  return (new TextEncoder().encode(text).reduce(mix, 0x811c9dc5) >>> 0).toString(36);
}
