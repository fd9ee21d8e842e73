// The graph, Kempe chains by hand, and the torus.

import { downloaded, expect, test } from "./support.js";

/** Where a vertex of a graph of rooks is on the page, found by the caption under the pointer. */
async function vertex(board, side, caption) {
  const box = await board.canvas.boundingBox();
  const pointed = board.element.locator(".pointed");
  for (let y = 10; y < box.height; y += 16) {
    for (const part of [0.08, 0.1]) {
      const point = [box.x + box.width * (side === "left" ? part : 1 - part), box.y + y];
      await board.page.mouse.move(...point);
      await board.painted();
      if ((await pointed.textContent()) === caption) return point;
    }
  }
  throw new Error(`No vertex is ${caption}.`);
}

test("a row and then a column add a rook, and a dragged vertex adds none", async ({
  playground,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await playground("friendly", "R.\n..\n");
  await board.button("Graph").click();
  const [row, column] = [
    await vertex(board, "left", "Row 1"),
    await vertex(board, "right", "Column 2"),
  ];
  await page.mouse.click(...row);
  await page.mouse.click(...column);
  expect(await board.rows()).toBe("RR ..");
  await page.mouse.move(...row);
  await page.mouse.down();
  await page.mouse.move(row[0] + 150, row[1] + 150, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(row[0] + 152, row[1] + 150);
  await expect(board.element.locator(".pointed")).toHaveText("Row 1");
  expect(await board.rows()).toBe("RR ..");
});

test("the graph follows its attribute both ways, is spoken, and survives a reload", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "AAB\nCCB\n");
  await board.button("Graph").click();
  await expect(board.element).toHaveAttribute("graph");
  await board.canvas.focus();
  await page.keyboard.press("ArrowRight");
  await expect(board.element.locator("[aria-live=polite]")).toContainText(
    /^B, .*Neighbors: C .* and A /,
  );
  await page.reload();
  await expect(board.button("Graph")).toHaveAttribute("aria-pressed", "true");
  await board.element.evaluate((element) => element.removeAttribute("graph"));
  await expect(board.button("Graph")).toHaveAttribute("aria-pressed", "false");
});

test("Export draws the graph that is on the screen", async ({ playground, page }) => {
  const board = await playground("map", "AAB\nCCB\n");
  const svg = async () => {
    await board.openExport();
    const { bytes } = await downloaded(page, () => board.button("SVG").click());
    await page.keyboard.press("Escape");
    return String(bytes);
  };
  const asBoard = await svg();
  await board.button("Graph").click();
  expect(await svg()).not.toBe(asBoard);
});

test("a chain is chosen and swapped in Edit", async ({ playground }) => {
  const board = await playground("map", "ABC\n");
  const colors = () => Promise.all([1, 2, 3].map((x) => board.pixel(x, 1, [0.2, 0.2])));
  const [first, second] = await colors();
  await board.openMore();
  await board.element.getByLabel("Swap Kempe chains").check();
  await board.page.keyboard.press("Escape");
  await board.click(1, 1);
  await expect(board.element.locator(".selection")).toContainText("A has color 1 already");
  await board.button("Color 2").click();
  await expect(board.element.locator(".selection")).toContainText("A, B and C");
  await board.button("Swap").click();
  await expect.poll(colors).toEqual([second, first, second]);
  await expect(board.element.locator("[aria-live=polite]")).toContainText("Swapped.");
  await board.button("Undo").click();
  await expect.poll(colors).toEqual([first, second, first]);
  expect(await board.rows()).toBe("ABC");
});

test("a switch wraps a map, which a reload keeps", async ({ playground, page }) => {
  const board = await playground("map", "ABC\n");
  await board.openMore();
  await board.element.getByLabel("Wrap the edges").check();
  await expect(board.answer).toContainText("3 colors");
  await page.reload();
  await expect(board.element.getByRole("img", { name: "The map on a doughnut" })).toBeVisible();
  expect(await board.value()).toBe("# wrap\nABC\n");
});

test("the attribute wraps a map, and rooks refuse it", async ({ playground }) => {
  for (const [puzzle, text] of [
    ["map", "ABC\n"],
    ["raging", "R.\n"],
  ]) {
    const board = await playground(puzzle);
    await board.element.evaluate(
      (element, value) => Object.assign(element, { wrap: true, value }),
      text,
    );
    if (puzzle === "map") await expect(board.answer).toContainText("3 colors");
    else await expect(board.problem).toContainText("Only a map on a grid can wrap.");
  }
});

test("Random takes a number of rooks", async ({ playground }) => {
  const board = await playground("raging", "....\n....\n");
  await board.more("Random by number or seed…");
  await board.element.getByLabel("Rooks (optional)").fill("9");
  await board.button("Make it").click();
  await expect(board.element.getByRole("dialog")).toContainText("from 1 to 8");
  await board.element.getByLabel("Rooks (optional)").fill("7");
  await board.button("Make it").click();
  expect((await board.value()).match(/R/g)).toHaveLength(7);
});

test("a small map's count has a row for each box of 1 to 7 colors", async ({ playground }) => {
  const board = await playground("map", "AAB\nCCB\n");
  await board.bestAnswers();
  const triangle = [1, 2, 3, 4, 5, 6, 7].map((k) => String(k * (k - 1) * (k - 2) || 0));
  await expect(board.element.locator(".by-box td:last-child")).toHaveText(triangle);
});
