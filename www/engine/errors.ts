// A refusal is an error that the user can mend. Any other error is a bug in gridproof.

import type { Message } from "../messages/message.js";

/** Bad input, or a command that can't be carried out. The WebAssembly module throws these too. */
export interface Refusal extends Error {
  reason: Message;
  /** The line of the input that is at fault, from 1. */
  line?: number;
}

export function refusal(reason: Message, line?: number): Refusal {
  return Object.assign(new Error(reason.id), { name: "Refusal", reason, line });
}

export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
