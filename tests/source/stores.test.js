// The rules that all stores share. Each store object stands for one tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asksBeforeLeaving, site } from "./site.js";

const { ActivityStore, BoardStore, WorkStore, newBoard } = site;
const backupOf = (word) => ({
  snapshot: Uint32Array.of(word),
  edits: new Uint32Array(),
  state: "{}",
});

/** How to add, edit and read back a document of each kind. Its content is one number. */
const KINDS = {
  board: {
    Store: BoardStore,
    add(store, name) {
      const board = newBoard("map", name);
      store.saveBackup(board, backupOf(0));
      return board;
    },
    edit: (store, board, content) => store.saveBackup(board, backupOf(content)),
    read: async (store, board) => [board.name, (await store.read(board)).snapshot[0]],
    copyName: "Mine 2",
  },
  activity: {
    Store: ActivityStore,
    add: (store, name) => store.add({ name, lang: "en", tasks: [0] }),
    edit(store, saved, content) {
      saved.activity.tasks = [content];
      store.save(saved);
    },
    read: (_, { activity }) => [activity.name, activity.tasks[0]],
    copyName: "Mine (copy)",
  },
};

function refuseWrites(context, prototype, method) {
  return context.mock.method(prototype, method, () => {
    throw new DOMException("Full", "QuotaExceededError");
  }).mock;
}

for (const [kind, { Store, add, edit, read, copyName }] of Object.entries(KINDS)) {
  const openTab = async () => {
    const store = new Store("channel");
    await store.refresh();
    return store;
  };
  /** What a new tab finds under the names that start with `name`. */
  const stored = async (name) => {
    const store = await openTab();
    const all = await Promise.all(store.all.map((it) => read(store, it)));
    return Object.fromEntries(all.filter(([other]) => other.startsWith(name)));
  };

  test(`of two tabs that edit one ${kind}, the second makes a copy`, async () => {
    const first = await openTab();
    const { id } = add(first, "Mine");
    await first.flush();
    const second = await openTab();
    const copiedFrom = [];
    second.onCopied = (_, oldId) => copiedFrom.push(oldId);
    edit(first, first.find(id), 1);
    await first.flush();
    edit(second, second.find(id), 2);
    await second.flush();
    await second.flush();
    assert.deepEqual(copiedFrom, [id]);
    assert.deepEqual(await stored("Mine"), { Mine: 1, [copyName]: 2 });
  });

  test(`edits that overtake their writes leave one ${kind}`, async () => {
    const store = await openTab();
    const doc = add(store, "Quick");
    for (const content of [1, 2, 3]) {
      void store.flush();
      edit(store, doc, content);
    }
    await store.flush();
    assert.deepEqual(await stored("Quick"), { Quick: 3 });
    assert.equal(store.all.filter(({ id }) => id === doc.id).length, 1);
  });

  test(`a refused ${kind} stays listed, holds up leaving, and is written later`, async (context) => {
    const store = await openTab();
    const refusal = refuseWrites(context, IDBObjectStore.prototype, "put");
    const doc = add(store, "Refused");
    await store.flush();
    assert.deepEqual(
      [store.failing, store.all.includes(doc), asksBeforeLeaving()],
      [true, true, true],
    );
    refusal.restore();
    await store.announce();
    assert.deepEqual([store.failing, asksBeforeLeaving()], [false, false]);
    assert.deepEqual(await stored("Refused"), { Refused: 0 });
    assert.deepEqual(Object.keys(localStorage), []);
  });
}

test("a tab that has missed another's work on a task merges with it", () => {
  const [first, second] = [1, 2].map(() => new WorkStore("Two tabs", "write"));
  first.saveWork("ada", "task", { board: "solved", done: true }, undefined);
  const merged = { board: "solved", done: true, later: { board: "begun" } };
  assert.deepEqual(second.saveWork("ada", "task", { board: "begun" }, {}), merged);
  assert.deepEqual(first.works("ada"), { task: merged });
});

test("a tab replaces work that it has seen, even by less", () => {
  const store = new WorkStore("One tab", "write");
  const begun = store.saveWork("ada", "task", { board: "begun" }, undefined);
  store.saveWork("ada", "task", {}, begun);
  assert.deepEqual(store.works("ada"), { task: {} });
});

test("refused work stays in its tab, and is written with the next move", (context) => {
  const [store, other] = [1, 2].map(() => new WorkStore("Full", "write"));
  const refusal = refuseWrites(context, Object.getPrototypeOf(localStorage), "setItem");
  store.saveWorks("ada", { a: { hints: 1 } });
  assert.deepEqual(
    [store.failing, store.works("ada"), other.works("ada")],
    [true, { a: { hints: 1 } }, {}],
  );
  refusal.restore();
  store.saveWorks("ada", { b: {} });
  assert.deepEqual([store.failing, other.works("ada")], [false, { a: { hints: 1 }, b: {} }]);
});
