// What gridproof says, as data: the id of an entry in messages/*.ftl, and its arguments.

import type { Argument, Message } from "../../build/wasm/glue.js";

export type { Message };

/** A number is a quantity, which chooses a plural. An array is joined as in "A, B and C". */
export type Value = number | string | Message | Value[];

/** Makes a message. Give the id and the argument names as literals, so that a test can check them against the catalogs. */
export function message(id: string, args: Record<string, Value> = {}): Message {
  return { id, args: Object.entries(args).map(([name, value]) => [name, argumentOf(value)]) };
}

function argumentOf(value: Value): Argument {
  if (typeof value === "number") return { number: value };
  if (typeof value === "string") return { text: value };
  return Array.isArray(value) ? { list: value.map(argumentOf) } : { message: value };
}
