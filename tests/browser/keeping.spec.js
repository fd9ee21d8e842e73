// Whatever takes away more than the user can see says so, and keeps what it took.

import { boardIn } from "./hosting.js";
import { expectBoards, expectRows, openMyBoards, paste } from "./my-boards.js";
import { chooseExample, downloaded, expect, started, test } from "./support.js";

/** A board named Mine, with two strokes in its history. */
async function mine(playground, page) {
  const board = await playground("friendly", "...\n...\n");
  await board.click(1, 1);
  await board.click(3, 2);
  const boards = await openMyBoards(page);
  await boards.press("Rename", "board.txt");
  await page.keyboard.type("Mine\n");
  await expect(boards.names).toHaveText(["Mine"]);
  await boards.press("Close");
  return board;
}

async function secondTab(context, site) {
  const other = await context.newPage();
  await other.goto(site.url);
  await started(other);
  return other;
}

async function showDeleted(boards) {
  await boards.dialog.getByText(/^Deleted \(/).click();
}

const UNDOS = {
  "a held Ctrl+Z": async ({ page }) => {
    await page.keyboard.down("Control");
    // The first hold ends where the later board began.
    for (let hold = 0; hold < 3; hold++) {
      for (let repeat = 0; repeat < 15; repeat++) await page.keyboard.down("z");
      await page.keyboard.up("z");
    }
    await page.keyboard.up("Control");
  },
  "a run of clicks on Undo": async (board) => {
    for (let click = 0; click < 8; click++) await board.button("Undo").click({ force: true });
  },
};

for (const [name, undo] of Object.entries(UNDOS)) {
  test(`${name} stops at the earlier board`, async ({ playground, page }) => {
    const board = await mine(playground, page);
    await chooseExample(page, "A chain");
    await expect.poll(() => board.rows()).not.toBe("R.. ..R");
    for (const x of [1, 2, 3]) await board.click(x, 1);
    await undo(board);
    await expect(board.element.locator(".message", { hasText: "Undo stops here" })).toBeVisible();
    expect(await board.rows()).toBe("R.. ..R");
    await page.reload();
    await expectRows(board, "Mine", "R.. ..R");
  });
}

test("a held Ctrl+Z in Try it takes back the marks, and spares the drawing", async ({
  playground,
  page,
}) => {
  const board = await mine(playground, page);
  await board.button("Try it").click();
  await board.click(1, 1);
  await page.keyboard.down("Control");
  for (let repeat = 0; repeat < 15; repeat++) await page.keyboard.down("z");
  expect(await board.element.evaluate((it) => it.attempt.marks)).toEqual([]);
  expect(await board.rows()).toBe("R.. ..R");
});

test("the earlier board's own changes can be taken back on purpose", async ({
  playground,
  page,
}) => {
  const board = await mine(playground, page);
  await board.button("Clear").click();
  await board.button("Undo").click();
  await board.button("Take back its last change").press("Enter");
  await expect(board.canvas).toBeFocused();
  expect(await board.rows()).toBe("R.. ...");
  await board.button("Undo").click();
  expect(await board.rows()).toBe("... ...");
});

test("a resize that cuts leaves the whole board in My boards", async ({ playground, page }) => {
  const board = await mine(playground, page);
  await board.more("Resize…");
  await page.getByLabel("Columns", { exact: true }).fill("2");
  await board.button("Resize").click();
  await expect(board.element).toContainText("The new size cut off one rook.");
  await expect(board.element).toContainText("“Mine” stays whole in My boards.");
  await expectBoards(page, ["Mine 2", "Mine"]);
  await page.reload();
  await expect.poll(() => board.rows()).toBe("R. ..");
  await expectRows(board, "Mine", "R.. ..R");
});

test("marks outlast an empty answer, an edit and an edit of the text", async ({ playground }) => {
  const board = await playground("map", "AB.\nAB.\n");
  const marks = () => board.element.evaluate((element) => element.attempt?.marks);
  await board.button("Try it").click();
  await board.click(1, 1);
  await board.button("Check my answer").click();
  await board.button("Check").click();
  await expect(board.element.getByRole("dialog")).toContainText("This answer is empty");
  await board.button("Cancel").click();
  await board.button("Edit").click();
  await board.click(3, 1);
  await board.more("Edit as text…");
  await board.element.getByRole("textbox", { name: "The board as text" }).press("Control+End");
  await board.page.keyboard.type("DDD");
  await board.button("Apply").click();
  await expect.poll(() => board.rows()).toBe("ABC AB. DDD");
  expect(await marks()).toEqual({ A: 0 });
});

test("Delete for good spares a board that another tab has put back", async ({
  playground,
  page,
  context,
  site,
}) => {
  const board = await mine(playground, page);
  const boards = await openMyBoards(page);
  await boards.press("Duplicate", "Mine");
  for (const name of ["Mine (copy)", "Mine"]) await boards.press("Delete", name);
  await expect(boards.names).toHaveCount(0);
  await showDeleted(boards);
  await boards.press("Empty…");

  const others = await openMyBoards(await secondTab(context, site));
  await showDeleted(others);
  await others.dialog.getByRole("button", { name: "Put back" }).last().click();
  await expect(others.names).toHaveText(["Mine"]);

  await boards.press("Delete for good");
  await expect(boards.dialog).toContainText("so not deleted: “Mine”.");
  await expect(boards.dialog.locator(":focus")).toHaveCount(1);
  await expect(boards.dialog.getByText(/^Deleted \(/)).toHaveCount(0);
  await page.reload();
  await expectRows(board, "Mine", "R.. ..R");
});

for (const isErased of [false, true]) {
  test(`a board that another tab has ${isErased ? "erased" : "deleted"} says so when a change brings it back`, async ({
    playground,
    page,
    context,
    site,
  }) => {
    const board = await mine(playground, page);
    const others = await openMyBoards(await secondTab(context, site));
    await others.press("Delete", "Mine");
    await expect(others.dialog).toContainText("comes back if you change it");
    if (isErased) {
      await showDeleted(others);
      await others.press("Empty…");
      await others.press("Delete for good");
      await expect(others.dialog.getByText(/^Deleted \(/)).toHaveCount(0);
    }
    await board.click(2, 1);
    await expect(page.locator("#notice")).toContainText("“Mine” had been deleted.");
    await page.locator("#notice").getByRole("button").press("Enter");
    await expect(board.canvas).toBeFocused();
    await board.click(2, 2);
    await expectBoards(page, ["Mine"]);
    await expect(page.locator("#notice")).toBeEmpty();
  });
}

test("going back to a deleted board leaves it deleted", async ({ playground, page }) => {
  const board = await mine(playground, page);
  await board.button("Clear").click();
  await expectRows(board, "Mine", "R.. ..R");
  const boards = await openMyBoards(page);
  await boards.press("Delete", "Mine");
  await expect(boards.names).toHaveCount(0);
  await boards.press("Close");
  for (const rows of ["... ...", "R.. ..R"]) {
    await board.button("Undo").click();
    expect(await board.rows()).toBe(rows);
  }
  await expectBoards(page, []);
});

test("a backup says which of its boards are older or newer than those here", async ({
  playground,
  page,
}) => {
  const board = await mine(playground, page);
  let boards = await openMyBoards(page);
  const file = JSON.parse((await downloaded(page, () => boards.press("Download all"))).bytes);
  await boards.press("Rename", "Mine");
  await page.keyboard.type("Renamed\n");
  await boards.press("Close");
  await board.click(2, 1);

  boards = await openMyBoards(page);
  const restore = (content) =>
    boards.dialog.locator("input[type=file]").setInputFiles({
      name: "boards.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ ...file, ...content })),
    });
  await restore();
  await expect(boards.dialog).toContainText(/Older than what you have here.*“Mine \(\w+ \d+, /);
  await expect(boards.names).toHaveText(["Renamed", /^Mine \(/]);

  // Earlier files know a board only by its name.
  const { id: _, ...entry } = { ...file.boards[0], name: "Renamed" };
  await restore({ boards: [{ ...entry, stamp: "a", time: Date.UTC(2020, 5, 5) }] });
  await expect(boards.dialog).toContainText(/Older than .*“Renamed \(Jun \d, 2020/);
  await restore({ boards: [{ ...entry, stamp: "b", time: Date.UTC(2999, 5, 5) }] });
  await expect(boards.dialog).toContainText(/Newer than .*“Renamed \(Jun \d, 2999/);

  const tasks = [{ puzzle: "map", board: "AB\n", mode: "try", goal: "", prompt: "" }];
  const quiz = (time) => ({ stamp: `${time}`, time, name: "Quiz", lang: "en", tasks, handIns: [] });
  await restore({ boards: [], activities: [quiz(2000)] });
  await expect(boards.dialog.getByRole("status")).toHaveText("Brought back one activity.");
  await restore({ boards: [], activities: [quiz(1000)] });
  await expect(boards.dialog).toContainText(/Older than .*“Quiz”/);
});

test("no key and no paste changes a board behind a dialog, or in Why? or Steps", async ({
  playground,
  page,
}) => {
  const board = await mine(playground, page);
  const dialogs = [() => openMyBoards(page), () => board.more("Resize…")];
  for (const open of dialogs) {
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.locator(":focus").last().blur();
    await page.keyboard.press("Control+z");
    await paste(page, "RR\nRR");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await board.rows()).toBe("R.. ..R");
  }
  for (const mode of ["Why?", "Steps"]) {
    await board.button(mode).click();
    await page.keyboard.press("Control+z");
    expect(await board.rows()).toBe("R.. ..R");
  }
  await board.button("Edit").click();
  await page.keyboard.press("Control+z");
  expect(await board.rows()).toBe("R.. ...");
});

test("the focus has a place to go when its button goes away", async ({ playground, page }) => {
  const board = await playground("map", "ABA\n");
  await board.button("Make each piece a country").press("Enter");
  await expect(board.canvas).toBeFocused();

  const boards = await openMyBoards(page);
  const open = boards.item("board.txt").getByRole("button", { name: "Open" });
  await boards.press("Delete", "board.txt");
  await boards.press("Undo");
  await expect(open).toBeFocused();
  await boards.press("Delete", "board.txt");
  await showDeleted(boards);
  await boards.press("Empty…");
  await boards.press("Keep");
  await expect(boards.dialog.locator(":focus")).toHaveCount(1);
  await boards.press("Put back");
  await expect(open).toBeFocused();
});

test("Random gives other boards after a reload", async ({ playground, page }) => {
  await playground("map");
  const visits = [];
  for (let visit = 0; visit < 2; visit++) {
    const [board, values] = [boardIn(page), []];
    for (let press = 0; press < 2; press++) {
      await board.button("Random").click();
      values.push(await board.value());
    }
    visits.push(values);
    await page.reload();
    await started(page);
  }
  expect(visits[1]).not.toEqual(visits[0]);
});
