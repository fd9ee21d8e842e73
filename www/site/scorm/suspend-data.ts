// Fits an attempt's work into the 4,096 characters that SCORM 1.2 keeps. See docs/stored-formats.md.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { applyDelta, createDelta } from "fossil-delta";
import type { Attempt, Boards } from "../../activity/course.js";
import { MOST_MEGABYTES, unpackHandIn } from "../../activity/hand-in.js";
import { unpackJson } from "../../engine/packed-json.js";
import { checkedWork, type Work } from "../../storage/work.js";

const VERSION = 2;
const LONGEST = 4096;
/** Moves that are longer than this are not worth compressing at each click. */
const LONGEST_MOVES = 16 * LONGEST;

/** `edits` stands in for `board`: a Fossil delta from the task's own board, one character per byte. */
type Entry = Work & { edits?: string };

export class SuspendData {
  readonly #boards: Boards;
  /** The last board of each task, with its delta. */
  readonly #deltas = new Map<string, [board: string, edits: string]>();

  constructor(boards: Boards) {
    this.#boards = boards;
  }

  /** Returns the suspend data. The largest works are marked as missing until the rest fits. */
  pack({ learner, time, works }: Attempt): { text: string; isWhole: boolean } {
    const entries = Object.entries(works).map(([key, it]) => [key, this.#entry(key, it)] as const);
    const kept = Object.fromEntries(entries);
    const largestFirst = entries.sort(([, a], [, b]) => lengthOf(b) - lengthOf(a));
    for (const [dropped, [key, entry]] of largestFirst.entries()) {
      const text = lengthOf(entry) <= LONGEST_MOVES && textOf(learner, time, kept);
      if (text && text.length <= LONGEST) return { text, isWhole: dropped === 0 };
      const { hints, revealed, done } = entry;
      kept[key] = { hints, revealed, done, missing: true };
    }
    return { text: textOf(learner, time, kept), isWhole: entries.length === 0 };
  }

  /** Returns nothing for an empty text. If the text is damaged, the work on every task is missing. */
  async unpack(text: string): Promise<Attempt | undefined> {
    if (!text) return undefined;
    const [, version, learner = "", data = ""] =
      /^suspend\((\d+),([\w.-]+),([^)]*)/.exec(text) ?? [];
    try {
      // Version 1 is a hand-in.
      if (Number(version) !== VERSION) return await unpackHandIn(text);
      const content = await unpackJson(data, MOST_MEGABYTES * 2 ** 20, new Error());
      const { time, works } = content as { time: number; works: Record<string, Entry> };
      const known = Object.entries(works).filter(([key]) => Object.hasOwn(this.#boards, key));
      const entries = known.map(([key, entry]) => [key, this.#work(key, entry)]);
      return { learner, time, works: Object.fromEntries(entries) };
    } catch {
      const entries = Object.keys(this.#boards).map((key) => [key, { missing: true }]);
      return { learner, time: 0, works: Object.fromEntries(entries) };
    }
  }

  #entry(key: string, { board, ...rest }: Work): Entry {
    if (board === undefined) return rest;
    let delta = this.#deltas.get(key);
    if (delta?.[0] !== board) {
      // The delta is made of bytes, since fossil-delta's string functions break a character that an
      // edit splits.
      delta = [board, strFromU8(createDelta(this.#start(key), strToU8(board)), true)];
      this.#deltas.set(key, delta);
    }
    // A board that was mostly redrawn compresses better than its delta does.
    return delta[1].length < board.length / 4 ? { ...rest, edits: delta[1] } : { ...rest, board };
  }

  #work(key: string, { edits, ...rest }: Entry): Work {
    const board = edits
      ? strFromU8(applyDelta(this.#start(key), strToU8(edits, true)))
      : rest.board;
    return checkedWork({ ...rest, board });
  }

  #start(key: string): Uint8Array {
    return strToU8(this.#boards[key] ?? "");
  }
}

function lengthOf({ board = "", edits = "", state = "" }: Entry): number {
  return board.length + edits.length + state.length;
}

/** Packs synchronously, unlike `packJson`, so that the last move is sent before the page can be left. */
function textOf(learner: string, time: number, works: Record<string, Entry>): string {
  const bytes = zlibSync(strToU8(JSON.stringify({ time, works })), { level: 9 });
  return `suspend(${VERSION},${learner},${btoa(strFromU8(bytes, true))})`;
}
