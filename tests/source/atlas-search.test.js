// The search field of the Atlas dialog.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./files.js";
import { site } from "./site.js";

const maps = site.atlasOf("map");
const placesOn = ({ id }) =>
  JSON.parse(read(`atlas/${id}.json`)).objects.countries.geometries.map(({ properties }) => ({
    en: properties.name,
  }));
const places = Object.fromEntries(maps.map((map) => [map.id, placesOn(map)]));

test("maps are found by name, alias or a place on them, the best first", () => {
  for (const [query, ...expected] of [
    ["u.s.a.", "United States"],
    ["MÉXICO", "Mexico", "North America", "World", "United States"],
    ["kenya", "Africa", "World"],
    ["america", "North America", "United States", "South America", "World"],
    ["Türkiye", "Asia", "World"],
    ["atlantis"],
  ]) {
    const found = site.search(maps, places, query, "en").map(({ map }) => map.names.en);
    assert.deepEqual(found, expected, query);
  }
});
