// A store in IndexedDB that a page lets go of when the user leaves it.

import { createStore, type UseStore } from "idb-keyval";

const unfinished = new Set<IDBTransaction>();

/** Safari freezes a page for its Back button, and a transaction left open there blocks all later pages. */
function abortUnfinished({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It is committing, which needs nothing more from this page.
    }
  }
}

export function openStore(database: string, name: string): UseStore {
  const store = createStore(database, name);
  return (mode, work) =>
    store(mode, (objects) => {
      const { transaction } = objects;
      unfinished.add(transaction);
      for (const end of ["complete", "abort"])
        transaction.addEventListener(end, () => unfinished.delete(transaction));
      // Added this late, it runs after the listeners that begin the last transactions.
      addEventListener("pagehide", abortUnfinished);
      return work(objects);
    });
}
