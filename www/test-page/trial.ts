// Runs one puzzle's program, through the whole test or on one board, and holds the outcome.

import type { Finding, Progress, Reply, Settings } from "../../build/wasm/tester/glue.js";
import { isRefusal } from "../engine/errors.js";
import { type Message, message } from "../messages/message.js";
import type { Program } from "../site/library/program-store.js";
import { loadTester } from "../tester/engine.js";
import { Sandbox } from "./sandbox/sandbox.js";

const NO_REPLY: Reply = { output: "", log: "", end: "finished" };

export class Trial {
  /** Set while the whole test runs. */
  progress: Progress | undefined;
  /** How the last test has ended, unless it has found a failure. */
  ending: Message | undefined;
  problem: Message | undefined;
  finding: Finding | undefined;
  /** Whether the finding's board was pasted for a program in another language, so that no code has run. */
  isForeign = false;
  /** The line of the code at which the program has thrown. */
  faultyLine: number | undefined;
  readonly #onChange: () => void;
  #work = new AbortController();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Tries the boards that have failed before, and then the tester's own. Returns the input of a failure. */
  async test(program: Program): Promise<string | undefined> {
    const [{ puzzle, failed }, settings] = [program, settingsOf(program)];
    return this.#attempt(program, async (sandbox) => {
      [this.ending, this.finding, this.isForeign] = [undefined, undefined, false];
      const tester = await loadTester();
      // An earlier board may not suit the size that is set now.
      const suits = (input: string): boolean => {
        try {
          return Boolean(tester.inputFor(puzzle, settings, input));
        } catch {
          return false;
        }
      };
      const run = (input: string, progress: Progress): Promise<Reply> => {
        this.progress = progress;
        this.#onChange();
        return sandbox.run(input);
      };
      const { boards, failure } = await tester.test(puzzle, settings, failed.filter(suits), run);
      if (failure) this.finding = failure;
      else this.ending = message("tester-passed", { boards });
      return failure?.board;
    });
  }

  /** Judges the program on one board, which may be in any format. With `isForeign`, it only solves the board. */
  async tryOn(program: Program, board: string, isForeign = this.isForeign): Promise<void> {
    const [{ puzzle }, settings] = [program, settingsOf(program)];
    await this.#attempt(program, async (sandbox) => {
      this.ending = undefined;
      const tester = await loadTester();
      const input = tester.inputFor(puzzle, settings, board);
      const reply = isForeign ? NO_REPLY : await sandbox.run(input);
      [this.finding, this.isForeign] = [tester.judge(puzzle, settings, input, reply), isForeign];
    });
  }

  stop(): void {
    if (this.progress) this.ending = message("program-stopped");
    this.progress = undefined;
    this.#work.abort();
  }

  /** Stops any earlier work, whose outcome is then dropped. */
  async #attempt<T>(
    { puzzle, code }: Program,
    work: (sandbox: Sandbox) => Promise<T>,
  ): Promise<T | undefined> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const sandbox = new Sandbox(puzzle, code, signal);
    let problem: Message | undefined;
    try {
      return await work(sandbox);
    } catch (error) {
      if (isRefusal(error)) problem = error.reason;
      else if (!signal.aborted) throw error;
      return undefined;
    } finally {
      sandbox.stop();
      if (!signal.aborted) {
        [this.progress, this.problem, this.faultyLine] = [undefined, problem, sandbox.faultyLine];
        this.#onChange();
      }
    }
  }
}

function settingsOf({ size, lastThree, fewest }: Program): Settings {
  return { size: size.trim() || null, lastThree, fewest };
}
