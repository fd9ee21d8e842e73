// Keeps a reader's work on a shared board through a reload.
//
// It is in `sessionStorage`, since it bears no name: the next person at the computer must not get it.

import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import { hashOf } from "../storage/task-key.js";
import { WebStore } from "../storage/web-store.js";
import { checkedWork } from "../storage/work.js";

const store = new WebStore("sessionStorage", "gridproof/shared/");

/** `identity` is any text that differs for each thing that is shared, such as its link. */
export async function keepWorkInTab(element: GridProof, identity: string): Promise<void> {
  const key = hashOf(identity);
  const { model, opener } = await element[INTERNALS].view;
  model.flush();
  // The record has a `board` only if the reader has changed that.
  const { board, state } = checkedWork(store.get(key));
  const { backup } = model.board;
  if (!backup) return;
  // Undo leads from a changed board back to the shared one.
  if (state && board) await opener.open(board, { options: {}, opening: { state } });
  else if (state) opener.restore({ ...backup, state }, true);
  model.flush();

  let [hasWork, isChanged, isUnsaved] = [Boolean(state), Boolean(state && board), false];
  model.listen((signals) => {
    isChanged ||= signals.includes("userBoard");
    hasWork ||= isChanged || signals.includes("work");
    isUnsaved ||= hasWork && signals.includes("backup");
  });
  // The work is saved only when the page is hidden or left, since a large board takes too long
  // after each stroke.
  const save = (): void => {
    const work =
      isUnsaved &&
      model.ask((it) => ({ board: isChanged ? it.text() : undefined, state: it.state() }));
    if (!work) return;
    store.save(key, work);
    isUnsaved = false;
  };
  for (const type of ["visibilitychange", "hashchange"]) addEventListener(type, save);
  store.guardLeaving(() => {
    save();
    // A frame must not keep the user from leaving the page around it.
    return !store.failing || window !== top;
  });
}
