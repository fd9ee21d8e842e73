// The answers of an experiment so far. The order in which they arrive makes no difference.

/** The engine's answer for a board whose fewest colors it has not proven. */
export const UNPROVEN = -1;

/** The boards with one number of rooks or countries, and one answer. */
export interface Outcome {
  count: number;
  answer: number;
  boards: number;
  /** The lowest seed that gave it. */
  seed: number;
}

export class Tally {
  readonly count: number;
  boards = 0;
  readonly #outcomes = new Map<number, Outcome>();

  constructor(count: number) {
    this.count = count;
  }

  /** By rising answer, with the unproven boards last. */
  get outcomes(): Outcome[] {
    return [...this.#outcomes.values()].sort((a, b) => (a.answer >>> 0) - (b.answer >>> 0));
  }

  get proven(): Outcome[] {
    return this.outcomes.filter(({ answer }) => answer !== UNPROVEN);
  }

  get unproven(): number {
    return this.#outcomes.get(UNPROVEN)?.boards ?? 0;
  }

  /** The mean of the proven answers; NaN without any. */
  get mean(): number {
    const sum = this.proven.reduce((sum, { answer, boards }) => sum + answer * boards, 0);
    return sum / (this.boards - this.unproven);
  }

  /** Takes the answers for the seeds from `first` on. */
  add(first: number, answers: Iterable<number> & { length: number }): void {
    this.boards += answers.length;
    for (const [index, answer] of [...answers].entries()) {
      const seed = (first + index) % 2 ** 32;
      const { boards = 0, seed: lowest = seed } = this.#outcomes.get(answer) ?? {};
      const outcome = { answer, boards: boards + 1, seed: Math.min(lowest, seed) };
      this.#outcomes.set(answer, { count: this.count, ...outcome });
    }
  }
}

export function asCsv(tallies: Tally[]): string {
  const rows = tallies
    .flatMap((tally) => tally.outcomes)
    .map((it) => [it.count, it.answer === UNPROVEN ? "unproven" : it.answer, it.boards, it.seed]);
  return ["n,answer,boards,seed", ...rows, ""].join("\n");
}
