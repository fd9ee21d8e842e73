// What every store has in common: it runs writes, retries those that fail, and says while any does.

const RETRY_MS = 5000;

type Write = () => Promise<void> | void;

export abstract class Store {
  /** The newest write under each key, until it has succeeded. */
  readonly #unfinished = new Map<unknown, Write>();
  readonly #waiting = new Set<unknown>();
  readonly #failed = new Set<unknown>();
  readonly #running = new Set<Promise<void>>();
  readonly #listeners = new Set<() => void>();
  #retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** Whether storage is full or blocked. Each page shows a warning for as long as this is true. */
  get failing(): boolean {
    return this.#failed.size > 0;
  }

  /** Calls `listener` whenever the store's contents or `failing` may have changed. */
  listen(listener: () => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** When the page is left, starts all writes. The browser asks the user first unless `isSafe`. */
  guardLeaving(isSafe: () => boolean): void {
    const leave = (event: Event): void => {
      void this.retry();
      if (!isSafe()) event.preventDefault();
    };
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, leave);
  }

  /** Starts the waiting writes at once, and resolves when every write has succeeded or failed. */
  async flush(): Promise<void> {
    const keys = [...this.#waiting];
    this.#waiting.clear();
    for (const key of keys) {
      const running = this.#run(key).finally(() => this.#running.delete(running));
      this.#running.add(running);
    }
    await Promise.all(this.#running);
  }

  /** Like `flush`, but also tries the failed writes again. */
  protected retry(): Promise<void> {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    for (const key of this.#failed) this.#waiting.add(key);
    return this.flush();
  }

  /** Runs `write` in a later task, so that it delays no paint. It replaces an unfinished one of `key`. */
  protected enqueue(key: unknown, write: Write): void {
    if (this.#waiting.size === 0) setTimeout(() => this.flush());
    this.#unfinished.set(key, write);
    this.#waiting.add(key);
  }

  protected cancel(key: unknown): void {
    for (const keys of [this.#unfinished, this.#waiting, this.#failed]) keys.delete(key);
  }

  protected notify(): void {
    for (const listener of this.#listeners) listener();
  }

  async #run(key: unknown): Promise<void> {
    const write = this.#unfinished.get(key);
    try {
      const pending = write?.();
      // A synchronous write is not awaited, so that `failing` is up to date when `flush` returns.
      if (pending) await pending;
      if (this.#unfinished.get(key) === write) this.#unfinished.delete(key);
      if (!this.#failed.delete(key)) return;
    } catch {
      if (this.#unfinished.get(key) !== write) return;
      this.#failed.add(key);
      this.#retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
    this.notify();
  }
}
