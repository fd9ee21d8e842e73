// The hand-ins of one activity: taken in, judged and kept.

import { codesIn, type HandIn, MOST_MEGABYTES, unpackHandIn } from "../activity/hand-in.js";
import { refusal } from "../engine/errors.js";
import { type Message, message } from "../messages/message.js";
import {
  addHandIns,
  eraseHandIns,
  listHandIns,
  type SavedActivity,
} from "../site/activities/database.js";
import { Judge, type Judged } from "./judge.js";
import { reasonOf } from "./screen.js";

export interface Row {
  handIn: HandIn;
  /** With those of the learner's earlier hand-ins. */
  codes: string[];
  tasks: Judged[];
}

/** A code, and what to call it if it is no good. */
type Labeled = [code: string, label: string | Message];

export class Gradebook {
  /** About the hand-ins that the last batch did not simply add. */
  remarks: Message[] = [];
  progress: { done: number; total: number } | undefined;

  readonly #saved: SavedActivity;
  readonly #onChange: () => void;
  readonly #judge: Promise<Judge>;
  /** By the learner's id and name: on a shared computer, two may hand in from one page. */
  readonly #rows = new Map<string, Row>();
  #queue: Promise<void> = Promise.resolve();

  constructor(saved: SavedActivity, onChange: () => void) {
    this.#saved = saved;
    this.#onChange = onChange;
    this.#judge = Judge.of(saved.activity);
    this.#inTurn(async () => {
      const codes = await listHandIns(saved.id).catch(() => []);
      await this.#take(
        codes.map((code) => [code, message("class-kept-hand-in")]),
        true,
      );
      this.remarks = this.remarks.filter(({ id }) => id !== "class-again");
    });
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }

  add(sources: (File | string)[]): void {
    this.#inTurn(async () => {
      this.remarks = [];
      const labeled: Labeled[] = [];
      for (const source of sources) labeled.push(...(await this.#codesOf(source)));
      const taken = await this.#take(labeled);
      this.remarks.unshift(message("class-taken", { count: taken.length }));
      await addHandIns(this.#saved.id, taken).catch(() => {
        this.remarks.push(message("class-hand-ins-not-stored"));
      });
    });
  }

  remove(row: Row): void {
    this.#inTurn(async () => {
      await eraseHandIns(this.#saved.id, row.codes);
      this.#rows.delete(learnerOf(row.handIn));
    });
  }

  async #codesOf(source: File | string): Promise<Labeled[]> {
    const name = typeof source === "string" ? undefined : source.name;
    const isTooLarge = typeof source !== "string" && source.size > 2 * MOST_MEGABYTES * 2 ** 20;
    const text = isTooLarge ? "" : await new Response(source).text().catch(() => "");
    const codes = codesIn(text);
    if (codes.length === 0) this.#remark(name ?? message("class-pasted"), message("class-no-code"));
    return codes.map((code, index) => {
      const numbered = message("class-code", { number: index + 1 });
      if (!name) return [code, numbered];
      return [code, codes.length > 1 ? message("problem-in", { name, problem: numbered }) : name];
    });
  }

  /** Gives the codes that were new and good. Those that `areKept` belong here, however much has changed. */
  async #take(labeled: Labeled[], areKept = false): Promise<string[]> {
    const [judge, taken] = [await this.#judge, [] as string[]];
    for (const [done, [code, label]] of labeled.entries()) {
      this.progress = { done, total: labeled.length };
      try {
        await this.#enter(judge, code, areKept);
        taken.push(code);
      } catch (error) {
        this.#remark(label, reasonOf(error));
      }
      this.#onChange();
    }
    return taken;
  }

  async #enter(judge: Judge, code: string, isKept: boolean): Promise<void> {
    const handIn = await unpackHandIn(code);
    const { name, activity } = handIn;
    if (!isKept && !judge.owns(handIn))
      throw refusal(message("class-other-activity", { name, activity }));
    const known = this.#rows.get(learnerOf(handIn));
    if (known?.handIn.time === handIn.time || known?.codes.includes(code))
      throw refusal(message("class-repeated", { name }));
    if (known) this.remarks.push(message("class-again", { name }));
    const codes = [...(known?.codes ?? []), code];
    const isLatest = !known || handIn.time > known.handIn.time;
    const row = isLatest ? { handIn, tasks: await judge.judge(handIn) } : known;
    this.#rows.set(learnerOf(handIn), { ...row, codes });
  }

  #remark(name: string | Message, problem: Message): void {
    this.remarks.push(message("problem-in", { name, problem }));
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      await work().catch((error) => this.remarks.push(reasonOf(error)));
      this.progress = undefined;
      this.#onChange();
    });
  }
}

function learnerOf({ learner, name }: HandIn): string {
  return `${learner} ${name.toLowerCase()}`;
}
