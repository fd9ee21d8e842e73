// One puzzle's programs, and which of them is being edited.
//
// Going back to the starter, a restored backup and a clash of two tabs each add a version, so none of
// them loses code.

import { type Message, message } from "../messages/message.js";
import { myPrograms, newProgram, type Program } from "../site/library/program-store.js";

/** The boards that are remembered for a program. A longer one comes up again among the tester's own. */
const MOST_FAILED = 10;
const LONGEST_FAILED = 20_000;

export class Versions {
  /** What has just happened, and how to take it back. */
  note: { text: Message; undo?: () => void } | undefined;
  readonly puzzle: string;
  readonly #starter: string;
  #current: Program;

  constructor(puzzle: string, starter: string) {
    [this.puzzle, this.#starter] = [puzzle, starter];
    this.#current = newProgram(puzzle, starter);
  }

  /** The latest first. */
  get all(): Program[] {
    return myPrograms.all.filter(({ puzzle }) => puzzle === this.puzzle);
  }

  /** It follows other tabs' changes. The starter is not stored until it is changed. */
  get current(): Program {
    const isUntouched = !this.#current.stamp;
    this.#current =
      myPrograms.find(this.#current.id) ?? ((isUntouched && this.all[0]) || this.#current);
    return this.#current;
  }

  get isStarter(): boolean {
    return this.current.code === this.#starter;
  }

  choose(program: Program): void {
    [this.#current, this.note] = [program, undefined];
  }

  change(fields: Partial<Program>): void {
    myPrograms.save(Object.assign(this.current, fields));
  }

  rememberFailure(input: string): void {
    if (input.length > LONGEST_FAILED) return;
    this.change({ failed: [...new Set([input, ...this.current.failed])].slice(0, MOST_FAILED) });
  }

  reset(): void {
    const old = this.current;
    const fresh =
      this.all.find(({ code }) => code === this.#starter) ?? newProgram(this.puzzle, this.#starter);
    this.#bringBack(fresh);
    const undo = (): void => {
      this.#bringBack(myPrograms.find(old.id) ?? old);
      if (myPrograms.find(fresh.id)?.code === this.#starter) myPrograms.erase(fresh);
    };
    this.note = { text: message("program-was-reset"), undo };
  }

  /** Deletes the current version, unless it is the only one. */
  delete(): void {
    const gone = this.current;
    const other = this.all.find((it) => it !== gone);
    if (!other) return;
    this.choose(other);
    myPrograms.erase(gone);
    this.note = { text: message("program-deleted"), undo: () => this.#bringBack(gone) };
  }

  /** Saving makes it the latest version, which is the one that a reload opens. */
  #bringBack(program: Program): void {
    this.choose(program);
    myPrograms.save(program);
  }
}
