// The user's own solvers are never lost. Each store object stands for one tab.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { asksBeforeLeaving, site } from "./site.js";

const { ProgramStore, Versions, myPrograms } = site;

const RECORD_1 = `{"version":1,"id":"p1","stamp":"s1","time":1798675200000,"deleted":false,"puzzle":"raging","code":"const solve = () => 7;","size":"8x6","lastThree":true,"fewest":false,"failed":["1 1\\n"]}`;

async function storedCodes() {
  await myPrograms.flush();
  const tab = new ProgramStore("tab");
  await tab.refresh();
  return tab.all.map(({ code }) => code).sort();
}

beforeEach(async () => {
  await myPrograms.flush();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  await myPrograms.refresh();
});

test("a record of version 1 opens whole, and other records are left alone", async () => {
  localStorage.setItem("gridproof/program/p1", RECORD_1);
  localStorage.setItem("gridproof/program/p2", RECORD_1.replace('"version":1', '"version":2'));
  localStorage.setItem("gridproof/program/p3", "{");
  await myPrograms.refresh();
  assert.deepEqual(
    myPrograms.all.map((it) => ({ version: 1, ...it })),
    [JSON.parse(RECORD_1)],
  );
  assert.equal(Object.keys(localStorage).length, 3);
});

test("the last keystroke is stored before the page is gone", () => {
  new Versions("map", "starter").change({ code: "typed" });
  assert.equal(asksBeforeLeaving(), false);
  assert.match(Object.values(localStorage).join(), /"code":"typed"/);
});

test("when two tabs change one program, both versions are kept", async () => {
  localStorage.setItem("gridproof/program/p1", RECORD_1);
  const tabs = [new ProgramStore("one"), new ProgramStore("two")];
  await Promise.all(tabs.map((it) => it.refresh()));
  for (const [at, tab] of tabs.entries()) {
    tab.save(Object.assign(tab.find("p1"), { code: `tab ${at}` }));
    await tab.flush();
  }
  await tabs[1].flush();
  assert.deepEqual(await storedCodes(), ["tab 0", "tab 1"]);
});

test("going back to the starter and deleting can both be undone", async () => {
  const versions = new Versions("map", "starter");
  versions.change({ code: "mine" });
  versions.reset();
  assert.equal(versions.current.code, "starter");
  assert.deepEqual(await storedCodes(), ["mine", "starter"]);
  versions.note.undo();
  assert.deepEqual([versions.current.code, await storedCodes()], ["mine", ["mine"]]);
  versions.reset();
  versions.choose(versions.all.find(({ code }) => code === "mine"));
  versions.delete();
  assert.deepEqual([versions.current.code, await storedCodes()], ["starter", ["starter"]]);
  versions.note.undo();
  assert.deepEqual([versions.current.code, await storedCodes()], ["mine", ["mine", "starter"]]);
});

test("a backup adds the versions that are missing, once", async () => {
  const versions = new Versions("map", "starter");
  versions.change({ code: "old" });
  const [entry] = await myPrograms.export();
  versions.change({ code: "new" });
  assert.deepEqual([myPrograms.import(entry), myPrograms.import(entry)], [true, false]);
  assert.deepEqual([versions.current.code, await storedCodes()], ["new", ["new", "old"]]);
  assert.throws(() => myPrograms.import({ puzzle: "map" }));
});
