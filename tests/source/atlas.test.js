import assert from "node:assert/strict";
import { createHash } from "node:crypto";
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

// Links name these files forever, and count on the order of their polygons. Never change or remove
// a line here: a changed map needs a new id, and the old file stays.
const SHA_256_STARTS = {
  africa: "4f363cbab385e200",
  argentina: "64d60daf3d7f1e06",
  asia: "57074afe0f67da8c",
  australia: "df403f888ec1d076",
  austria: "135cd20af3bb2fea",
  brazil: "10fd52fd842b193c",
  canada: "a012ac0849ba9f8b",
  china: "e10a54ad0bb8d699",
  colombia: "be00dabf004b1b1c",
  egypt: "f26fe286e6ffa33a",
  europe: "c5611e91fdf33778",
  france: "1b843a376a33dc08",
  germany: "c22d97a3b2de866a",
  india: "5d8ffe99f7c44fce",
  italy: "1565d513e057a375",
  japan: "a17298e0002acacf",
  mexico: "34cb17ae83979524",
  "new-zealand": "4f9aa7ef0a3fc76f",
  nigeria: "cd07d3c719705489",
  "north-america": "6b603b6a2fab3f1e",
  oceania: "733331e72edfbb94",
  poland: "83dd52e330708ce7",
  "saudi-arabia": "b2903e1a534b7e92",
  "south-africa": "e187b6e8aa23113c",
  "south-america": "66b80fcd5b51db78",
  spain: "939df796348c45d9",
  switzerland: "b6d0e57d02120f65",
  "united-states": "ad875e0d0710dca4",
  world: "79cafdd6e501f4c9",
};

test("no published map has changed", () => {
  const hashOf = (id) =>
    createHash("sha256")
      .update(read(`atlas/${id}.json`))
      .digest("hex");
  const starts = index.map(({ id }) => [id, hashOf(id).slice(0, 16)]);
  assert.deepEqual(Object.fromEntries(starts), SHA_256_STARTS);
});
