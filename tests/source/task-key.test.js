// Hand-ins and stored work are filed under these keys. The values must never be edited.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sample, site } from "./site.js";

const { hashOf, taskKey, unpackHandIn } = site;
const MAP = { puzzle: "map", mode: "try", goal: "", board: "AAB\nCDB\n" };
const GOAL = { puzzle: "friendly", mode: "edit", goal: "colors=2", board: "....\n".repeat(4) };

test("the hash is 32-bit FNV-1a of UTF-8", () => {
  const published = { "": 0x811c9dc5, a: 0xe40c292c, foobar: 0xbf9cf968 };
  for (const [text, hash] of Object.entries(published))
    assert.equal(hashOf(text), hash.toString(36));
  assert.equal(hashOf("Färben 着色"), "1rvksyc");
});

test("a task has a fixed key, whatever its prompt, and whatever the mode of a goal", () => {
  assert.equal(taskKey(MAP, []), "hdgpiv");
  assert.equal(taskKey({ ...MAP, prompt: "Mended" }, []), "hdgpiv");
  assert.equal(taskKey(GOAL, []), "cc63ox");
  assert.equal(taskKey({ ...GOAL, mode: "why" }, []), "cc63ox");
});

test("equal tasks get different keys", () => {
  assert.equal(taskKey(MAP, ["hdgpiv", "hdgpiv+"]), "hdgpiv++");
});

test("the keys in a hand-in of each version follow from the stored activity alone", async () => {
  const { tasks } = JSON.parse(sample("record-1.record")).activity;
  const keys = tasks.map((task) => taskKey(task, []));
  for (const name of ["hand-in-1.code", "hand-in-2.code"])
    assert.deepEqual((await unpackHandIn(sample(name))).tasks, keys);
});
