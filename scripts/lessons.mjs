// Makes the lessons' pages from their texts in www/content/lessons/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { escapeHtml, framed } from "./frame.mjs";
import { root } from "./shell.mjs";

/** The lessons in reading order. Don't rename one: its name is part of a public address. */
const LESSONS = [
  "rooks-are-a-graph.html",
  "a-million-rooks.html",
  "two-three-or-four.html",
  "breaking-the-theorem.html",
  "greedy-and-backtracking.html",
  "how-many-colorings.html",
  "five-colors.html",
  "the-torus.html",
];

/** @typedef {ReturnType<typeof readPage>} Page */

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

/** The text of each of the lessons' files, by its path in the site. */
export async function lessonFiles() {
  const lessons = LESSONS.map(readPage);
  const index = readPage("index.html");
  const pages = [
    { ...index, main: index.main.replace("<!-- contents -->", () => contents(lessons)) },
    ...lessons.map((lesson, at) => ({
      ...lesson,
      main: `<p class="eyebrow">Lesson ${at + 1} of ${lessons.length}</p>
<noscript><p>The boards in this lesson need JavaScript.</p></noscript>
${lesson.main}${pager(lessons[at - 1], lessons[at + 1])}`,
      script: "lessons.js",
    })),
  ];
  return {
    "lessons/lessons.css": await bundle("www/content/lessons/lessons.css"),
    ...Object.fromEntries(
      pages.map((page) => [page.path, framed({ ...page, stylesheet: "lessons.css" })]),
    ),
  };
}

/**
 * Reads a lesson. `<!-- include PATH -->` in it pastes in a board, which a page on disk could not fetch.
 * @param {string} name
 */
function readPage(name) {
  const main = read(`www/content/lessons/${name}`).replace(
    /<!-- include (\S+) -->/g,
    (_, path) => `\n${escapeHtml(read(path))}`,
  );
  const [, title, lead] = main.match(/<h1>(.+?)<\/h1>\s*<p class="lead">(.+?)<\/p>/s) ?? [];
  if (!title || !lead) throw new Error(`${name} must begin with an <h1> and a <p class="lead">.`);
  const description = lead.trim().replace(/\s+/g, " ");
  return { name, path: `lessons/${name}`, title, description, main };
}

/** @param {Page[]} lessons */
function contents(lessons) {
  const items = lessons.map(
    ({ name, title, description }) =>
      `<li><h2><a href="${name}">${title}</a></h2><p>${description}</p></li>`,
  );
  return `<ol class="contents">${items.join("\n")}</ol>`;
}

/**
 * @param {Page | undefined} previous
 * @param {Page | undefined} next
 */
function pager(previous, next) {
  const back = previous
    ? `<a href="${previous.name}" rel="prev"><small>Previous</small> ${previous.title}</a>`
    : `<a href="index.html"><small>Contents</small> All lessons</a>`;
  const onward = next
    ? `<a href="${next.name}" rel="next"><small>Next</small> ${next.title}</a>`
    : `<a href="../index.html#challenges"><small>Next</small> The challenges</a>`;
  return `<nav class="pager" aria-label="Lessons">${back}${onward}</nav>`;
}
