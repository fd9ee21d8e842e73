// Finds the catalogs in messages/, and trims them for the bundles.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import { root } from "./shell.mjs";

/** The messages that only the site's own pages say. They stay out of gridproof.js and the package. */
export const SITE_ONLY =
  /^(page|link|share|editor|boards|example|atlas|class|ready|program|experiment)-/;
/** The messages about a tested program, which the package needs too. They stay out of gridproof.js. */
const OF_TESTER = /^tester-/;
/** The messages of the command line, which only the English catalog has. */
export const CLI_ONLY = /^cli-/;

/** Each catalog's entries, by its language's code. GRIDPROOF_MESSAGES names another folder. */
export function readCatalogs() {
  const folder = process.env.GRIDPROOF_MESSAGES ?? join(root, "messages");
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  const entriesOf = (/** @type {string} */ name) =>
    parse(readFileSync(join(folder, name), "utf8"), { withSpans: false }).body;
  return new Map(files.sort().map((name) => [basename(name, ".ftl"), entriesOf(name)]));
}

/**
 * Each catalog's text by its language's code, without comments and the command line's messages.
 * @param {Destination} destination
 */
export function trimmedCatalogs(destination) {
  const unused = {
    "other pages": [SITE_ONLY, OF_TESTER],
    package: [SITE_ONLY],
    site: [],
    node: [],
  };
  const texts = [...readCatalogs()].map(([code, entries]) => {
    const kept = entries
      .filter((entry) => entry instanceof Message || entry instanceof Term)
      .filter(({ id }) => ![CLI_ONLY, ...unused[destination]].some((it) => it.test(id.name)));
    for (const entry of kept) entry.comment = null;
    return [code, serialize(new Resource(kept), {})];
  });
  return Object.fromEntries(texts);
}

/**
 * Where a bundle will run. On the site, it loads a catalog and the WebAssembly module when it needs them.
 * For other people's pages, it carries the module and the element's messages; the npm package adds the
 * tester's, and Node has all messages.
 * @typedef {"site" | "other pages" | "package" | "node"} Destination
 */

/**
 * The code of the module `catalogs`, which www/imports.d.ts describes.
 * @param {Destination} destination
 */
export function catalogsModule(destination) {
  const all = trimmedCatalogs("site");
  const names = Object.fromEntries(
    Object.entries(all).map(([code, text]) => {
      const say = (/** @type {string} */ id) => new RegExp(`^${id} = (.+)`, "m").exec(text)?.[1];
      return [code, say("page-language-name")];
    }),
  );
  const catalogs =
    destination === "site"
      ? 'export const catalogOf = (code) => globalThis[Symbol.for("gridproof.files")]?.["messages/" + code];'
      : carrying(trimmedCatalogs(destination));
  return `export const NAMES = ${JSON.stringify(names)}; ${catalogs}`;
}

/**
 * The code of a `catalogOf` that holds the `catalogs` as one table. The table names each id only once,
 * which saves about 18 kB gzipped.
 * @param {Record<string, string>} catalogs
 */
function carrying(catalogs) {
  const columns = Object.entries(catalogs).map(([code, text]) => {
    const entries = [...text.matchAll(/^([\w-]+) =(.*\n(?: .*\n|\n)*)/gm)];
    return { code, texts: new Map(entries.map(([, id, rest]) => [id, rest])) };
  });
  const ids = [...new Set(columns.flatMap(({ texts }) => [...texts.keys()]))];
  const table = columns.map(({ code, texts }) => [code, ids.map((id) => texts.get(id) ?? "")]);
  return `const ids = ${JSON.stringify(ids)};
const joined = (texts) => texts.map((text, at) => text && ids[at] + " =" + text).join("");
const catalogs = new Map(${JSON.stringify(table)}.map(([code, texts]) => [code, joined(texts)]));
export const catalogOf = (code) => catalogs.get(code);`;
}
