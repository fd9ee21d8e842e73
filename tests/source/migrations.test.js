// What earlier versions have stored still opens. The samples must never be edited.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sample, site } from "./site.js";

const { SuspendData, WorkStore, unpackHandIn, upgradeBoardRecord } = site;

/** The work in the samples: a map that is colored, and two rooks that meet a goal. */
const WORKS = {
  hdgpiv: { state: '{"marks":[[1,1,0],[3,1,1],[1,2,1],[2,2,2]]}', done: true },
  cc63ox: { board: "R...\n.R..\n....\n....\n", done: true },
};
const BOARDS = { hdgpiv: "AAB\nCDB\n", cc63ox: "....\n".repeat(4) };

test("a board's record of version 1 is listed and named, and a later version is left alone", () => {
  const upgrade = (record) => upgradeBoardRecord(record, (size) => `Board, ${size}`);
  const common = { id: "map/old", puzzle: "map", time: 3, state: "{}" };
  const old = { ...common, version: 1, size: "3×1", untouched: true };
  assert.deepEqual(upgrade(old), { ...common, name: "Board, 3×1", listed: true });
  assert.equal(upgrade({ ...old, name: "mine.txt" }).name, "mine.txt");
  assert.equal(upgrade({ ...common, version: 99 }), undefined);
});

test("a course's student is known by the form of an old id", () => {
  localStorage["gridproof/work/omnzn3/course-1x2y"] = '{"version":1,"name":"Cy","at":0,"time":3}';
  localStorage["gridproof/work/omnzn3/xdvu5"] = '{"version":1,"name":"Ada","at":0,"time":2}';
  const learners = new WorkStore("Coloring maps", "write").learners();
  assert.deepEqual(
    learners.map(({ name, course }) => [name, course]),
    [
      ["Cy", "sent"],
      ["Ada", undefined],
    ],
  );
});

test("a hand-in of each version opens whole", async () => {
  for (const [file, ...names] of [
    ["hand-in-1.code", "Ada"],
    ["hand-in-2.code", "Ada L.", "Ada"],
  ]) {
    const { name, formerNames, works } = await unpackHandIn(sample(file));
    assert.deepEqual([name, ...formerNames], names);
    assert.deepEqual(works, WORKS);
  }
});

test("suspend data of each version opens whole", async () => {
  for (const name of ["suspend-1.data", "suspend-2.data"])
    assert.deepEqual((await new SuspendData(BOARDS).unpack(sample(name))).works, WORKS);
});

test("a board that suspend data of version 1 left out comes from the browser, and nothing else does", async () => {
  const { tasks, works } = await new SuspendData({}).unpack(sample("suspend-1-large.data"));
  assert.equal(site.mayLackMoves(works[tasks[0]]), true);
  const inBrowser = { [tasks[0]]: { board: "AB\n", done: true }, [tasks[1]]: { done: true } };
  assert.deepEqual(site.upgradeSuspendedWorks(works, inBrowser), {
    [tasks[0]]: { board: "AB\n", state: undefined, done: true },
  });
});
