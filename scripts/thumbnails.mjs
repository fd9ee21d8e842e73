// Solves and draws boards during the build, with the code behind Export.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, root } from "./shell.mjs";

/** @typedef {typeof import("../build/wasm/glue.js").Core} Engine */
/** @typedef {[number, number]} Point */

/** How many points of a real map fit along the longer side of its picture. */
const DETAIL = 200;

/**
 * Imported late, because the build makes these files after it has loaded this one.
 * @returns {Promise<Engine>}
 */
export async function loadEngine() {
  const folder = join(root, "build", "wasm");
  const { createGlue } = await import(pathToFileURL(join(folder, "glue.js")).href);
  const engine = createGlue();
  engine.initSync({ module: readFileSync(join(folder, "gridproof_bg.wasm")) });
  return engine;
}

/**
 * A board's picture as SVG.
 * @param {Engine} engine
 * @param {string} puzzle
 * @param {import("../www/content/examples/example.js").Example["board"]} board
 * @param {boolean} solved Whether the picture shows the solution.
 */
export function draw(engine, puzzle, board, solved = true) {
  const playground = new engine.Playground(puzzle);
  /** @type {(task: import("../build/wasm/glue.js").Task, input: number[]) => Uint32Array} */
  const work = (task, input) =>
    engine.work(puzzle, task, new Uint8Array(Uint32Array.from(input).buffer), () => {});
  const isFromAtlas = typeof board === "object" && "atlas" in board;
  if (typeof board === "string") playground.openText(Buffer.from(board), {}, {});
  else if (isFromAtlas) playground.openText(readAtlasMap(board.atlas), {}, {});
  else if ("file" in board) fail("A board needs a smaller stand-in.");
  else {
    const size = { width: board.side, height: board.side };
    playground.openPacked(work({ generate: [size, board.count, board.seed] }, []), {});
  }
  const { jobs } = playground.status();
  for (const { id, task } of jobs.filter(({ task }) => "solve" in task)) {
    const snapshot = playground.takeSnapshot() ?? fail("A board needs a smaller stand-in.");
    // The board has no edits and no kept colors.
    playground.finishJob(id, work({ onBoard: task }, [snapshot.length, ...snapshot, 0, 0]));
  }
  const svg = playground.svg({ solved, labels: "none" }, "");
  return isFromAtlas ? coarse(svg) : svg;
}

/** @param {string} id */
export function readAtlasMap(id) {
  return readFileSync(join(root, "atlas", `${id}.json`));
}

/**
 * Reduces a map's picture to its colored areas, with their points snapped to a grid. Snapping saves most
 * of the bytes, and opens no gaps between neighbors.
 * @param {string} svg
 */
function coarse(svg) {
  const areas = [...svg.matchAll(/<path fill="(#\w+)" fill-rule="evenodd" d="(.*?)"/g)].map(
    ([, color, path = ""]) => ({ color, rings: path.split("M").map(pointsIn) }),
  );
  const points = areas.flatMap(({ rings }) => rings.flat());
  if (points.length === 0) fail("A map's picture has no areas.");
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [right, bottom] = [Math.max(...xs), Math.max(...ys)];
  const scale = DETAIL / Math.max(right - left, bottom - top);
  /** @type {(point: Point) => Point} */
  const snap = ([x, y]) => [Math.round((x - left) * scale), Math.round((y - top) * scale)];
  const paths = areas.flatMap(({ color, rings }) => {
    const path = rings.map((ring) => ringPath(ring.map(snap))).join("");
    return path ? `<path fill="${color}" d="${path}"/>` : [];
  });
  const [width, height] = snap([right, bottom]);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 ${width + 2} ${height + 2}" fill-rule="evenodd" stroke="#1d2430" stroke-width="0.5" stroke-linejoin="round">${paths.join("")}</svg>\n`;
}

/**
 * @param {string} path
 * @returns {Point[]}
 */
function pointsIn(path) {
  return [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

/**
 * The SVG path of a ring, or an empty string if fewer than four steps are left of it.
 * @param {Point[]} ring
 */
function ringPath(ring) {
  const steps = ring.flatMap(([x, y], at) => {
    const [lastX, lastY] = ring[at - 1] ?? [x, y];
    return x === lastX && y === lastY ? [] : [x - lastX, y - lastY];
  });
  return steps.length < 8 ? "" : `M${ring[0]}l${steps.join(" ").replaceAll(" -", "-")}z`;
}
