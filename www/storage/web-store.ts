// Records in `localStorage` or `sessionStorage`, which is where learners' work is kept.
//
// Unlike IndexedDB, these are synchronous, so a move is stored before the page can be left, and before
// a course system removes its frame. The browser tells other tabs by a `storage` event.

import { Store } from "./store.js";

const VERSION = 1;

type Area = "localStorage" | "sessionStorage";
type Fields = Record<string, unknown>;

/** Calls `use` with one of the two storages. Returns nothing if that is blocked, or if `use` throws. */
export function withStorage<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

export class WebStore extends Store {
  readonly #area: Area;
  readonly #prefix: string;
  readonly #isReadOnly: boolean;
  /** The JSON of each record that storage lacks, by its key. */
  readonly #unsaved = new Map<string, string>();

  /** Every key starts with `prefix`. A store that `isReadOnly` keeps its changes in memory. */
  constructor(area: Area, prefix: string, isReadOnly = false) {
    super();
    this.#area = area;
    this.#prefix = prefix;
    this.#isReadOnly = isReadOnly;
  }

  /** Returns nothing for a record that is missing, damaged or of a later version. */
  get(name: string): Fields | undefined {
    const key = this.#prefix + name;
    try {
      const record = JSON.parse(
        this.#unsaved.get(key) ?? globalThis[this.#area].getItem(key) ?? "",
      );
      return record.version === VERSION ? record : undefined;
    } catch {
      return undefined;
    }
  }

  /** The records right under `folder`, such as `a/`, each with the rest of its name. */
  list(folder: string): [string, Fields][] {
    const prefix = this.#prefix + folder;
    const keys = new Set([
      ...(withStorage(this.#area, Object.keys) ?? []),
      ...this.#unsaved.keys(),
    ]);
    return [...keys].flatMap((key) => {
      const name = key.slice(prefix.length);
      const record = key.startsWith(prefix) && !name.includes("/") && this.get(folder + name);
      return record ? [[name, record]] : [];
    });
  }

  save(name: string, record: object): void {
    const [key, json] = [this.#prefix + name, JSON.stringify({ version: VERSION, ...record })];
    this.#unsaved.set(key, json);
    if (this.#isReadOnly) return;
    this.enqueue(key, () => {
      globalThis[this.#area].setItem(key, json);
      this.#unsaved.delete(key);
    });
    void this.retry();
  }

  /** The name of the record that another tab has written, if `event` is about one in this store. */
  changedBy({ key, newValue }: StorageEvent): string | undefined {
    const isOurs = !this.#isReadOnly && newValue && key?.startsWith(this.#prefix);
    return isOurs ? key?.slice(this.#prefix.length) : undefined;
  }
}
