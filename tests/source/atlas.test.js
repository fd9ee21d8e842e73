import assert from "node:assert/strict";
import { test } from "node:test";
import { filesIn, read } from "./files.js";

const index = JSON.parse(read("www/content/atlas-index.json"));

test("the atlas's index describes exactly the files in atlas/", () => {
  const paths = index.map(({ id }) => `atlas/${id}.json`);
  assert.deepEqual(filesIn("atlas", ".json").sort(), paths.sort());
  for (const { id, countries, bytes } of index) {
    const text = read(`atlas/${id}.json`);
    assert.equal(Buffer.byteLength(text), bytes, id);
    assert.equal(JSON.parse(text).objects.countries.geometries.length, countries, id);
  }
});
