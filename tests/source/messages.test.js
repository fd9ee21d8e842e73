// Holds the catalogs to each other, and to each use of a message in Rust, TypeScript and HTML.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Visitor } from "@fluent/syntax";
import {
  CLI_ONLY,
  catalogsModule,
  readCatalogs,
  SITE_ONLY,
  trimmedCatalogs,
} from "../../scripts/catalogs.mjs";
import { filesIn, read } from "./files.js";

/** What one entry of a catalog takes, refers to and says. */
class Entry extends Visitor {
  variables = new Set();
  references = [];
  text = "";

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }
  visitMessageReference({ id }) {
    this.references.push(id.name);
  }
  visitTermReference({ id }) {
    this.references.push(`-${id.name}`);
  }
  visitTextElement({ value }) {
    this.text += value;
  }
}

function entriesOf(nodes) {
  const entries = new Map();
  for (const node of nodes) {
    assert.notEqual(node.type, "Junk", `This is not Fluent: ${node.content}`);
    if (!node.id) continue;
    const id = (node.type === "Term" ? "-" : "") + node.id.name;
    assert.ok(!entries.has(id), `${id} stands twice`);
    entries.set(id, new Entry());
    entries.get(id).visit(node);
  }
  return entries;
}

/** The names in a list such as `a = f(1, 2), b: [3], c`, which ends at the first unopened bracket. */
function namesIn(code) {
  let [depth, top] = [0, ""];
  for (const [token] of code.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|./gs)) {
    if (/^[([{]/.test(token)) depth++;
    else if (/^[)\]}]/.test(token) && --depth < 0) break;
    else if (depth === 0 && token.length === 1) top += token;
  }
  // The commas between a Rust closure's bars part no arguments.
  const items = top.replace(/\|[\w\s,&]*\|/g, "").split(",");
  return items.flatMap((item) => /\w+/.exec(item)?.[0] ?? []);
}

function usesIn(code) {
  const bare = code
    .replace(/^\s*\/\/.*/gm, "")
    .replace(/^#\[cfg\(test\)\]\nmod \w+ \{.*?^\}/gms, "");
  const calls =
    /\b(?:message!?|say|sayPlainly)\(\s*"([\w-]+)"(?:,\s*\{)?|data-(?:say|label)="([\w-]+)"/g;
  return [...bare.matchAll(calls)].map(({ 0: start, 1: id, 2: inMarkup, index }) => ({
    id: id ?? inMarkup,
    names: id ? namesIn(bare.slice(index + start.length)) : [],
  }));
}

const catalogs = new Map([...readCatalogs()].map(([code, nodes]) => [code, entriesOf(nodes)]));
const english = catalogs.get("en");
const uses = [
  ...filesIn("src", ".rs").filter((path) => !/\/tests(\/|\.rs)/.test(path)),
  ...filesIn("www", ".ts"),
  ...filesIn("scripts", ".mjs"),
  "index.html",
].flatMap((path) => usesIn(read(path)).map((use) => ({ ...use, path })));

test("uses are found with their arguments", () => {
  const code = `message!(\n"a", x = f(1, ")"), y = z.map(|p, q| p),\n); say("b", { x, y: [1, 2] }); say("c")`;
  assert.deepEqual(usesIn(code), [
    { id: "a", names: ["x", "y"] },
    { id: "b", names: ["x", "y"] },
    { id: "c", names: [] },
  ]);
});

test("every use names a message, and gives just the arguments that some language takes", () => {
  const wrong = uses.filter(({ id, names }) => {
    const taken = [...catalogs.values()].flatMap((it) => [...(it.get(id)?.variables ?? [])]);
    return !english.has(id) || `${[...new Set(taken)].sort()}` !== `${names.toSorted()}`;
  });
  assert.deepEqual(wrong, []);
});

test("only the site uses the messages that stay out of gridproof.js", () => {
  const isSite = (path) =>
    /^(www\/(site|playground|content|classroom|test-page|experiments)\/|scripts\/|index\.html)/.test(
      path,
    );
  assert.deepEqual(
    uses.filter(({ id, path }) => SITE_ONLY.test(id) && !isSite(path)),
    [],
  );
});

test("the table in the embed script gives back every line of every catalog", async () => {
  const source = encodeURIComponent(catalogsModule("other pages"));
  const { catalogOf } = await import(`data:text/javascript,${source}`);
  const entriesIn = (text) =>
    text
      .trim()
      .split(/\n(?=\S)/)
      .sort();
  for (const [code, text] of Object.entries(trimmedCatalogs("other pages")))
    assert.deepEqual(entriesIn(catalogOf(code)), entriesIn(text), code);
});

for (const [code, entries] of catalogs) {
  const references = [...entries.values()].flatMap((entry) => entry.references);

  test(`${code}.ftl lacks no message, and has none that is unused`, () => {
    const ids = uses.map(({ id }) => id).filter((id) => code === "en" || !CLI_ONLY.test(id));
    const needed = new Set([...ids, ...references]);
    assert.deepEqual(
      [...needed].filter((id) => !entries.has(id)),
      [],
      "missing",
    );
    assert.deepEqual(
      [...entries.keys()].filter((id) => !needed.has(id)),
      [],
      "unused",
    );
  });

  if (code === "en") continue;
  test(`${code}.ftl keeps the arguments, the links and the lines of pseudocode of English`, () => {
    for (const [id, { variables, text }] of entries) {
      const original = english.get(id);
      if (!original) continue;
      assert.deepEqual(
        [...original.variables].filter((name) => !variables.has(name)),
        [],
        id,
      );
      const parted = id.endsWith("-pseudocode") ? "\n" : /<\/?a>/;
      assert.equal(text.split(parted).length, original.text.split(parted).length, id);
    }
  });
}
