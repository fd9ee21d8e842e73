// One object store in IndexedDB.

import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";

const unfinished = new Set<IDBTransaction>();

export class Database {
  readonly #store: UseStore;

  constructor(name: string, storeName: string) {
    const store = createStore(name, storeName);
    // It is async so that blocked storage, which throws at once, gives a rejection like any failure.
    this.#store = async (mode, work) => store(mode, (objects) => work(watched(objects)));
  }

  get<T>(key: IDBValidKey): Promise<T | undefined> {
    return get<T>(key, this.#store);
  }

  /** Runs `work` in a transaction that only reads, so that all its requests see the same contents. */
  read<T>(work: (objects: IDBObjectStore) => Promise<T>): Promise<T> {
    return this.#store("readonly", work);
  }

  /**
   * Makes all of a change, or none of it. If `work` is synchronous, the change is committed at once, and
   * goes through even if the page is reloaded. If it awaits a read, a reload may cut the change off.
   */
  write<T>(work: (objects: IDBObjectStore) => T | Promise<T>): Promise<T> {
    return this.#store("readwrite", async (objects) => {
      const { transaction } = objects;
      let result: T | Promise<T>;
      try {
        result = work(objects);
        if (result instanceof Promise) result = await result;
        else transaction.commit();
      } catch (error) {
        abort(transaction);
        throw error;
      }
      await promisifyRequest(transaction);
      return result;
    });
  }
}

/** The values whose keys are texts, as opposed to arrays. */
export function recordsIn<T>(objects: IDBObjectStore): Promise<T[]> {
  return promisifyRequest(objects.getAll(startingWith("")));
}

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** The range of all keys of the form `[group, name]`. */
export function groupRange(group: string): IDBKeyRange {
  return IDBKeyRange.bound([group], [group, []]);
}

/** The values whose keys are `[group, name]`, by name. */
export async function groupIn<T>(objects: IDBObjectStore, group: string): Promise<Map<string, T>> {
  const [keys, values] = await Promise.all([
    promisifyRequest(objects.getAllKeys(groupRange(group))),
    promisifyRequest(objects.getAll(groupRange(group))),
  ]);
  return new Map(keys.map((key, at) => [(key as [string, string])[1], values[at]]));
}

function watched(objects: IDBObjectStore): IDBObjectStore {
  const { transaction } = objects;
  unfinished.add(transaction);
  for (const end of ["complete", "abort"])
    transaction.addEventListener(end, () => unfinished.delete(transaction));
  // This listener is added late, so that it runs after those that start the page's last writes.
  addEventListener("pagehide", abortUnfinished);
  return objects;
}

/** Safari freezes a page for its Back button, and a transaction left open there blocks all later pages. */
function abortUnfinished({ persisted }: PageTransitionEvent): void {
  if (persisted) unfinished.forEach(abort);
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The transaction has ended or is committing, and needs nothing more from this page.
  }
}
