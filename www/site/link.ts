// Addresses: `#map`, `#map/example/island`, `#map/atlas/europe`, and links such as `#map/1/…`.
//
// A link has its format's version, and then JSON in UTF-8, compressed as zlib, in unpadded base64url:
//
//   1   {"board": "…", "state": {…}}                       a whole board
//   2   {"atlas": "europe", "changes": […], "state": {…}}  a map of the atlas, and what was done to it

import { refusal } from "../engine/errors.js";
import { packJson, unpackJson } from "../engine/packed-json.js";
import { message } from "../messages/message.js";
import type { ChangedMap } from "./atlas-files.js";
import { PUZZLES } from "./puzzles.js";

const [BOARD_FORMAT, ATLAS_FORMAT] = ["1", "2"];
/** The longest data in a link. Browsers take more, but few mail or chat programs do. */
const LONGEST_DATA = 32_000;
const LARGEST_BOARD = 8 * 2 ** 20;
/** JSON may double a board's text with escapes, and the state comes on top. */
const LARGEST_JSON = 3 * LARGEST_BOARD;

const LOST_ENDINGS = ["", "_", "-", "__", "-_", "_-", "--"];

const DAMAGED = message("link-damaged");
const TOO_NEW = message("link-too-new");
const TOO_LARGE = message("link-too-large");

/** What a link holds. `state` is JSON. */
export type LinkedBoard = ({ board: string } | ChangedMap) & { state: string };

export interface Link {
  version: string;
  data: string;
}

export interface Address {
  puzzle?: string;
  example?: string;
  atlas?: string;
  link?: Link;
}

/** Undoes the percent-encoding that mail and chat programs give a link's signs, even more than once. */
export function withPlainSigns(text: string): string {
  return text.replace(/%(?:25)*(23|2D|2F|5F)/gi, (_, code) => decodeURIComponent(`%${code}`));
}

export function parseAddress(hash: string): Address {
  // A link in a sentence may have been given the punctuation after it.
  const bare = withPlainSigns(hash).replace(/(%[\dA-F]{2}|[^\w-])+$/i, "");
  const [puzzle = "", kind, data = ""] = bare.replace(/^#/, "").split("/");
  if (!PUZZLES.has(puzzle)) {
    if (kind) throw refusal(DAMAGED);
    return {};
  }
  if (!kind) return { puzzle };
  if (kind === "example" || kind === "atlas") return { puzzle, [kind]: data };
  return { puzzle, link: { version: kind, data } };
}

/** The fragment of `text`, if that is the address of a board on any copy of gridproof. */
export function hashInText(text: string): string | undefined {
  const [, hash, puzzle = ""] =
    withPlainSigns(text)
      .trim()
      .match(/^[<(]?\S*?(#([\w-]+)\/[\w/-]+)\S*$/) ?? [];
  return PUZZLES.has(puzzle) ? hash : undefined;
}

/** The address's fragment, or nothing if the board is too large for one. */
export async function packLink(puzzle: string, shared: LinkedBoard): Promise<string | undefined> {
  if ("board" in shared && isTooLarge(shared.board)) return undefined;
  const [version, members] =
    "board" in shared
      ? [BOARD_FORMAT, `"board":${JSON.stringify(shared.board)}`]
      : [ATLAS_FORMAT, `"atlas":"${shared.atlas}","changes":[${shared.changes}]`];
  const data = await packData(`{${members},"state":${shared.state}}`);
  return data && `#${puzzle}/${version}/${data}`;
}

/** The last part of a link, or nothing if that would be too long. */
export async function packData(content: string): Promise<string | undefined> {
  // Programs that find links in text drop a final `_` or `-`, so spaces are added until the data
  // ends otherwise.
  for (let json = content; ; json += " ") {
    const data = (await packJson(json)).replaceAll("+", "-").replaceAll("/", "_");
    if (data.length > LONGEST_DATA) return undefined;
    if (!/[_-]$/.test(data)) return data;
  }
}

/** Throws a refusal if the link is damaged, too large or of a later version. */
export async function unpackLink(link: Link): Promise<LinkedBoard> {
  return checked(link.version, await unpackData(link, [BOARD_FORMAT, ATLAS_FORMAT]));
}

/** Throws a refusal if the link is damaged, too large, or of none of the `known` versions. */
export async function unpackData(
  { version, data }: Link,
  known: string[],
): Promise<Record<string, unknown>> {
  if (!known.includes(version)) throw refusal(/^\d+$/.test(version) ? TOO_NEW : DAMAGED);
  // The checksum tells which ending, if any, was lost on the way.
  for (const ending of LOST_ENDINGS) {
    const base64 = (data + ending).replaceAll("-", "+").replaceAll("_", "/");
    const content = await unpackJson(base64, LARGEST_JSON, refusal(TOO_LARGE));
    if (content) return content;
  }
  throw refusal(DAMAGED);
}

function checked(version: string, content: Record<string, unknown>): LinkedBoard {
  const { board } = content;
  const state = JSON.stringify(content.state ?? {});
  if (version === BOARD_FORMAT && typeof board === "string") {
    if (isTooLarge(board)) throw refusal(TOO_LARGE);
    return { board, state };
  }
  const map = checkedMap(content);
  if (version === ATLAS_FORMAT && map) return { ...map, state };
  throw refusal(DAMAGED);
}

/** The atlas map that `value` names, with its changes, if both have the right form. */
export function checkedMap(value: unknown): ChangedMap | undefined {
  const { atlas, changes } = Object(value);
  const areWords =
    Array.isArray(changes) && changes.every((it) => typeof it === "number" && it === it >>> 0);
  return typeof atlas === "string" && areWords ? { atlas, changes } : undefined;
}

function isTooLarge(board: string): boolean {
  return new Blob([board]).size > LARGEST_BOARD;
}
