import { COLORS, expect, readCase, test } from "./support.js";

const SEA = ".....\n.....\n.....\n.....\n";

async function expectPixelsToMatchResult(board) {
  const { coloring } = await board.result();
  const rows = (await board.rows()).split(" ");
  for (const [y, row] of rows.entries()) {
    for (const [x, label] of [...row].entries()) {
      if (label !== ".")
        expect(await board.pixel(x + 1, y + 1, [0.2, 0.8])).toBe(COLORS[coloring[label]]);
    }
  }
}

test("each tool paints what it should", async ({ playground, page }) => {
  const board = await playground("map", SEA);
  await board.paintWith("Brush");
  await board.drag([1, 1], [5, 1]);
  expect(await board.rows()).toBe("AAAAA ..... ..... .....");

  await board.paintWith("New country");
  await board.paintWith("Rectangle");
  await board.drag([1, 2], [4, 4], [2, 3]);
  expect(await board.rows()).toBe("AAAAA BB... BB... .....");

  await board.element.getByLabel("Country", { exact: true }).fill("q");
  await board.paintWith("Bucket");
  await board.click(5, 4);
  expect(await board.rows()).toBe("AAAAA BBQQQ BBQQQ QQQQQ");
  await expect(board.answer).toHaveText(/^3 colors are the fewest/);

  await board.paintWith("Pick");
  await board.click(1, 2);
  await board.click(3, 2);
  await page.keyboard.press("z");
  await board.click(5, 4);
  await board.button("Erase").click();
  await board.click(1, 1);
  expect(await board.rows()).toBe(".AAAA BBBQQ BBQQQ QQQQZ");
  await expectPixelsToMatchResult(board);
});

test("the coloring follows during a stroke, which stays in one piece", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "A....\n.....\n.....\n...BB\n");
  await expect(board.answer).toHaveText(/^1 color /);
  await board.hold([1, 1], [4, 3]);
  await expect(board.answer).toHaveText(/^2 colors/);
  await page.mouse.up();
  expect((await board.result()).notices).toEqual([]);
});

test("painting a new country leaves the other colors alone, and undo brings them back", async ({
  playground,
}) => {
  const board = await playground("map", readCase("map/provinces"));
  const before = (await board.result()).coloring;
  await board.paintWith("New country");
  await board.click(1, 7);
  const { AA, ...others } = (await board.result()).coloring;
  expect(AA).toBeLessThan(4);
  expect(others).toEqual(before);
  await board.button("Clear").click();
  await board.button("Undo").click();
  await board.button("Take back its last change").click();
  expect((await board.result()).coloring).toEqual(before);
});

test("every map case is an example, with its answer", async ({ playground }) => {
  const board = await playground("map");
  const cases = {
    "nine-countries": 4,
    island: 4,
    "island-with-caps": 4,
    provinces: 4,
    "odd-wheel": 4,
    "greedy-trap": 2,
    "split-needs-five": 5,
  };
  for (const [id, colors] of Object.entries(cases)) {
    await playground(`map/example/${id}`);
    await expect.poll(() => board.value()).toBe(readCase(`map/${id}`));
    await expect.poll(() => board.result()).toMatchObject({ colors, minimal: true });
  }
});

test("split countries are flagged, and can be taken apart", async ({ playground }) => {
  const board = await playground("map", readCase("map/split-needs-five"));
  await expect(board.answer).toHaveText(/^5 colors .*Four are impossible/);
  expect((await board.result()).status).toBe("impossible");
  await board.button("Make each piece a country").click();
  await expect(board.answer).toHaveText(/^2 colors are the fewest for these 10 countries/);
});

test("a map of 100,000 countries is solved in the background, and again after an edit", async ({
  playground,
}) => {
  const board = await playground("map/example/voronoi");
  await expect(board.answer).toHaveText(/^4 colors are the fewest for these 100,000 countries/);
  for (const color of COLORS) expect(await board.count(color)).toBeGreaterThan(100);
  await board.button("Go to…").click();
  await board.element.getByLabel("Column and row").fill("500 500");
  await board.button("Go").click();
  await board.paintWith("New country");
  await board.canvas.press("Enter");
  await expect(board.answer).toHaveText(/for these 100,001 countries/);
});

test("a name can be composed in the Country field", async ({ playground, page }) => {
  const board = await playground("map", "..\n");
  await board.button("Paint").click();
  const field = board.element.getByLabel("Country", { exact: true });
  await field.focus();
  const input = await page.context().newCDPSession(page);
  for (const text of ["b", "be", "bei"]) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await input.send("Input.imeSetComposition", { text, ...caret });
    await expect(field).toHaveValue(text);
  }
  await input.send("Input.insertText", { text: "北" });
  await expect(field).toHaveValue("北");
  await board.click(1, 1);
  expect(Object.keys((await board.result()).coloring)).toEqual(["北"]);
});

test("a Country field without a name paints nothing", async ({ playground }) => {
  const board = await playground("map", "S.\n");
  await board.button("Paint").click();
  const field = board.element.getByLabel("Country", { exact: true });
  for (const text of ["", "."]) {
    await field.fill("S");
    await field.fill(text);
    await board.click(2, 1);
    await expect(board.problem).toContainText("Type a name in the Country field");
    expect(await board.rows()).toBe("S.");
  }
  await board.paintWith("New country");
  await expect(field).toHaveValue("A");
  await board.click(2, 1);
  expect(await board.rows()).toBe("SA");
});
