// The solvers, without the element. Nothing here touches the DOM.

import type { Core, Options } from "../build/wasm/glue.js";
import { isRefusal, refusal } from "./engine/errors.js";
import { init as initEngine, puzzleNamed, withEngine } from "./engine/instance.js";
import { gapOf } from "./engine/options.js";
import type {
  FriendlyResult,
  InputError,
  Level,
  MapResult,
  Puzzle,
  RagingResult,
  Result,
  Verdict,
} from "./engine/public-types.js";
import { publicError, publicResult } from "./engine/results.js";
import { ENGLISH } from "./messages/language.js";
import { message } from "./messages/message.js";

export type { FriendlyResult, InputError, MapResult, RagingResult, Verdict };

/** A board as text, or as the bytes of a UTF-8 file. */
export type BoardText = string | Uint8Array;

/** A picture as an `ImageData` holds it: red, green, blue and alpha of each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

export interface RookOptions {
  /** The board of a list, such as `8` or `"8x6"`. Without one it is 1,000,000 a side. */
  size?: number | string;
}

export interface MapOptions {
  /** Makes each piece of a split country a country of its own. */
  pieces?: boolean;
  /** Keeps `a` and `A` apart. */
  matchCase?: boolean;
  /** Joins the opposite edges of a grid map, which makes it a torus. */
  wrap?: boolean;
  /** The TopoJSON layer to read, in place of the one with the most polygons. */
  layer?: string;
  /** The property of GeoJSON or TopoJSON that names the countries. */
  nameProperty?: string;
  /** Makes neighbors also of outlines that run within this distance: meters, or the file's units. */
  gap?: number;
  /** Searches and counts this many times as long before giving up: a whole number from 1. */
  effort?: number;
}

export interface ClueOptions extends MapOptions {
  /** A whole number; 1 if it is left out. */
  seed?: number;
}

/** Gets the solvers ready. It may be called any number of times. */
export function init(): Promise<void> {
  return initEngine();
}

/** The most colors with which no rook attacks one of another color. */
export function solveFriendly(text: BoardText, options: RookOptions = {}): FriendlyResult {
  return solve("friendly", text, wrapFlag(options), options.size) as FriendlyResult;
}

/** The fewest extra rooks after which every square is attacked. */
export function solveRaging(text: BoardText, options: RookOptions = {}): RagingResult {
  return solve("raging", text, wrapFlag(options), options.size) as RagingResult;
}

/** A coloring of a map, or of the countries in a picture, with as few colors as can be found. */
export function solveMap(board: BoardText | Pixels, options: MapOptions = {}): MapResult {
  return solve("map", board, mapFlags(options)) as MapResult;
}

/** The number of best colorings of friendly rooks, apart from renaming the colors: always one. */
export function countFriendly(text: BoardText, options: RookOptions = {}): bigint {
  return count("friendly", text, wrapFlag(options), options) as bigint;
}

/** The number of ways to place the fewest extra rooks; past 10,000 digits, a formula. */
export function countRaging(text: BoardText, options: RookOptions = {}): bigint | string {
  return count("raging", text, wrapFlag(options), options);
}

/**
 * The number of colorings from a box of `colors`: by default the fewest, or 4 with given colors.
 * Throws a `RangeError` if that is out of reach.
 */
export function countMap(text: BoardText, options: MapOptions & { colors?: number } = {}): bigint {
  return count("map", text, mapFlags(options), options) as bigint;
}

/** The names of each two countries that share a border, once. */
export function mapNeighbors(text: BoardText, options: MapOptions = {}): [string, string][] {
  return JSON.parse(mapFile("neighbors.json", text, options));
}

/** The features of GeoJSON or TopoJSON as GeoJSON text, each with a `color` property. */
export function colorGeoJson(text: BoardText, options: MapOptions = {}): string {
  return mapFile("colored.geojson", text, options);
}

/**
 * The map's text with given colors that leave exactly one coloring, or `null` if no puzzle of that
 * level is found. A seed gives the same puzzle everywhere.
 */
export function withClues(text: BoardText, level: Level, options: ClueOptions = {}): string | null {
  return withPublicErrors(() => {
    const { seed = 1 } = options;
    if (!Number.isSafeInteger(seed) || seed < 0) throw refusal(message("random-bad-seed"));
    const [bytes, flags] = [bytesOf(text), mapFlags(options)];
    return withEngine((core) => core.withClues("map", bytes, flags, level, BigInt(seed))) ?? null;
  });
}

/** Judges someone else's answer: a number, or text in any form that gridproof prints. */
export function checkAnswer(
  puzzle: Puzzle,
  board: BoardText,
  answer: BoardText | number,
  options: RookOptions & MapOptions = {},
): Verdict {
  return withPublicErrors(() => {
    const theirs = bytesOf(typeof answer === "number" ? String(answer) : answer);
    const flags = sized(mapFlags(options), options.size);
    const { grade, reason } = withSolved(String(puzzle), board, flags, (it) => it.check(theirs));
    return { grade, reason: ENGLISH.sayPlainly(reason) };
  });
}

/** TopCoder's method for friendly rooks. Despite its name, it gives the most colors. */
export function getMinFriendlyColoring(rows: readonly string[]): number {
  return solveFriendly(JSON.stringify(rows)).colors;
}

function isPixels(board: BoardText | Pixels): board is Pixels {
  return ArrayBuffer.isView((board as Partial<Pixels> | undefined)?.data);
}

function bytesOf(text: BoardText | Pixels["data"]): Uint8Array {
  if (typeof text === "string") return new TextEncoder().encode(text);
  if (!ArrayBuffer.isView(text)) throw refusal(message("not-a-board"));
  return new Uint8Array(text.buffer, text.byteOffset, text.byteLength);
}

/** Rooks get `wrap` too, so that they can refuse it. */
function wrapFlag(options: RookOptions | MapOptions): Options {
  return { wrap: "wrap" in options && Boolean(options.wrap) };
}

function mapFlags(options: MapOptions): Options {
  const { pieces, matchCase, layer, nameProperty, gap, effort = 1 } = options;
  if (effort < 1 || effort !== effort >>> 0) throw publicError(refusal(message("bad-effort")));
  return {
    effort,
    pieces: Boolean(pieces),
    matchCase: Boolean(matchCase),
    ...wrapFlag(options),
    layer: layer || null,
    nameProperty: nameProperty || null,
    gap: gapOf(gap),
  };
}

function sized(flags: Options, size: RookOptions["size"]): Options {
  if (size === undefined) return flags;
  return { ...flags, size: withEngine((core) => core.parseSize(String(size))) };
}

/** `use` must call one method of the solved board, which frees it. */
function withSolved<T>(
  puzzle: string,
  text: BoardText,
  flags: Options,
  use: (board: Core.SolvedBoard) => T,
): T {
  const bytes = bytesOf(text);
  return withEngine((core) => use(core.SolvedBoard.ofText(puzzle, bytes, flags)));
}

function mapFile(name: string, text: BoardText, options: MapOptions): string {
  return withPublicErrors(() => {
    const file = withSolved("map", text, mapFlags(options), (it) => it.download(name));
    if (file === undefined) throw refusal(message("outlines-needed"));
    return file;
  });
}

function solve(
  puzzle: Puzzle,
  board: BoardText | Pixels,
  flags: Options,
  size?: RookOptions["size"],
): Result {
  return withPublicErrors(() => {
    const bytes = bytesOf(isPixels(board) ? board.data : board);
    const report = withEngine(({ SolvedBoard, solveText }) =>
      isPixels(board)
        ? SolvedBoard.ofPixels(puzzle, board.width, board.height, bytes, flags).report()
        : solveText(puzzle, bytes, sized(flags, size)),
    );
    return publicResult(report, puzzleNamed(puzzle).about);
  });
}

function count(
  puzzle: Puzzle,
  text: BoardText,
  flags: Options,
  { size, colors }: RookOptions & { colors?: number },
): bigint | string {
  const { count, error } = withPublicErrors(() => {
    if (colors !== undefined && colors !== colors >>> 0) throw refusal(message("count-bad-colors"));
    return withSolved(puzzle, text, sized(flags, size), (it) => it.count(colors));
  });
  if (count) return "digits" in count ? BigInt(count.digits) : count.formula;
  const reason = error === "unproven" ? message("count-unproven") : message("count-out-of-reach");
  throw new RangeError(ENGLISH.sayPlainly(reason));
}

function withPublicErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isRefusal(error) ? publicError(error) : error;
  }
}
