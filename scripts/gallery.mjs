// Makes the gallery's page. The engine solves each board and draws its thumbnail.

import { bundle, loadModule } from "./bundle.mjs";
import { ENGLISH, framed, message, worded } from "./frame.mjs";
import { draw, loadEngine } from "./thumbnails.mjs";

/** @typedef {import("../www/content/gallery.js").Card} Card */

/** How many points of a real map fit along the longer side of its thumbnail. */
const DETAIL = 360;

/** The text of each of the gallery's files, by its path in the site. */
export async function galleryFiles() {
  /** @type {typeof import("../www/content/gallery.js")} */
  const { NATURAL_EARTH, SECTIONS, examplesOf } = await loadModule("www/content/gallery.ts");
  const engine = await loadEngine();
  /** @type {Record<string, string>} */
  const thumbnails = {};
  const show = (/** @type {Card} */ card) => {
    const { puzzle, id, board } = card.example;
    const path = `thumbnails/${puzzle}-${id}.svg`;
    const { svg, answer } = draw(engine, puzzle, card.standIn?.board ?? board, DETAIL);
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
      prompt
        ? `<li>${link({ ...example, puzzle, kind: "example" })} ${worded("span", prompt)}</li>`
        : [],
    );
    return items.length > 0
      ? `<section>${worded("h3", title)}<ol>${items.join("")}</ol></section>`
      : "";
  });
  const credits = ENGLISH.say("gallery-credits").replace("<a>", `<a href="${NATURAL_EARTH}">`);
  const main = `${worded("h1", message("gallery-title"))}
${worded('p class="lead"', message("gallery-lead"))}
${sections.join("\n")}
${worded('h2 id="challenges"', message("page-challenges"))}
${worded("p", message("gallery-challenges"))}
<div class="challenges">${lists.join("\n")}</div>
<footer><p data-say="gallery-credits">${credits}</p></footer>`;
  const path = "gallery.html";
  const [title, description] = [message("gallery-tab"), ENGLISH.say("gallery-description")];
  return {
    ...thumbnails,
    "gallery.css": await bundle("www/site/gallery.css"),
    [path]: framed({
      path,
      title,
      description,
      main,
      stylesheet: "gallery.css",
      script: "gallery.js",
    }),
  };
}

/** @param {Card["example"]} example */
function link({ puzzle, kind, id, title }) {
  return worded(`a href="index.html#${puzzle}/${kind}/${id}"`, title);
}
