// A user's board is never lost.

import { boardIn, diagonal, linkTo } from "./hosting.js";
import { expectBoards, expectRows, openMyBoards, paste } from "./my-boards.js";
import { chooseExample, downloaded, expect, started, test } from "./support.js";

const BLANK = linkTo("friendly", { board: "...\n...\n" }).slice(1);

/** A new board with one rook. */
async function draw(playground, x) {
  const board = await playground(BLANK);
  await expect.poll(() => board.rows()).toBe("... ...");
  await board.click(x, 1);
  return board;
}

const REPLACEMENTS = {
  Clear: (board) => board.button("Clear").click(),
  Random: (board) => board.button("Random").click(),
  "a paste": (board) => paste(board.page, "RR\nRR"),
  "an example": (board) => chooseExample(board.page, "A chain"),
  "new text": async (board) => {
    await board.more("Edit as text…");
    await board.element.getByRole("textbox").fill("RR\nRR");
    await board.button("Apply").click();
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`${name} starts another board, and leaves the drawing`, async ({ playground, page }) => {
    const board = await draw(playground, 2);
    await replace(board);
    await expect.poll(() => board.rows()).not.toBe(".R. ...");
    const replacement = await board.rows();
    await page.reload();
    await expect.poll(() => board.rows()).toBe(replacement);
    await expectRows(board, "Shared board", ".R. ...");
  });
}

test("a board stays one board through visits, edits of its text and detours", async ({
  playground,
  page,
  context,
  site,
}) => {
  const board = await playground("friendly");
  for (const x of [1, 2]) {
    await board.button("Clear").click();
    await board.click(x, 1);
  }
  await expectBoards(page, ["Board 2", "Board 1"]);
  for (let y = 2; y <= 4; y++) {
    const visit = await context.newPage();
    await visit.goto(site.url);
    await started(visit);
    await boardIn(visit).click(2, y);
    await chooseExample(visit, "A chain");
    await boardIn(visit).button("Undo").click();
    await expectBoards(visit, ["Board 2", "Board 1"]);
    await visit.close();
  }
  await page.reload();
  await expect(board.fact("Rooks")).toHaveText("4");
  await board.more("Edit as text…");
  await board.element.getByRole("textbox").press("Control+End");
  await page.keyboard.type("R.......");
  await board.button("Apply").click();
  await expect(board.fact("Rooks")).toHaveText("5");
  await expectBoards(page, ["Board 2", "Board 1"]);
});

test("an item shows its board, and can be renamed, duplicated, deleted and put back", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "AB\nCC\n");
  let boards = await openMyBoards(page);
  await expect(boards.item("board.txt")).toContainText(/Map coloring: 3 colors\s+\w+ \d+, \d{4}/);
  await expect(boards.item("board.txt").getByRole("img")).toHaveJSProperty("naturalWidth", 176);
  await boards.press("Rename", "board.txt");
  await page.keyboard.type("<b>Mine</b>\n");
  await boards.press("Duplicate", "<b>Mine</b>");
  await boards.press("Delete", "<b>Mine</b>");
  await expect(boards.names).toHaveText(["<b>Mine</b> (copy)"]);
  await boards.press("Undo");
  await boards.press("Delete", "<b>Mine</b> (copy)");
  await expect(boards.names).toHaveText(["<b>Mine</b>"]);
  await boards.press("Close");
  await board.paintWith("Brush");
  await board.click(2, 1);

  await page.goto("about:blank");
  await playground("raging");
  boards = await openMyBoards(page);
  await boards.dialog.getByText("Deleted (1)").click();
  await boards.press("Put back");
  await expect(boards.names).toHaveText(["<b>Mine</b>", "<b>Mine</b> (copy)"]);
  await boards.press("Open", "<b>Mine</b> (copy)");
  await expect.poll(() => board.rows()).toBe("AB CC");
  await expect(page).toHaveURL(/#map$/);
});

test("all boards go to one file and come back whole, and only once", async ({
  playground,
  page,
  browser,
  site,
}) => {
  await (await playground("friendly")).pick(diagonal(120_000), "large.txt");
  await expect(boardIn(page).answer).toHaveText(/^120,000 colors/);
  const board = await playground("map/example/four-for-four");
  await expect(board.element).toContainText("Draw just four");
  await board.click(1, 1);
  const boards = await openMyBoards(page);
  await expect(boards.item("large.txt")).toContainText("120,000 colors");
  const { bytes } = await downloaded(page, () => boards.press("Download all"));

  const other = await browser.newPage();
  await other.goto(site.url);
  await started(other);
  for (const [content, words] of [
    [bytes.subarray(0, 900), "damaged"],
    [bytes.toString().replace('"version":1', '"version":2'), "newer version"],
    [bytes, "Brought back 2 boards."],
    [bytes, "Already here: 2 boards."],
  ]) {
    await boardIn(other).pick(content, "mine.json");
    await expect(other.getByRole("dialog")).toContainText(words);
    await other.keyboard.press("Escape");
  }
  await other.reload();
  await expectBoards(other, ["Four for four", "large.txt"]);
  await expectRows(boardIn(other), "Four for four", await board.rows());
  await expect(boardIn(other).element).toContainText("Draw just four");
  await other.close();
});

test("two tabs see each other's boards, and a reload keeps each tab's own", async ({
  playground,
  page,
  context,
  site,
}) => {
  const board = await draw(playground, 1);
  const boards = await openMyBoards(page);
  const other = await context.newPage();
  await other.goto(site.url);
  await started(other);
  for (let count = 1; count <= 9; count++) {
    await boardIn(other).pick(diagonal(count), `${count}.txt`);
    await expect(boards.names).toHaveCount(count + 1);
  }
  await page.reload();
  await expect.poll(() => board.rows()).toBe("R.. ...");
});

test("two tabs that edit one board each keep their version", async ({
  playground,
  page,
  context,
  site,
}) => {
  const first = await playground("map", "AB\nAB\n");
  await expectBoards(page, ["board.txt"]);
  const other = await context.newPage();
  await other.goto(`${site.url}#map`);
  const second = boardIn(other);
  await expect.poll(() => second.rows()).toBe("AB AB");
  for (const board of [first, second]) await board.paintWith("Brush");
  await second.click(2, 1);
  await expectBoards(other, ["board.txt"]);
  await first.click(2, 2);
  await expect(page.locator("#notice")).toContainText("kept as “board.txt 2”");
  await Promise.all([page.reload(), other.reload()]);
  await expect.poll(() => first.rows()).toBe("AB AA");
  await expect.poll(() => second.rows()).toBe("AA AB");
  await expectBoards(page, ["board.txt 2", "board.txt"]);
  await expectRows(first, "board.txt", "AA AB");
});

test("looking at examples lists none of them, and pushes out no work", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("map", "AB\nCD\n");
  for (let visit = 0; visit < 3; visit++) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#map/example/island`);
    await expect(page).toHaveURL(/#map$/);
    await board.button("Why?").click();
  }
  await expectBoards(page, ["board.txt"]);
  await expectRows(board, "board.txt", "AB CD");
});

test("the warning stays for as long as saving fails, and nothing is lost meanwhile", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parts) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, parts);
    };
  });
  const warning = page.locator("#storage");
  const board = await draw(playground, 1);
  await expectBoards(page, ["Shared board"]);
  await page.evaluate(() => Object.assign(window, { isFull: true }));
  await board.click(2, 2);
  await expect(warning).toContainText("isn't keeping your work");
  for (const name of ["Map coloring", "Friendly rooks"])
    await page.getByRole("link", { name }).click();
  await board.button("Clear").click();
  await board.click(3, 1);
  await expect(warning).toContainText("isn't keeping your work");
  const boards = await openMyBoards(page);
  const { bytes } = await downloaded(page, () => boards.press("Download all"));
  expect(JSON.parse(bytes).boards.map(({ board }) => board)).toEqual(["..R\n...\n", "R..\n.R.\n"]);

  await page.evaluate(() => Object.assign(window, { isFull: false }));
  await expect(warning).toBeEmpty();
  await page.reload();
  await expectBoards(page, ["Board 1", "Shared board"]);
  await expectRows(board, "Shared board", "R.. .R.");
});

test("with blocked storage the page works, and says that it can't keep the board", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  const board = await playground("friendly", "R.\n..\n");
  await board.click(2, 2);
  await expect(board.answer).toHaveText(/^2 colors/);
  await expect(page.locator("#storage")).toContainText("isn't keeping your work");
  await board.button("Clear").click();
  await expectRows(board, "board.txt", "R. .R");
});

test("the first work asks for persistent storage, and steps leave the address alone", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    navigator.storage.persist = async () => calls.push("persist");
    history.replaceState = () => calls.push("replaceState");
  });
  const board = await playground("map");
  await board.button("Steps").click();
  for (let step = 0; step < 5; step++) await board.button("Forward").click();
  expect(await page.evaluate(() => calls)).toEqual([]);
  await board.button("Edit").click();
  await board.click(1, 1);
  await expect.poll(() => page.evaluate(() => calls)).toEqual(["persist"]);
});

test("pasted words leave a map alone, and a pasted link opens", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("map", "AB\nCC\n");
  for (const words of ["hello", "hello world", "Dear all,\nsee you", "https://example.org/"]) {
    await paste(page, words);
    await expect(board.element).toContainText(`“${words.split("\n")[0]}`);
    expect(await board.rows()).toBe("AB CC");
  }
  await paste(page, "hello");
  await board.button("Open it anyway").click();
  await expect(board.answer).toContainText("4 countries");
  for (const [text, rows] of [
    ["BBCC FAAD", "BBCC FAAD"],
    ["Ohio Ohio\nIowa Utah", "Ohio Ohio Iowa Utah"],
    [`${site.url}${linkTo("raging", { board: "R.\n..\n" })}`, "R. .."],
  ]) {
    await paste(page, text);
    await expect.poll(() => board.rows()).toBe(rows);
  }
});

test("a file of rooks goes to the other rook puzzle in one click", async ({ playground, page }) => {
  const board = await playground("friendly", "1 1\n2 2\n");
  await board.button("Open this board in Raging rooks").click();
  await expect(board.answer).toHaveText(/^999,998 extra rooks/);
  await expect(page).toHaveURL(/#raging$/);
});

test("Back to the bare address shows the first puzzle again", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Map coloring" }).click();
  await expect(boardIn(page).element).toHaveAttribute("puzzle", "map");
  await page.goBack();
  await expect(boardIn(page).element).toHaveAttribute("puzzle", "friendly");
});

test("no other board takes the place of a deleted one, and its edits", async ({
  playground,
  page,
}) => {
  const board = await draw(playground, 1);
  const boards = await openMyBoards(page);
  await boards.press("Duplicate", "Shared board");
  await boards.press("Delete", "Shared board");
  await expect(boards.names).toHaveText(["Shared board (copy)"]);
  await page.reload();
  await started(page);
  await board.click(1, 1);
  await expectRows(board, "Shared board (copy)", "R.. ...");
});

test("two stray numbers don't end a challenge", async ({ playground, page }) => {
  const board = await playground("friendly/example/strangers");
  await expect(board.element).toContainText("Place 5 rooks");
  await paste(page, "3 4");
  await expect(board.button("Open it anyway")).toBeVisible();
  await expect(board.element).toContainText("Place 5 rooks");
});

test("the list gives away no answer once a board is being tried", async ({ playground, page }) => {
  const board = await playground("map", "AB\nCC\n");
  for (const [mode, says] of [
    ["Edit", "3 colors"],
    ["Try it", "being tried"],
    ["Edit", "3 colors"],
  ]) {
    await board.button(mode).click();
    const boards = await openMyBoards(page);
    await expect(boards.item("board.txt")).toContainText(says);
    await boards.press("Close");
  }
});
