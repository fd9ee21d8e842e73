// Writes the HTML that all pages but the playground and the iframe's share.

import { loadModule } from "./bundle.mjs";

/** @typedef {import("../www/messages/message.js").Message} Message */

/** @type {typeof import("../www/messages/language.js")} */
export const { ENGLISH } = await loadModule("www/messages/language.ts");

/** @type {typeof import("../www/messages/message.js")} */
export const { message } = await loadModule("www/messages/message.ts");

/**
 * The HTML of an element that holds a message in English, marked for www/site/page-language.ts to translate.
 * @param {string} tag The element's name and attributes.
 * @param {Message} text
 */
export function worded(tag, text) {
  const args = text.args.length > 0 ? ` data-args="${escapeHtml(JSON.stringify(text.args))}"` : "";
  return `<${tag} data-say="${text.id}"${args}>${escapeHtml(ENGLISH.say(text))}</${tag.split(" ")[0]}>`;
}

/** @param {string} text */
export function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * The HTML of a whole page with the site's header. Its links are relative, so that it works under any path and from disk.
 * @param {object} page
 * @param {string} page.path The page's path in the site.
 * @param {string | Message} page.title A page whose title is a message gets the language menu.
 * @param {string} page.description
 * @param {string} page.stylesheet The stylesheet's address, relative to the page.
 * @param {string} page.main
 * @param {string} [page.script] The main script's path in the site. A page with one also gets the WebAssembly module.
 */
export function framed({ path, title, description, stylesheet, main, script }) {
  const up = "../".repeat(path.split("/").length - 1);
  const link = (/** @type {string} */ target, /** @type {Message} */ text) =>
    worded(`a href="${up}${target}"${target === path ? ' aria-current="page"' : ""}`, text);
  const scriptTag = (/** @type {string} */ name) => `<script src="${up}${name}"></script>`;
  const isEnglish = typeof title === "string";
  return `<!doctype html>
<html lang="en" class="root">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${escapeHtml(description)}">
${isEnglish ? `<title>${escapeHtml(title)} · gridproof</title>` : worded("title", title)}
<link rel="icon" href="${up}icon.svg">
${script ? scriptTag("start.js") : ""}
<link rel="stylesheet" href="${stylesheet}">
</head>
<body>
<header class="masthead">
<a class="brand" href="${up}index.html">gridproof</a>
<nav class="site" aria-label="${ENGLISH.say("page-site")}" data-label="page-site">
${link("index.html", message("page-playground"))}
${link("lessons/index.html", message("page-lessons"))}
${link("experiments.html", message("experiment-title"))}
${link("activities.html", message("class-title"))}
${link("test.html", message("program-title"))}
</nav>
${isEnglish ? "" : '<select id="language" data-label="page-language" hidden></select>'}
</header>
<main>
${main}
</main>
${script ? scriptTag("messages/en.js") + scriptTag(script) : ""}
</body>
</html>
`;
}
