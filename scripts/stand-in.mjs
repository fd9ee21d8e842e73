// Makes what the playground shows until the WebAssembly module arrives: its tabs and, for each puzzle,
// the question and a picture of the first example. www/playground/stand-in.ts shows the right one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadModule } from "./bundle.mjs";
import { message, worded } from "./frame.mjs";
import { fail, root } from "./shell.mjs";
import { draw, loadEngine } from "./thumbnails.mjs";

/** The markup for the page's header and for its main part, and a style rule for each picture. */
export async function standIn() {
  /** @type {typeof import("../www/content/examples/index.js")} */
  const { examplesOf } = await loadModule("www/content/examples/index.ts");
  const engine = await loadEngine();
  const parts = engine.puzzles().map(({ about: { name, title, question } }) => {
    const board = examplesOf(name)[0]?.board;
    const drawn = typeof board === "string" ? draw(engine, name, board, false) : undefined;
    const { svg = "", sizes = "" } = drawn ? themedPicture(drawn, name) : {};
    const main = `<div class="stand-in" data-puzzle="${name}" hidden><div class="layout">
<div class="toolbar">${worded("span", message("loading"))}</div>
<div class="stage"><div class="board"><div class="picture" aria-hidden="true">${svg}</div></div></div>
<div class="side">${worded('p class="question"', question)}</div>
</div></div>`;
    const rule = `.stand-in[data-puzzle="${name}"]{${sizes}}`;
    return { tab: worded(`a href="#${name}"`, title), main, rule };
  });
  return {
    tabs: `<nav class="puzzles stand-in" data-label="page-puzzles">${parts.map(({ tab }) => tab).join("")}</nav>`,
    main: parts.map(({ main }) => main).join("\n"),
    styles: parts.map(({ rule }) => rule).join(""),
  };
}

/**
 * Cuts an exported picture down to the board and its edge, in the page's colors. Text goes, since the
 * live board sizes its own, and a color that the theme lacks becomes its neutral one.
 * The `sizes` let stand-in.css put the picture where that board will be.
 * @param {string} exported
 * @param {string} puzzle Keeps the picture's ids apart from those of the other pictures.
 */
function themedPicture(exported, puzzle) {
  const [, defs, board = "", edge] =
    /(<defs>.*<\/defs>).*?(<g clip-path.*<\/g>\n)(<path .*?\/>)/s.exec(exported) ??
    fail("The exported picture has no board with an edge.");
  const [, left = "", top = "", width, height, columns, rows] =
    /<svg x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)" viewBox="0 0 (\d+) (\d+)"/.exec(board) ??
    fail("The exported picture has no squares.");
  const tokens = colorTokens();
  const shapes = `${defs}${board}${edge}`
    .replace(/<text.*\n/g, "")
    .replace(/"(#[\da-f]{6})"/g, (_, color) => tokens.get(color) ?? '"var(--wash)"')
    .replace(/ id="| href="#|url\(#/g, `$&${puzzle}-`);
  const view = `viewBox="${left} ${top} ${width} ${height}" stroke-linecap="round" stroke-linejoin="round"`;
  const margins = `--left:${Number.parseInt(left, 10)}px;--top:${Number.parseInt(top, 10)}px`;
  return {
    svg: `<svg ${view}>${shapes}</svg>`,
    sizes: `--columns:${columns};--rows:${rows};${margins}`,
  };
}

/** For each color of the light theme, the first custom property that has it, as a quoted `var()`. */
function colorTokens() {
  const css = readFileSync(join(root, "www", "styles", "tokens.css"), "utf8");
  const found = [...css.matchAll(/(--[\w-]+): var\([\w-]+, (#\w+)\)/g)].reverse();
  return new Map(found.map(([, name, color]) => [color, `"var(${name})"`]));
}
