// A learner's work as a code that survives mail and chat: `gridproof(1,…)`. See docs/activities.md.

import { refusal } from "../engine/errors.js";
import { packJson, unpackJson } from "../engine/packed-json.js";
import { message } from "../messages/message.js";
import { checkedWork, type Works } from "./work.js";

const VERSION = "1";
export const LONGEST_NAME = 120;
export const MOST_MEGABYTES = 8;

export interface HandIn {
  /** The activity's name, and the keys of all of its tasks. */
  activity: string;
  tasks: string[];
  /** Tells two learners of one name apart, and a second hand-in from a first. */
  learner: string;
  name: string;
  time: number;
  works: Works;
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

/** Throws a refusal if the code is no good. */
export async function unpackHandIn(code: string): Promise<HandIn> {
  const [, version, data = ""] = /^gridproof\((\d+),([^)]*)/.exec(code) ?? [];
  if (Number(version) > Number(VERSION)) throw refusal(message("hand-in-too-new"));
  const content = await unpackJson(data, MOST_MEGABYTES * 2 ** 20, tooLarge());
  const { activity, tasks, learner, name, time, works } = content ?? {};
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
    time,
    works: Object.fromEntries(checked),
  };
}

function tooLarge(): Error {
  return refusal(message("hand-in-too-large", { megabytes: MOST_MEGABYTES }));
}
