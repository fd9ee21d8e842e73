// A list of stored documents, as one tab sees it: those in storage, and those still unsaved.
//
// No tab overwrites a version that it has not seen. When two tabs change the same document, the tab
// that writes second makes its version a copy.

import { randomId } from "../engine/random-id.js";
import { Store } from "./store.js";

export interface Version {
  /** Names the document, and stays the same through its edits. */
  id: string;
  /** Names one version of the document. It is empty before the first save. */
  stamp: string;
}

export interface StoredDocument extends Version {
  /** When the user last changed the document. */
  time: number;
  /** Whether the document waits under Deleted. */
  deleted: boolean;
}

export abstract class DocumentStore<Doc extends StoredDocument> extends Store {
  /** Whether the last reading of the list has succeeded. */
  isListed = false;
  /** Called when a document has become a copy, because another tab has changed it too. */
  onCopied = (_copy: Doc, _oldId: string): void => {};

  #stored: Doc[] = [];
  /** The documents that wait to be written, each with the earlier versions that it replaces. */
  readonly #unsaved = new Map<Doc, Version[]>();
  readonly #otherTabs: BroadcastChannel;
  #hasAskedToPersist = false;

  constructor(channel: string) {
    super();
    this.#otherTabs = new BroadcastChannel(channel);
    this.guardLeaving(() => {
      const work = [...this.#unsaved].filter(([doc]) => this.holdsWork(doc));
      const areKept = work.map(([doc, replaces]) => this.keepThroughUnload(doc, replaces));
      return work.length === 0 || (!this.failing && areKept.every(Boolean));
    });
  }

  protected abstract readAll(): Promise<Doc[]>;

  /** Writes `doc` in place of its earlier versions. Returns false if another tab has changed it too. */
  protected abstract write(doc: Doc, replaces: Version[]): Promise<boolean>;

  /** Gives a document that is becoming a copy a name of its own. */
  protected abstract renameCopy(doc: Doc): void;

  /** Whether the user would miss `doc` if it were lost. */
  protected holdsWork(_doc: Doc): boolean {
    return true;
  }

  /** Returns whether an unfinished write will outlive the page. Override it if that takes any help. */
  protected keepThroughUnload(_doc: Doc, _replaces: Version[]): boolean {
    return true;
  }

  /** Every document, deleted or not, the latest first. */
  get all(): Doc[] {
    const outdated = [...this.#unsaved].flatMap(([doc, replaces]) => [doc, ...replaces]);
    return [...this.#unsaved.keys(), ...this.#storedWithout(outdated)].sort(
      (a, b) => b.time - a.time,
    );
  }

  /** This tab's unsaved version of a document, or else the stored one. */
  find(id: string): Doc | undefined {
    return [...this.#unsaved.keys(), ...this.#stored].find((doc) => doc.id === id);
  }

  isSaved(doc: Doc): boolean {
    return !this.#unsaved.has(doc);
  }

  /** Reads the list anew, after the writes so far. From then on it follows other tabs' changes. */
  refresh(): Promise<void> {
    this.#otherTabs.onmessage = () => this.refresh();
    this.enqueue("list", async () => {
      this.#stored = await this.readAll().catch((error) => {
        this.isListed = false;
        throw error;
      });
      this.isListed = true;
      this.notify();
    });
    return this.flush();
  }

  /** Makes `doc` as it stands a new version. Call this after each change to it. */
  save(doc: Doc, stamp = randomId(), time = Date.now()): void {
    const replaces = this.#versionsOf(doc);
    Object.assign(doc, { stamp, time });
    this.#queueWrite(doc, replaces);
  }

  /** Waits for a write that makes no new version, and then updates the list in every tab. */
  async announce(write?: Promise<unknown>): Promise<void> {
    await write;
    this.#otherTabs.postMessage(null);
    // The write may have made room for one that has failed.
    await Promise.all([this.retry(), this.refresh()]);
  }

  /** Stops saving `doc`, and returns each of its versions that may be in storage. */
  protected discard(doc: Doc): Version[] {
    const versions = this.#versionsOf(doc);
    this.#unsaved.delete(doc);
    this.cancel(doc);
    return versions;
  }

  #queueWrite(doc: Doc, replaces: Version[]): void {
    this.#unsaved.set(doc, replaces);
    this.enqueue(doc, () => this.#writeOrCopy(doc, replaces));
    if (!this.#hasAskedToPersist && this.holdsWork(doc)) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    this.notify();
  }

  async #writeOrCopy(doc: Doc, replaces: Version[]): Promise<void> {
    const isOnlyVersion = await this.write(doc, replaces);
    // The document has been saved again meanwhile, or discarded.
    if (this.#unsaved.get(doc) !== replaces) return;
    if (!isOnlyVersion) return this.#makeCopy(doc);
    this.#unsaved.delete(doc);
    // The list is updated without reading it, since a write follows every stroke.
    this.#stored = [doc, ...this.#storedWithout([doc, ...replaces])];
    this.#otherTabs.postMessage(null);
    this.notify();
  }

  #makeCopy(doc: Doc): void {
    const [oldId, replaces] = [doc.id, this.#versionsOf(doc)];
    this.renameCopy(doc);
    Object.assign(doc, { id: randomId(), stamp: randomId() });
    this.onCopied(doc, oldId);
    this.#queueWrite(doc, replaces);
    void this.refresh();
  }

  #versionsOf(doc: Doc): Version[] {
    const { id, stamp } = doc;
    return [...(this.#unsaved.get(doc) ?? []), ...(stamp ? [{ id, stamp }] : [])];
  }

  #storedWithout(versions: Version[]): Doc[] {
    return this.#stored.filter(
      (doc) => !versions.some((it) => it.id === doc.id && it.stamp === doc.stamp),
    );
  }
}

/** The part of a new document that every store needs. */
export function newDocument(id = randomId()): StoredDocument {
  return { id, stamp: "", time: 0, deleted: false };
}
