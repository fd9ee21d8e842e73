// Edits that must cost what they change: in the answer, in storage and on the canvas.

import { expect, test } from "./support.js";

/** Large enough for the worker, and for its snapshot to be shared. `A` is in two pieces. */
const LARGE_MAP = `ABA${".".repeat(297)}\n`.repeat(300);

function sharedSnapshots(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open("gridproof"))).target.result;
    const keys = await done(database.transaction("boards").objectStore("boards").getAllKeys());
    return keys.target.result.filter((key) => key[0] === "shared").map((key) => key[1]);
  });
}

async function foundCountry(board, steps) {
  for (const key of [...steps, "Enter"]) await board.canvas.press(key);
}

test("edits of a large map need no worker and no new snapshot, and survive a reload", async ({
  playground,
  page,
}) => {
  const board = await playground("map", LARGE_MAP);
  await expect(board.fact("Countries")).toHaveText("2");
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(1);
  const [snapshots, before] = [await sharedSnapshots(page), await board.value()];
  await board.element.evaluate((element) => {
    window.early = element.result;
    window.Worker = class {
      postMessage() {}
      terminate() {}
    };
  });
  await foundCountry(board, ["End"]);
  await foundCountry(board, ["PageDown"]);
  await expect(board.fact("Countries")).toHaveText("4");
  expect(await page.evaluate(() => Object.keys(window.early.coloring))).toEqual(["A", "B"]);

  const edited = await board.value();
  expect(edited).not.toBe(before);
  await page.reload();
  await expect(board.fact("Countries")).toHaveText("4");
  expect(await board.value()).toBe(edited);
  expect(await sharedSnapshots(page)).toEqual(snapshots);
});

test("a snapshot that was swept away unheard is written again", async ({ playground, page }) => {
  const board = await playground("map", LARGE_MAP);
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(1);
  await page.evaluate(() => {
    indexedDB.open("gridproof").onsuccess = ({ target }) =>
      target.result
        .transaction("boards", "readwrite")
        .objectStore("boards")
        .delete(IDBKeyRange.bound(["shared"], ["shared", []]));
  });
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(0);
  await foundCountry(board, ["End"]);
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(1);
  await page.reload();
  await expect(board.fact("Countries")).toHaveText("3");
});

test("two tabs that edit one large board both keep their work", async ({
  playground,
  page,
  context,
}) => {
  const board = await playground("map", LARGE_MAP);
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(1);
  const other = await context.newPage();
  await other.goto(page.url());
  const answer = other.getByRole("status").first();
  await expect(answer).toContainText("2 countries");
  await other.getByRole("button", { name: "Make each piece a country" }).click();
  await expect(answer).toContainText("3 countries");

  await foundCountry(board, ["End"]);
  await expect.poll(() => sharedSnapshots(page)).toHaveLength(2);
  await Promise.all([page.reload(), other.reload()]);
  await expect.poll(async () => (await board.result())?.coloring).toHaveProperty("C");
  await expect(answer).toContainText("3 countries");
  expect(await other.locator("grid-proof").evaluate((it) => it.result.coloring)).toHaveProperty(
    "A2",
  );
});

test("a long command shows that it works, and Cancel keeps the board", async ({
  playground,
  page,
}) => {
  const board = await playground("map", LARGE_MAP);
  await expect(board.fact("Countries")).toHaveText("2");
  const before = await board.value();
  // A worker that never answers keeps the job on at any speed.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await board.button("Make each piece a country").click();
  await expect(page.getByRole("progressbar", { name: "Working on the board…" })).toBeVisible();
  await board.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await board.value()).toBe(before);
});

for (const [puzzle, text] of [
  ["map", "Paris,Paris,Rome,.,.\nOslo,Bern,Rome,.,.\nOslo,.,.,.,.\n"],
  ["friendly", "R.R..\n.R...\n....R\n"],
]) {
  test(`painting what has changed gives the whole picture, on ${puzzle}`, async ({
    playground,
  }) => {
    const board = await playground(puzzle, text);
    for (const [x, y] of [
      [4, 1],
      [2, 3],
      [5, 3],
    ])
      await board.click(x, y);
    await board.button("Undo").click();
    await board.painted();
    const differing = await board.canvas.evaluate(async (canvas) => {
      const pixels = () =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const patched = pixels();
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
      await new Promise(requestAnimationFrame);
      // Smoothing differs by a shade where a clip cuts a curve.
      return pixels().filter((value, at) => Math.abs(value - patched[at]) > 48).length;
    });
    expect(differing).toBe(0);
  });
}
