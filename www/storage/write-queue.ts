// Runs writes to storage soon, and goes on trying those that fail.

const RETRY_MS = 5000;

type Write = () => Promise<void>;

export class WriteQueue {
  /** The newest write under each key, until it has succeeded. */
  readonly #unfinished = new Map<unknown, Write>();
  readonly #waiting = new Set<unknown>();
  readonly #failed = new Set<unknown>();
  readonly #running = new Set<Promise<void>>();
  readonly #onChange: () => void;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` is called whenever `failing` may have changed. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => this.flush());
  }

  get failing(): boolean {
    return this.#failed.size > 0;
  }

  /** Takes the place of an unfinished write with the same key. */
  add(key: unknown, write: Write): void {
    // In a task of its own, so that it doesn't hold up the paint.
    if (this.#waiting.size === 0) setTimeout(() => this.flush());
    this.#unfinished.set(key, write);
    this.#waiting.add(key);
  }

  drop(key: unknown): void {
    for (const keys of [this.#unfinished, this.#waiting, this.#failed]) keys.delete(key);
    this.#onChange();
  }

  /** Resolves once every write so far has succeeded or failed. */
  async flush(): Promise<void> {
    for (const key of this.#waiting) {
      const running = this.#run(key).finally(() => this.#running.delete(running));
      this.#running.add(running);
    }
    this.#waiting.clear();
    await Promise.all(this.#running);
  }

  retry(): Promise<void> {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    for (const key of this.#failed) this.#waiting.add(key);
    return this.flush();
  }

  async #run(key: unknown): Promise<void> {
    const write = this.#unfinished.get(key);
    try {
      await write?.();
      if (this.#unfinished.get(key) === write) this.#unfinished.delete(key);
      if (!this.#failed.delete(key)) return;
    } catch {
      if (this.#unfinished.get(key) !== write) return;
      this.#failed.add(key);
      this.#retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
    this.#onChange();
  }
}
