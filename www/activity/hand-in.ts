// A learner's work as a code that survives mail and chat: `gridproof(2,…)`. See docs/activities.md.

import { refusal } from "../engine/errors.js";
import { packJson, unpackJson } from "../engine/packed-json.js";
import { message } from "../messages/message.js";
import { checkedWork, type Works } from "../storage/work.js";
import { personOf } from "./work-store.js";

const VERSION = "2";
export const LONGEST_NAME = 120;
export const MOST_MEGABYTES = 8;

export interface HandIn {
  /** The activity's name, and the keys of all of its tasks. */
  activity: string;
  tasks: string[];
  /** The learner's id, which tells apart two learners of one name. */
  learner: string;
  name: string;
  /** The names that the learner has corrected. Version 1 has none. */
  formerNames: string[];
  time: number;
  works: Works;
}

type Signature = Pick<HandIn, "learner" | "name" | "formerNames">;

/** Compares names as well as ids, since in version 1 two learners on one page could share an id. */
export function isSameLearner(a: Signature, b: Signature): boolean {
  const isNameOfB = (name: string): boolean =>
    [b.name, ...b.formerNames].some((it) => isSameName(it, name));
  return personOf(a.learner) === personOf(b.learner) && [a.name, ...a.formerNames].some(isNameOfB);
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

export async function packHandIn(handIn: HandIn): Promise<string> {
  const json = JSON.stringify(handIn);
  if (new Blob([json]).size > MOST_MEGABYTES * 2 ** 20) throw tooLarge();
  return `gridproof(${VERSION},${await packJson(json)})`;
}

/** The codes in a text, without the line breaks and quote marks that mail puts into them. */
export function codesIn(text: string): string[] {
  const found = text.match(/gridproof\(\s*\d+\s*,(?:(?!gridproof\()[^()])*\)?/g) ?? [];
  return found.map((code) => code.replace(/=\r?\n|[\s>]/g, ""));
}

/** The codes in a text or a file. A file that is too large for a hand-in, or unreadable, has none. */
export async function codesFrom(source: Blob | string): Promise<string[]> {
  if (typeof source === "string") return codesIn(source);
  if (source.size > 2 * MOST_MEGABYTES * 2 ** 20) return [];
  return codesIn(await source.text().catch(() => ""));
}

/** Throws a refusal if the code is damaged, too large or of a later version. */
export async function unpackHandIn(code: string): Promise<HandIn> {
  const [, version, data = ""] = /^gridproof\((\d+),([^)]*)/.exec(code) ?? [];
  if (Number(version) > Number(VERSION)) throw refusal(message("hand-in-too-new"));
  const content = await unpackJson(data, MOST_MEGABYTES * 2 ** 20, tooLarge());
  const { activity, tasks, learner, name, formerNames, time, works } = content ?? {};
  const isWhole =
    typeof activity === "string" &&
    typeof learner === "string" &&
    typeof name === "string" &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime()) &&
    Array.isArray(tasks);
  if (!isWhole) throw refusal(message("hand-in-damaged"));
  const checked = Object.entries(Object(works)).map(([key, work]) => [key, checkedWork(work)]);
  return {
    activity,
    tasks: tasks.map(String),
    learner,
    name: name.slice(0, LONGEST_NAME),
    formerNames: Array.isArray(formerNames) ? formerNames.map(String) : [],
    time,
    works: Object.fromEntries(checked),
  };
}

function tooLarge(): Error {
  return refusal(message("hand-in-too-large", { megabytes: MOST_MEGABYTES }));
}
