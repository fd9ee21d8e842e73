// Addresses: `#map`, `#map/example/island`, and `#map/1/…`, a whole board in format 1.
//
// Format 1 is the JSON `{"board": "…", "state": {…}}`, in UTF-8, compressed as zlib, in unpadded base64url.

import { refusal } from "../engine/errors.js";
import { message } from "../messages/message.js";
import { PUZZLES } from "./puzzles.js";

const VERSION = "1";
/** Browsers take longer links, but little that carries a link does. */
const LONGEST_DATA = 32_000;
const LARGEST_BOARD = 8 * 2 ** 20;
/** JSON may double a board's text with escapes, and the state comes on top. */
const LARGEST_JSON = 3 * LARGEST_BOARD;

const LOST_ENDINGS = ["", "_", "-", "__", "-_", "_-", "--"];

const DAMAGED = message("link-damaged");
const TOO_NEW = message("link-too-new");
const TOO_LARGE = message("link-too-large");

export interface Linked {
  board: string;
  /** As JSON. */
  state: string;
}

interface Link {
  version: string;
  data: string;
}

export interface Address {
  puzzle?: string;
  example?: string;
  link?: Link;
}

export function parseAddress(hash: string): Address {
  // A link in a sentence may have been given the punctuation after it.
  const bare = hash.replace(/(%[\dA-F]{2}|[^\w-])+$/i, "");
  const [puzzle = "", kind, data = ""] = bare.replace(/^#/, "").split("/");
  if (!PUZZLES.has(puzzle)) {
    if (kind) throw refusal(DAMAGED);
    return {};
  }
  if (!kind) return { puzzle };
  return kind === "example" ? { puzzle, example: data } : { puzzle, link: { version: kind, data } };
}

/** The fragment of `text`, if that is the address of a board on any copy of gridproof. */
export function hashInText(text: string): string | undefined {
  const [, hash, puzzle = ""] = text.trim().match(/^[<(]?\S*?(#([\w-]+)\/[\w/-]+)\S*$/) ?? [];
  return PUZZLES.has(puzzle) ? hash : undefined;
}

/** The address's fragment, or nothing if the board is too large for one. */
export async function packLink(puzzle: string, shared: Linked): Promise<string | undefined> {
  if (isTooLarge(shared.board)) return undefined;
  const content = `{"board":${JSON.stringify(shared.board)},"state":${shared.state}}`;
  // Programs that find links in text leave out a final `_` or `-`. Space after the JSON changes the end.
  for (let json = content; ; json += " ") {
    const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
    const data = toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
    if (data.length > LONGEST_DATA) return undefined;
    if (!/[_-]$/.test(data)) return `#${puzzle}/${VERSION}/${data}`;
  }
}

/** Throws a refusal if the link is no good. */
export async function unpackLink({ version, data }: Link): Promise<Linked> {
  if (version !== VERSION) throw refusal(/^\d+$/.test(version) ? TOO_NEW : DAMAGED);
  // The checksum tells which ending, if any, was lost on the way.
  for (const ending of LOST_ENDINGS) {
    const shared = await unpack(data + ending);
    if (shared) return shared;
  }
  throw refusal(DAMAGED);
}

async function unpack(data: string): Promise<Linked | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      size += chunk.length;
      if (size > LARGEST_JSON) next.error();
      else next.enqueue(chunk);
    },
  });
  let shared: { board?: unknown; state?: unknown } | null;
  try {
    const packed = new Blob([fromBase64Url(data)]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    shared = await new Response(json).json();
  } catch {
    if (size > LARGEST_JSON) throw refusal(TOO_LARGE);
    return undefined;
  }
  if (typeof shared?.board !== "string") throw refusal(DAMAGED);
  if (isTooLarge(shared.board)) throw refusal(TOO_LARGE);
  return { board: shared.board, state: JSON.stringify(shared.state ?? {}) };
}

function isTooLarge(board: string): boolean {
  return new Blob([board]).size > LARGEST_BOARD;
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
