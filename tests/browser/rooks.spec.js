import { ACCENT, COLORS, expect, INK, readCase, test } from "./support.js";

const EMPTY = "....\n....\n....\n....\n";

test("a newcomer sees a solved example", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByRole("status")).toHaveText(/^4 colors at most/);
  await expect(page.getByRole("link", { name: "Friendly rooks" })).toHaveAttribute(
    "aria-current",
    "page",
  );
});

test("friendly groups merge and part as rooks come and go", async ({ playground }) => {
  const board = await playground("friendly", EMPTY);
  await expect(board.answer).toHaveText(/^0 colors/);
  await board.click(1, 1);
  await board.click(3, 3);
  await expect(board.answer).toHaveText(/^2 colors/);
  expect([await board.pixel(1, 1), await board.pixel(3, 3)]).toEqual([COLORS[0], COLORS[1]]);

  await board.click(3, 1);
  await expect(board.answer).toHaveText(/^1 color /);
  expect(await board.pixel(3, 3)).toBe(COLORS[0]);
  await board.click(3, 1);
  await expect(board.answer).toHaveText(/^2 colors/);
});

test("a drag places or removes rooks, as one step", async ({ playground, page }) => {
  const board = await playground("friendly", EMPTY);
  await board.drag([1, 1], [4, 4]);
  expect(await board.rows()).toBe("R... .R.. ..R. ...R");
  await board.drag([2, 2], [3, 3]);
  expect(await board.rows()).toBe("R... .... .... ...R");
  await board.button("Undo").click();
  expect(await board.rows()).toBe("R... .R.. ..R. ...R");
  await page.keyboard.press("Control+z");
  await expect(board.answer).toHaveText(/^0 colors/);
  await board.button("Redo").click();
  await expect(board.answer).toHaveText(/^4 colors/);
});

test("raging rooks tints safe squares and draws the extra rook", async ({ playground }) => {
  const board = await playground("raging", readCase("raging/sample-4x4"));
  await expect(board.answer).toHaveText(/^999,997 extra rooks/);
  await board.button("Fit to rooks (4×4)").click();
  await expect(board.answer).toHaveText(/^1 extra rook /);
  expect((await board.result()).placements).toEqual([{ x: 3, y: 1, length: 1 }]);

  const corner = [0.1, 0.2];
  expect(await board.pixel(1, 3)).toBe(INK);
  expect(await board.pixel(3, 1)).toBe("#ffffff");
  expect(await board.pixel(3, 1, [0.5, 0.58])).toBe(ACCENT);
  expect(await board.pixel(1, 1, corner)).toBe("#ffffff");
  expect(await board.pixel(3, 1, corner)).toBe("#f8dd9a");

  await board.click(3, 1);
  await expect(board.answer).toHaveText(/^0 extra rooks/);
  expect(await board.pixel(3, 1, corner)).toBe("#ffffff");
});

test("every friendly case is an example, with its answer", async ({ playground }) => {
  const board = await playground("friendly");
  for (const [id, colors] of Object.entries({
    "two-groups": 2,
    "one-row": 1,
    empty: 0,
    chain: 1,
    cross: 6,
  })) {
    await playground(`friendly/example/${id}`);
    await expect(board.answer).toHaveText(new RegExp(`^${colors} color`));
    expect(await board.value()).toBe(readCase(`friendly/${id}`));
  }
});
