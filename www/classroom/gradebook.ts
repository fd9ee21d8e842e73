// Reads, judges and stores the hand-ins of one activity.

import { codesFrom, type HandIn, isSameLearner, unpackHandIn } from "../activity/hand-in.js";
import { refusal } from "../engine/errors.js";
import { type Message, message } from "../messages/message.js";
import type { SavedActivity } from "../site/activities/format.js";
import { eraseHandIns, listHandIns, writeHandIns } from "../site/library/activity-database.js";
import { Judge, type Judged } from "./judge.js";
import { reasonOf } from "./screen.js";

/** One learner's hand-ins. */
export interface Row {
  /** The learner's latest hand-in. */
  handIn: HandIn;
  codes: string[];
  tasks: Judged[];
}

/** A hand-in's code, and what to call it in a message about it. */
type Labeled = [code: string, label: string | Message];

export class Gradebook {
  rows: Row[] = [];
  removedRows: Row[] = [];
  /** The hand-ins of the last batch that were refused or could not be stored. */
  problems: Message[] = [];
  /** Other remarks on the last batch, such as repeats. */
  notes: Message[] = [];
  progress: { done: number; total: number } | undefined;

  readonly #saved: SavedActivity;
  readonly #onChange: () => void;
  readonly #judge: Promise<Judge>;
  #queue: Promise<void> = Promise.resolve();

  constructor(saved: SavedActivity, onChange: () => void) {
    this.#saved = saved;
    this.#onChange = onChange;
    this.#judge = Judge.of(saved.activity);
    this.#inTurn(() => this.#load());
  }

  add(sources: (File | string)[]): void {
    this.#inTurn(async () => {
      [this.problems, this.notes] = [[], []];
      const labeled: Labeled[] = [];
      for (const source of sources) labeled.push(...(await this.#codesOf(source)));
      const taken: string[] = [];
      await this.#judgeEach(labeled, (row, judge, label) => {
        if (this.#enter(row, judge, label)) taken.push(...row.codes);
      });
      this.notes.unshift(message("class-taken", { count: taken.length }));
      await this.#store(taken, false);
    });
  }

  /** Removes a row or puts it back. A removed row stays stored, and can return however the activity changes. */
  setRemoved(row: Row, isRemoved: boolean): void {
    this.#inTurn(async () => {
      const others = (rows: Row[]): Row[] => rows.filter((it) => !sharesCode(it, row));
      [this.rows, this.removedRows] = isRemoved
        ? [others(this.rows), withRow(this.removedRows, row)]
        : [withRow(this.rows, row), others(this.removedRows)];
      await this.#store(row.codes, isRemoved);
    });
  }

  /** Deletes removed rows for good. */
  erase(rows: Row[]): void {
    this.#inTurn(async () => {
      const counting = new Set(this.rows.flatMap(({ codes }) => codes));
      const codes = rows.flatMap((row) => row.codes).filter((code) => !counting.has(code));
      await eraseHandIns(this.#saved.id, codes);
      this.removedRows = this.removedRows.filter((it) => !rows.includes(it));
    });
  }

  async #load(): Promise<void> {
    const read = async (areRemoved: boolean): Promise<Row[]> => {
      const codes = await listHandIns(this.#saved.id, areRemoved).catch(() => {
        throw refusal(message("class-hand-ins-not-read"));
      });
      let rows: Row[] = [];
      const labeled = codes.map((code): Labeled => [code, message("class-kept-hand-in")]);
      await this.#judgeEach(labeled, (row) => {
        rows = withRow(rows, row);
      });
      return rows;
    };
    this.rows = await read(false);
    this.removedRows = await read(true);
  }

  async #store(codes: string[], areRemoved: boolean): Promise<void> {
    await writeHandIns(this.#saved.id, codes, areRemoved).catch(() => {
      this.problems.unshift(message("class-hand-ins-not-stored"));
    });
  }

  async #codesOf(source: File | string): Promise<Labeled[]> {
    const name = typeof source === "string" ? undefined : source.name;
    const codes = await codesFrom(source);
    if (codes.length === 0)
      this.problems.push(about(name ?? message("class-pasted"), message("hand-in-none")));
    return codes.map((code, index) => {
      const numbered = message("class-code", { number: index + 1 });
      if (!name) return [code, numbered];
      return [code, codes.length > 1 ? about(name, numbered) : name];
    });
  }

  /** Gives `take` each code as a row. One that is damaged, or that `take` refuses, becomes a problem. */
  async #judgeEach(
    labeled: Labeled[],
    take: (row: Row, judge: Judge, label: string | Message) => void,
  ): Promise<void> {
    const judge = await this.#judge;
    for (const [done, [code, label]] of labeled.entries()) {
      this.progress = { done, total: labeled.length };
      try {
        const handIn = await unpackHandIn(code);
        take({ handIn, codes: [code], tasks: await judge.judge(handIn) }, judge, label);
      } catch (error) {
        this.problems.push(about(label, reasonOf(error)));
      }
      this.#onChange();
    }
  }

  /** Adds a row, and returns whether its hand-in is new. Throws a refusal for one of another activity. */
  #enter(row: Row, judge: Judge, label: string | Message): boolean {
    const { handIn } = row;
    const [name, activity] = [handIn.name, handIn.activity];
    if (this.rows.some((it) => sharesCode(it, row))) {
      this.notes.push(about(label, message("class-repeated", { name })));
      return false;
    }
    const titles = this.rows.map((it) => it.handIn.activity);
    if (!judge.owns(handIn, titles) && !this.removedRows.some((it) => sharesCode(it, row)))
      throw refusal(message("class-other-activity", { name, activity }));
    if (this.rows.some((it) => isSameLearner(it.handIn, handIn)))
      this.notes.push(message("class-again", { name }));
    this.rows = withRow(this.rows, row);
    this.removedRows = this.removedRows.filter(
      (it) => !it.codes.every((code) => row.codes.includes(code)),
    );
    return true;
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      await work().catch((error) => this.problems.push(reasonOf(error)));
      this.progress = undefined;
      this.#onChange();
    });
  }
}

/** Adds `row`, or joins it with the same learner's. A task that was done in either stays done. */
function withRow(rows: Row[], row: Row): Row[] {
  const same = rows.filter((it) => isSameLearner(it.handIn, row.handIn));
  const all = [row, ...same].sort((a, b) => b.handIn.time - a.handIn.time);
  const { handIn, tasks } = all[0] ?? row;
  const best = tasks.map((latest, at) => {
    const versions = all.flatMap((it) => it.tasks[at] ?? []);
    const done = versions.filter(({ outcome }) => outcome === "done");
    return done.sort((a, b) => b.time - a.time)[0] ?? latest;
  });
  const codes = [...new Set(all.flatMap((it) => it.codes))];
  return [...rows.filter((it) => !same.includes(it)), { handIn, codes, tasks: best }];
}

function sharesCode(a: Row, b: Row): boolean {
  return a.codes.some((code) => b.codes.includes(code));
}

function about(name: string | Message, problem: Message): Message {
  return message("problem-in", { name, problem });
}
