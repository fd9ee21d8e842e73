// Makes the gallery's page. The engine solves each board and draws its thumbnail.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, loadModule } from "./bundle.mjs";
import { ENGLISH, framed, message, worded } from "./frame.mjs";
import { fail, root } from "./shell.mjs";

/** @typedef {import("../www/content/gallery.js").Card} Card */
/** @typedef {typeof import("../build/wasm/glue.js").Core} Engine */

const ATLAS = "https://github.com/topojson/us-atlas";

/** The text of each file, by its path in the site. */
export async function galleryFiles() {
  /** @type {typeof import("../www/content/gallery.js")} */
  const { SECTIONS, examplesOf } = await loadModule("www/content/gallery.ts");
  const engine = await loadEngine();
  /** @type {Record<string, string>} */
  const thumbnails = {};
  const show = (/** @type {Card} */ card) => {
    const path = `thumbnails/${card.example.puzzle}-${card.example.id}.svg`;
    const { svg, answer } = draw(engine, card);
    thumbnails[path] = svg;
    return `<li>
<img src="${path}" alt="" loading="lazy">
<h3>${link(card.example)}</h3>
${worded("p", card.text)}
${worded('p class="note"', card.standIn?.note ?? answer)}
</li>`;
  };
  const sections = SECTIONS.map(
    ({ title, cards }) =>
      `${worded("h2", title)}\n<ul class="cards">${cards.map(show).join("")}</ul>`,
  );
  const lists = engine.puzzles().map(({ about: { name: puzzle, title } }) => {
    const items = examplesOf(puzzle).flatMap(({ prompt, ...example }) =>
      prompt ? `<li>${link({ ...example, puzzle })} ${worded("span", prompt)}</li>` : [],
    );
    return items.length > 0
      ? `<section>${worded("h3", title)}<ol>${items.join("")}</ol></section>`
      : "";
  });
  const credits = ENGLISH.say("gallery-credits").replace("<a>", `<a href="${ATLAS}">`);
  const main = `${worded("h1", message("gallery-title"))}
${worded('p class="lead"', message("gallery-lead"))}
${sections.join("\n")}
${worded('h2 id="challenges"', message("page-challenges"))}
${worded("p", message("gallery-challenges"))}
<div class="challenges">${lists.join("\n")}</div>
<footer><p data-say="gallery-credits">${credits}</p></footer>
<script src="gallery.js"></script>`;
  const path = "gallery.html";
  const [title, description] = [message("gallery-tab"), ENGLISH.say("gallery-description")];
  return {
    ...thumbnails,
    "gallery.css": await bundle("www/site/gallery.css"),
    "gallery.js": await bundle("www/site/gallery.ts"),
    [path]: framed({ path, title, description, stylesheet: "gallery.css", main }),
  };
}

/**
 * Imported late, because the build makes these files after it has loaded this one.
 * @returns {Promise<Engine>}
 */
async function loadEngine() {
  const folder = join(root, "build", "wasm");
  const { createGlue } = await import(pathToFileURL(join(folder, "glue.js")).href);
  const engine = createGlue();
  engine.initSync({ module: readFileSync(join(folder, "gridproof_bg.wasm")) });
  return engine;
}

/**
 * @param {Engine} engine
 * @param {Card} card
 */
function draw(engine, { example, standIn }) {
  const board = standIn?.board ?? example.board;
  const { puzzle } = example;
  const playground = new engine.Playground(puzzle);
  if (typeof board === "string") playground.openText(Buffer.from(board), {}, {});
  else
    playground.openPacked(engine.generatePacked(puzzle, board.side, board.count, board.seed), {});
  const { settled, revision } = playground.status();
  if (!settled) {
    const snapshot = playground.takeSnapshot() ?? fail(`${example.id} needs a smaller stand-in.`);
    playground.accept(revision, engine.solveBackup(puzzle, snapshot, [], playground.keptColors()));
  }
  const [answer = fail(`${example.id} has no answer.`)] = playground.pictureWords(true);
  return { answer, svg: playground.svg(true, ENGLISH.say(answer), "", ENGLISH.digitSeparator) };
}

/** @param {Card["example"]} example */
function link({ puzzle, id, title }) {
  return worded(`a href="index.html#${puzzle}/example/${id}"`, title);
}
