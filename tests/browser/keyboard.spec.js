import { ACCENT, expect, test } from "./support.js";

const spoken = (board) => board.element.locator("[aria-live=polite]");

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Tabs to a control, as someone without a pointer must. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 120; presses++) {
    if (await control.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches the control.");
}

async function use(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("rooks are placed by keys, and the cursor is spoken", async ({ playground, page }) => {
  const board = await playground("friendly", "...\n...\n...\n");
  await tabTo(page, board.canvas);
  await expect(spoken(board)).toContainText("Column 1, row 1: empty.");
  expect(await board.count(ACCENT)).toBeGreaterThan(500);
  await press(page, "Enter End ArrowDown Space");
  await expect(spoken(board)).toContainText("Column 3, row 2: rook, color 2.");
  await expect(spoken(board)).toContainText("2 colors at most");
  await press(page, "ArrowUp");
  await expect(spoken(board)).toHaveText(
    "Column 3, row 1: empty. It sees 1 rook in its row and 1 in its column.",
  );
  await press(page, "Control+z");
  expect(await board.rows()).toBe("R.. ... ...");
});

test("a map is painted by keys with every tool", async ({ playground, page }) => {
  const board = await playground("map", "....\n....\n....\n");
  await tabTo(page, board.canvas);
  await page.keyboard.down("Shift");
  await press(page, "ArrowRight ArrowRight ArrowRight");
  await page.keyboard.up("Shift");
  await use(page, board.button("Paint"));
  await use(page, board.button("Rectangle"));
  await tabTo(page, board.canvas);
  await press(page, "b ArrowDown Enter ArrowDown ArrowLeft Enter");
  await use(page, board.button("Bucket"));
  await tabTo(page, board.canvas);
  await press(page, "c Home Enter");
  expect(await board.rows()).toBe("AAAA CCBB CCBB");
  await press(page, "]");
  await expect(spoken(board)).toHaveText(
    /^Column 3, row 2: B, color \d\. Neighbors: A with color \d and C with color \d\.$/,
  );
  await press(page, "Control+z Control+z");
  expect(await board.rows()).toBe("AAAA .... ....");
});

test("the million-wide board is reached by jumps and by typing a square", async ({
  playground,
  page,
}) => {
  const board = await playground("raging", "700000 20\n5 900000\n");
  await tabTo(page, board.canvas);
  await press(page, "] ]");
  await expect(spoken(board)).toContainText("Column 5, row 900000: rook.");
  await press(page, "[ Enter");
  await expect(board.fact("Rooks")).toHaveText("1");
  await press(page, "/");
  await page.keyboard.type("2 2\n");
  await expect(spoken(board)).toContainText("Column 2, row 2: extra rook.");
  await press(page, "ArrowRight");
  await expect(spoken(board)).toContainText("Column 3, row 2: empty, safe.");
});

test("Why, Steps and Try it need no pointer", async ({ playground, page }) => {
  const board = await playground("friendly", "RR.\n..R\n");
  await use(page, board.button("Why?"));
  await tabTo(page, board.canvas);
  await press(page, "Enter ] Enter");
  await expect(spoken(board)).toContainText("see each other, so they must match");

  await use(page, board.button("Steps"));
  await tabTo(page, board.canvas);
  await press(page, ".");
  await expect(spoken(board)).toContainText("group 2 joins group 1");

  await use(page, board.button("Try it"));
  await tabTo(page, board.canvas);
  await press(page, "Enter [ Enter [ 2 Enter");
  await expect(spoken(board)).toContainText("The best possible: 2 colors");
});

test("nothing is spoken during a stroke, and the answer once after it", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly", "....\n....\n....\n....\n");
  await spoken(board).evaluate((region) => {
    window.heard = [];
    const listen = new MutationObserver(() => window.heard.push(region.textContent));
    listen.observe(region, { subtree: true, childList: true, characterData: true });
  });
  await board.hold([1, 1], [2, 2], [3, 3], [4, 4]);
  await expect(board.answer).toHaveText(/^4 colors/);
  await expect(board.answer).toHaveAttribute("aria-live", "off");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await page.mouse.up();
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([expect.stringMatching(/^4 colors/)]);
});

test("? lists the keys, and Escape hands the focus back", async ({ playground, page }) => {
  const board = await playground("map");
  await tabTo(page, board.canvas);
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText(
    "Jump to the next rook or country",
  );
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(board.canvas).toBeFocused();
});

test("an example is chosen by keys", async ({ playground, page }) => {
  const board = await playground("friendly");
  await use(page, page.getByRole("button", { name: "Boards" }));
  await press(page, "ArrowDown ArrowDown ArrowDown Enter");
  await expect.poll(() => board.rows()).toBe("RRRRRRRRRRRRRRR");
  await expect(page.getByRole("button", { name: "Boards" })).toBeFocused();
});

test("Undo works on a Russian layout, and follows the letter on a German one", async ({
  playground,
}) => {
  const board = await playground("friendly", "..\n..\n");
  await board.click(1, 1);
  const withCtrl = (key, code) =>
    board.canvas.dispatchEvent("keydown", {
      key,
      code,
      ctrlKey: true,
      bubbles: true,
      composed: true,
    });
  await withCtrl("я", "KeyZ");
  expect(await board.rows()).toBe(".. ..");
  await withCtrl("y", "KeyZ");
  expect(await board.rows()).toBe("R. ..");
});

test("a Mac is told to press its own key", async ({ playground, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "platform", { value: "MacIntel" }),
  );
  await (await playground("map")).more("Keys…");
  await expect(page.getByRole("dialog")).toContainText("⌘ + Z");
  await expect(page.getByRole("dialog")).not.toContainText("Ctrl");
});

test("a rectangle dragged with Shift ends when Shift goes up", async ({ playground, page }) => {
  const board = await playground("map", "....\n....\n....\n");
  await board.paintWith("Rectangle");
  await board.canvas.focus();
  await page.keyboard.down("Shift");
  await press(page, "ArrowRight ArrowDown");
  await page.keyboard.up("Shift");
  await press(page, "ArrowRight ArrowDown");
  expect(await board.rows()).toBe("AA.. AA.. ....");
});
