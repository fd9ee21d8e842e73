// One <grid-proof> of an activity: follows the learner's work on it, and puts earlier work back.

import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import type { BoardView } from "../element/view/board-view.js";
import { hasMoves, isSolved, keyOf, type Start, startOf, type Work } from "./work.js";

export class Task {
  readonly element: GridProof;
  /** Missing until the board has loaded, and for good if it can't. */
  key: string | undefined;
  /** Missing until the task has been seen. */
  work: Work | undefined;

  readonly #onWork: (task: Task) => void;
  #loaded: { view: BoardView; start: Start; blankState: string } | undefined;
  /** What the board's own counters stood at when `work` was last brought up to date. */
  #seen = { hints: 0, version: "" };
  /** How many openings are under way. What they do to the board is not the learner's doing. */
  #openings = 0;

  constructor(element: GridProof, onWork: (task: Task) => void) {
    this.element = element;
    this.#onWork = onWork;
  }

  get isDone(): boolean {
    return this.work?.done ?? false;
  }

  /** Resolves once the task has its key, or never. */
  async load(siblings: () => Task[]): Promise<void> {
    const view = await this.element[INTERNALS].view;
    const { model } = view;
    const start = startOf(model);
    if (!start) return;
    const otherKeys = siblings().map(({ key }) => key);
    this.key = keyOf(start, otherKeys);
    this.#loaded = { view, start, blankState: model.ask((board) => board.shared())?.work ?? "" };
    this.#seen = { hints: model.status.hintsGiven, version: model.version };
    view.revealForfeits = () => start.kind === "solve" && !this.isDone && !this.work?.revealed;
    model.listen((signal) => signal === "update" && this.#follow());
  }

  see(): void {
    if (!this.#loaded || this.work) return;
    this.work = {};
    this.#follow(true);
  }

  /** Shows `work`, or the task as it starts. Undo leads back to nobody else's work. */
  async show(work: Work | undefined): Promise<void> {
    if (!this.#loaded) return;
    const { view, start } = this.#loaded;
    const isPristine = !this.work && !hasMoves(work);
    this.work = work;
    if (isPristine) return;
    const { mode, goal, prompt } = start;
    const state = hasMoves(work) ? (work?.state ?? "{}") : start.state;
    const how = { options: {}, opening: { state, mode, goal, prompt }, fresh: true };
    this.#openings++;
    await view.opener.open(work?.board ?? start.board, how);
    view.model.flush();
    this.#openings--;
    this.#seen = { hints: view.model.status.hintsGiven, version: view.model.version };
    this.#follow();
  }

  #follow(isNew = false): void {
    if (!this.#loaded || !this.work || this.#openings > 0) return;
    const { view, start, blankState } = this.#loaded;
    const { model } = view;
    const { midStroke, hintsGiven, hidesAnswer, settled } = model.status;
    if (midStroke) return;
    const before = this.work;
    const board =
      model.version === this.#seen.version ? before.board : model.ask((it) => it.text());
    const state = model.ask((it) => it.shared())?.work;
    const hints = (before.hints ?? 0) + Math.max(hintsGiven - this.#seen.hints, 0);
    const revealed = before.revealed || (start.kind === "solve" && !hidesAnswer && !before.done);
    this.#seen = { hints: hintsGiven, version: model.version };

    const work: Work = {
      ...(board !== undefined && board !== start.board && { board }),
      ...(state !== blankState && { state }),
      ...(hints > 0 && { hints }),
      ...(revealed && { revealed }),
    };
    // A verdict stands while the worker solves, and where a course system had no room for its moves.
    const stands = before.done && (!settled || !(hasMoves(before) || hasMoves(work)));
    if (stands || (settled && !revealed && isSolved(start, work, model))) work.done = true;
    this.work = work;
    if (isNew || JSON.stringify(work) !== JSON.stringify(before)) this.#onWork(this);
  }
}
