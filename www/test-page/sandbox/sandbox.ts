// Runs the user's code where it can do no harm: in a worker, inside a frame that has no origin, and so
// no storage, and whose policy allows no request. Removing the frame ends even an endless loop.

import frameScript from "bundle:./frame.ts";
import workerScript from "bundle:./worker.ts";
import type { Reply } from "../../../build/wasm/tester/glue.js";
import { refusal } from "../../engine/errors.js";
import { message } from "../../messages/message.js";
import { sayPlainly } from "../../site/page-language.js";
import { DEFAULT_TIMEOUT_SECONDS } from "../../tester/calling.js";
import type { News } from "./news.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const BEFORE_CODE = `${workerScript}\nfunction loadSolver() {\n`;
const AFTER_CODE = '\n;return typeof solve === "function" && solve}';
const START_MS = 10_000;

type Ending = Exclude<News, { logged: string }> | "timedOut";

export class Sandbox {
  /** The line of the code at which the last run has thrown, from 1. */
  faultyLine: number | undefined;
  readonly #puzzle: string;
  readonly #code: string;
  readonly #signal: AbortSignal;
  #running: { frame: HTMLIFrameElement; port: MessagePort } | undefined;

  /** Once `signal` is aborted, the code stops, and `run` rejects. */
  constructor(puzzle: string, code: string, signal: AbortSignal) {
    [this.#puzzle, this.#code, this.#signal] = [puzzle, code, signal];
    signal.addEventListener("abort", () => this.stop());
  }

  /** Rejects with a refusal if the code can't be parsed. */
  async run(input: string): Promise<Reply> {
    this.#signal.throwIfAborted();
    this.faultyLine = undefined;
    const port = this.#running?.port ?? (await this.#start());
    const entries: string[] = [];
    port.postMessage([this.#puzzle, input]);
    const ending = await this.#ending(port, DEFAULT_TIMEOUT_SECONDS * 1000, entries);
    const log = entries.join("\n");
    if (ending === "unnamed") throw refusal(message("program-unnamed"));
    if (typeof ending === "object") {
      return "error" in ending
        ? { output: "", log, end: { failed: this.#causeOf(ending) } }
        : { ...ending, log };
    }
    this.stop();
    return { output: "", log, end: "timedOut" };
  }

  /** Frees the worker. A later run starts another. */
  stop(): void {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
  }

  async #start(): Promise<MessagePort> {
    const [frame, { port1: port, port2 }] = [
      document.createElement("iframe"),
      new MessageChannel(),
    ];
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    frame.onload = () =>
      frame.contentWindow?.postMessage(BEFORE_CODE + this.#code + AFTER_CODE, "*", [port2]);
    document.body.append(frame);
    this.#running = { frame, port };
    const ending = await this.#ending(port, START_MS, []);
    if (ending === "ready") return port;
    this.stop();
    const isError = typeof ending === "object" && "error" in ending;
    throw refusal(
      isError
        ? message("program-not-started", { cause: this.#causeOf(ending) })
        : message("tester-timeout"),
    );
  }

  /** Waits for news other than an entry for the `log`. */
  #ending(port: MessagePort, milliseconds: number, log: string[]): Promise<Ending> {
    const done = new AbortController();
    return new Promise<Ending>((resolve, reject) => {
      const timer = setTimeout(resolve, milliseconds, "timedOut");
      done.signal.onabort = () => clearTimeout(timer);
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), {
        signal: done.signal,
      });
      port.onmessage = ({ data }: MessageEvent<News>) =>
        typeof data === "object" && "logged" in data ? log.push(data.logged) : resolve(data);
    }).finally(() => done.abort());
  }

  #causeOf({ error, lines }: { error: string; lines: number[] }): string {
    const countLines = (text: string): number => text.trimEnd().split("\n").length;
    const own = lines.map((it) => it - countLines(BEFORE_CODE)).find((it) => it > 0);
    // A bracket that was left open is noticed only after the code.
    this.faultyLine = own && Math.min(own, countLines(this.#code));
    return this.faultyLine
      ? sayPlainly("program-at-line", { line: String(this.faultyLine), error })
      : error;
  }
}
