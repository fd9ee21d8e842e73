// One <grid-proof> of an activity: follows the learner's work on it, and puts earlier work back.

import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import type { BoardView } from "../element/view/board-view.js";
import { mayLackMoves } from "../storage/migrations.js";
import { taskKey } from "../storage/task-key.js";
import { hasMoves, type Moves, type Work } from "../storage/work.js";
import { isSolved, startOf, type TaskStart } from "./task-start.js";

export class Task {
  readonly element: GridProof;
  /** Resolves once the task has its key, and never if its board can't load. */
  readonly loading: Promise<void>;
  /** Missing until the board has loaded, and for good if it can't. */
  key: string | undefined;
  /** Missing until the task has been seen. */
  work: Work | undefined;

  readonly #onWork: () => void;
  #loaded: { view: BoardView; start: TaskStart; blankState: string } | undefined;
  /** The board's text, until the board changes. Writing it takes long for a large board. */
  #board: string | undefined;
  /** The hints that the learner has taken since `work` was last brought up to date. */
  #newHints = 0;
  /** How many boards are being opened. The changes that this causes are not the learner's moves. */
  #openings = 0;

  constructor(element: GridProof, siblings: () => Task[], onWork: () => void) {
    this.element = element;
    this.#onWork = onWork;
    this.loading = this.#load(siblings);
  }

  get startingBoard(): string {
    return this.#loaded?.start.board ?? "";
  }

  /** Whether the task counts as done in the teacher's table, which needs the board that solved it. */
  get isDone(): boolean {
    const { done = false, missing } = this.work ?? {};
    return done && (!missing || this.#loaded?.start.kind === "explore");
  }

  get isMissing(): boolean {
    return Boolean(this.work?.missing) && !this.isDone;
  }

  see(): void {
    if (!this.#loaded) return;
    if (!this.work) {
      this.work = {};
      this.#onWork();
    }
    this.#follow();
  }

  /** Shows `work`, or the untouched task. It clears the undo history, which may hold another learner's work. */
  async show(work: Work | undefined): Promise<void> {
    if (!this.#loaded) return;
    const moves = work?.later ?? work ?? {};
    const isPristine = !this.work && !hasMoves(moves);
    this.work = work;
    await (isPristine ? undefined : this.#open(moves, true));
    this.#follow();
  }

  /** Goes back to the board that solved the task, as a step that can be undone. */
  async showSolution(): Promise<void> {
    await this.#open(this.work ?? {}, false);
    this.#follow();
  }

  async #load(siblings: () => Task[]): Promise<void> {
    const view = await this.element[INTERNALS].view;
    const { model } = view;
    const start = startOf(model);
    if (!start) return;
    const otherKeys = siblings().map(({ key }) => key);
    this.key = taskKey(start, otherKeys);
    this.#loaded = { view, start, blankState: model.ask((board) => board.shared())?.work ?? "" };
    this.#board = start.board;
    view.revealForfeits = () => start.kind === "solve" && !this.work?.done && !this.work?.revealed;
    model.listen((signals) => {
      if (signals.includes("board")) this.#board = undefined;
      this.#newHints += signals.filter((signal) => signal === "hint").length;
      if (signals.includes("status")) this.#follow();
    });
  }

  async #open(moves: Moves, fresh: boolean): Promise<void> {
    if (!this.#loaded) return;
    const { view, start } = this.#loaded;
    const { mode, goal, prompt } = start;
    const { board = start.board, state = hasMoves(moves) ? "{}" : start.state } = moves;
    this.#openings++;
    await view.opener.open(board, { options: {}, opening: { state, mode, goal, prompt }, fresh });
    // The state of a learner's work has only their marks.
    if (start.graph) view.model.send({ graph: true });
    view.model.flush();
    this.#openings--;
    [this.#board, this.#newHints] = [board, 0];
  }

  #follow(): void {
    if (!this.#loaded || !this.work || this.#openings > 0) return;
    const { view, start, blankState } = this.#loaded;
    const { model } = view;
    const { midStroke, answer } = model.status;
    // A task whose work is missing may never have been seen.
    if (midStroke || (this.element.hidden && this.work.missing && !this.work.done)) return;
    this.#board ??= model.ask((it) => it.text());
    const [before, board, newHints] = [this.work, this.#board, this.#newHints];
    if (board === undefined) return;
    const state = model.ask((it) => it.shared())?.work;
    this.#newHints = 0;
    const moves: Moves = {
      ...(board !== start.board && { board }),
      ...(state !== blankState && { state }),
    };

    if (before.done && start.kind !== "explore") {
      this.work = stillDone(before, moves, answer.settled ? isSolved(start, model) : undefined);
    } else {
      const hints = (before.hints ?? 0) + newHints;
      const revealed = before.revealed || (start.kind === "solve" && !answer.hidden);
      const done = !revealed && isSolved(start, model);
      const missing = before.missing && !hasMoves(moves);
      this.work = {
        ...moves,
        ...(hints > 0 && { hints }),
        ...(revealed && { revealed }),
        ...(done && { done }),
        ...(missing && { missing }),
      };
    }
    if (JSON.stringify(this.work) !== JSON.stringify(before)) this.#onWork();
  }
}

/**
 * Updates a task that is done, which keeps the last board that solved it. `solves` is unknown while
 * the solver runs.
 */
function stillDone(before: Work, moves: Moves, solves: boolean | undefined): Work {
  const { board, state, hints } = before;
  if (solves) return { ...moves, hints, done: true };
  if (moves.board !== board || moves.state !== state) return { ...before, later: moves };
  const isLost = solves === false && mayLackMoves(before);
  return { ...before, later: undefined, missing: before.missing || isLost || undefined };
}
