// The arithmetic and the addresses of the page Experiments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "./site.js";

const { addressOf, asCsv, countsOf, expectedEmptyRows, firstPlan, planAt, Tally } = site;

test("version 1 of the address gives its plan, and a damaged one gives none", () => {
  const address = "#1/colors/24/200/7/torus";
  const plan = { question: "colors", side: 24, boards: 200, seed: 7, wraps: true };
  assert.deepEqual(
    [planAt(address), planAt(`${address}).`), addressOf(plan)],
    [plan, plan, address],
  );
  for (const bad of [
    "#2/colors/24/200/7/flat",
    "#1/groups/24/200/7/torus",
    "#1/colors/129/200/7/flat",
    "#1/colors/24/0/7/flat",
    "#1/constructor/24/200/7/flat",
    "#1/colors/24/20",
  ])
    assert.equal(planAt(bad), undefined, bad);
});

test("the expected empty rows are those of all placements", () => {
  // Of the 36 pairs of squares on a 3×3 board, 9 share a row and leave two empty; the others leave one.
  assert.ok(Math.abs(expectedEmptyRows(3, 2) - (9 * 2 + 27) / 36) < 1e-12);
  assert.equal(expectedEmptyRows(3, 7), 0);
  assert.equal(Math.round(expectedEmptyRows(1e6, 10_000)), 990_050);
});

test("the counts fit the board, and reach 10,000 on the largest", () => {
  const last = (side) => countsOf({ ...firstPlan("extra"), side }).at(-1);
  assert.deepEqual([3, 60, 1e6].map(last), [9, 300, 10_000]);
});

test("a tally keeps unproven boards apart, whichever batch comes first", () => {
  const tally = new Tally(9);
  tally.add(13, [4, -1]);
  tally.add(10, [5, 4, 5]);
  assert.deepEqual([tally.boards, tally.unproven, tally.mean], [5, 1, 4.5]);
  assert.equal(asCsv([tally]), "n,answer,boards,seed\n9,4,2,11\n9,5,2,10\n9,unproven,1,14\n");
});
