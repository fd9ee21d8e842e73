// Imports between the folders of www/ run one way. Biome looks for circles among single files.

import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn, read } from "./files.js";

/** What each folder may import. `.` is the top of www/: the entries of the script and the package. */
const MAY_IMPORT = {
  messages: [],
  styles: [],
  engine: ["messages"],
  dialog: ["messages"],
  storage: ["engine"],
  content: ["messages"],
  element: ["messages", "styles", "engine", "dialog"],
  activity: ["messages", "styles", "engine", "dialog", "storage", "element"],
  tester: ["messages", "engine"],
  ".": ["messages", "engine", "element", "activity", "tester"],
  site: ["messages", "engine", "dialog", "storage", "element", "activity", "content"],
  playground: ["messages", "engine", "dialog", "storage", "element", "content", "site"],
  "test-page": ["messages", "engine", "dialog", "storage", "element", "tester", "site"],
  experiments: ["messages", "engine", "dialog", "element", "site"],
  classroom: ["messages", "engine", "dialog", "storage", "element", "activity", "content", "site"],
};

const folderOf = (path) => posix.dirname(path).split("/")[1] ?? ".";

function wrongImports(path, code) {
  const allowed = [folderOf(path), ...MAY_IMPORT[folderOf(path)]];
  return [...code.matchAll(/(?:from|import) "(?:bundle:)?(\..*?)"/g)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => target.startsWith("www/") && !allowed.includes(folderOf(target)));
}

test("each folder imports only from those below it", () => {
  assert.equal(wrongImports("www/engine/a.ts", 'import { b } from "../element/b.js"').length, 1);
  for (const path of filesIn("www", ".ts"))
    assert.deepEqual(wrongImports(path, read(path)), [], path);
});
