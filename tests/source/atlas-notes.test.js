// What the board browser says of real maps is true of the atlas.

import assert from "node:assert/strict";
import { test } from "node:test";
import { neighbors } from "topojson-client";
import { read } from "./files.js";

/** The borders of a topology's layer, each as "A–B". */
function bordersOf({ geometries }) {
  const name = (country) => geometries[country].properties.name;
  const pairs = neighbors(geometries).flatMap((others, a) =>
    others.filter((b) => a < b).map((b) => [name(a), name(b)].sort().join("–")),
  );
  return pairs.sort();
}

const bordersIn = (id) => bordersOf(JSON.parse(read(`atlas/${id}.json`)).objects.countries);

const among = (borders, names) =>
  borders.filter((pair) => pair.split("–").every((name) => names.includes(name)));

test("Luxembourg and its three neighbors all border each other", () => {
  const four = ["Luxembourg", "Belgium", "France", "Germany"];
  assert.equal(among(bordersIn("europe"), four).length, 6);
});

test("Brazil borders all of South America but Chile and Ecuador", () => {
  const borders = bordersIn("south-america");
  const countriesIn = (pairs) => [...new Set(pairs.flatMap((pair) => pair.split("–")))];
  const byBrazil = countriesIn(borders.filter((pair) => pair.includes("Brazil")));
  const others = countriesIn(borders).filter((name) => !byBrazil.includes(name));
  assert.deepEqual(others.sort(), ["Chile", "Ecuador"]);
});

test("the United States has the Census Bureau's borders, and no others", () => {
  const census = JSON.parse(read("node_modules/us-atlas/states-10m.json")).objects.states;
  const expected = bordersOf(census).filter((pair) => !pair.includes("Columbia"));
  assert.deepEqual(bordersIn("united-states"), expected);
});

test("the United States has no border across Four Corners", () => {
  const corners = ["Arizona", "Colorado", "New Mexico", "Utah"];
  assert.deepEqual(among(bordersIn("united-states"), corners), [
    "Arizona–New Mexico",
    "Arizona–Utah",
    "Colorado–New Mexico",
    "Colorado–Utah",
  ]);
});
