// What the build scripts promise. The site and the package are built already.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { builtModule } from "../../scripts/module-file.mjs";
import { commandLine, root } from "../../scripts/shell.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

/** A line from each kind of license, and the code that it covers. */
const IN_THE_MODULE = [
  /^petgraph \d/m,
  /^wasm-bindgen \d/m,
  /^unicode-segmentation \d/m,
  /^memchr \d.*\n\n.*\n\nCopyright \(c\) 2015 Andrew Gallant/m,
  /^The Rust standard library/m,
  /^@fluent\/bundle \d/m,
  /^xz-decompress \d.*\n\n.*\nBased on xzwasm \(c\) Steve Sanderson/m,
];
const IN_THE_SITE = [
  ...IN_THE_MODULE,
  /^lit-html \d/m,
  /Redistributions in binary form must reproduce/,
  /^idb-keyval \d/m,
  /Jake Archibald/,
];

for (const [path, notices] of [
  ["dist/site/licenses.txt", IN_THE_SITE],
  ["dist/site/gridproof.js", IN_THE_SITE],
  ["dist/site/gridproof.html", IN_THE_SITE],
  ["dist/lib/licenses.txt", IN_THE_MODULE],
]) {
  test(`${path} has the notices of the bundled code, and of no other`, () => {
    const text = read(path);
    for (const notice of notices) assert.ok(notice.test(text), `${notice} is missing`);
    assert.ok(!/^(clap|proptest|syn|esbuild) \d/m.test(text));
  });
}

test("the notices are inside the function that Share copies", () => {
  const copied = /^\(function script\(\)\{(.*)\}\)\(\);\n$/s.exec(
    read("dist/site/gridproof.js"),
  )[1];
  for (const notice of IN_THE_SITE) assert.ok(notice.test(copied), `${notice} is missing`);
});

test("only the package and the page for programs carry the tester", () => {
  const carries = (path) => /inputFor|Shrinking its board/.test(read(`dist/${path}`));
  const paths = ["site/gridproof.js", "site/page.js", "site/test.js", "lib/index.js"];
  assert.deepEqual(paths.map(carries), [false, false, true, true]);
});

test("the site's own messages stay out of the script and the package", () => {
  assert.match(read("dist/site/messages/es.js"), /Mis tableros/);
  for (const path of ["dist/site/gridproof.js", "dist/lib/engine.js"]) {
    assert.ok(read(path).includes("Deshacer") && !read(path).includes("Mis tableros"), path);
  }
});

const gzipped = (...names) =>
  names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(root, "dist/site", name))).length,
    0,
  );

test("the embed script is at most 650 kB gzipped", () => {
  assert.ok(gzipped("gridproof.js") <= 650_000);
});

test("the playground is at most 590 kB gzipped, and a lesson and the iframe's page are no more", () => {
  const shared = gzipped("start.js", "messages/en.js", `${builtModule().name}.wasm.xz`);
  const playground = gzipped("index.html", "page.css", "page.js");
  assert.ok(shared + playground <= 590_000, `${shared + playground} bytes`);
  assert.ok(
    gzipped("lessons/rooks-are-a-graph.html", "lessons/lessons.css", "lessons.js") <= playground,
  );
  assert.ok(gzipped("embed.html", "embed.js") <= playground);
});

test("paths with spaces come through a shell whole", () => {
  const paths = ["C:\\Users\\Ann Lee\\My (new) puzzles", "D:\\Q & A\\"];
  const echo = [process.execPath, "--print", "JSON.stringify(process.argv.slice(1))"];
  assert.deepEqual(JSON.parse(execSync(commandLine([...echo, ...paths])).toString()), paths);
});
