// Converts the engine's results and errors to their documented forms, which are always in English.

import type { About, Report } from "../../build/wasm/glue.js";
import { ENGLISH } from "../messages/language.js";
import type { Refusal } from "./errors.js";
import type { InputError, Result } from "./public-types.js";

export function publicResult({ json, notices }: Report, { typedArrays }: About): Result {
  const result = JSON.parse(json);
  for (const path of typedArrays) {
    const keys = path.split(".");
    const last = keys.pop() as string;
    const owner = keys.reduce((object, key) => object[key], result);
    owner[last] = new Uint32Array(owner[last]);
  }
  return { ...result, notices: notices.map((notice) => ENGLISH.sayPlainly(notice)) };
}

export function publicError({ name, reason, line }: Refusal): InputError {
  const error = new Error(ENGLISH.sayPlainly(reason));
  return Object.assign(error, { name: name === "Refusal" ? "InputError" : name, line });
}
