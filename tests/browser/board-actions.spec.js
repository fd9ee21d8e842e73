import { downloaded, expect, test } from "./support.js";

function send(page, type, { text, file }) {
  return page.evaluate(
    ({ type, text, file }) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      if (file) data.items.add(new File([file], "rooks.csv"));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    { type, text, file },
  );
}

for (const [puzzle, text, resized, cleared] of [
  ["friendly", "R.R\n.R.\n", "R. .R ..", ".. .. .."],
  ["raging", "R.R\n.R.\n", "R. .R ..", ".. .. .."],
  ["map", "AAB\nCCB\n", "AA CC ..", ".. .. .."],
]) {
  test(`${puzzle}: resize, clear, random, text, save and reload`, async ({ playground, page }) => {
    const board = await playground(puzzle, text);
    expect((await downloaded(page, () => board.more("Save as text"))).bytes.toString()).toBe(text);

    await board.more("Resize…");
    await page.getByLabel("Columns", { exact: true }).fill("2");
    await page.getByLabel("Rows", { exact: true }).fill("3");
    await board.button("Resize").click();
    expect(await board.rows()).toBe(resized);
    await board.button("Clear").click();
    expect(await board.rows()).toBe(cleared);

    await board.more("Edit as text…");
    await page.getByRole("textbox", { name: "The board as text" }).fill("........\n".repeat(8));
    await board.button("Apply").click();
    await board.button("Random").click();
    const first = await board.value();
    await board.more("Random by number or seed…");
    const seed = await page.getByLabel("Seed").inputValue();
    await board.button("Cancel").click();
    await board.button("Random").click();
    expect(await board.value()).not.toBe(first);
    await board.more("Random by number or seed…");
    await page.getByLabel("Seed").fill(seed);
    await board.button("Make it").click();
    expect(await board.value()).toBe(first);

    const result = await board.result();
    await page.reload();
    await expect.poll(() => board.result()).toEqual(result);
    expect(await board.value()).toBe(first);
  });
}

test("each puzzle keeps its own board and history", async ({ playground, page }) => {
  const board = await playground("friendly", "R.\n.R\n");
  await page.getByRole("link", { name: "Map coloring" }).click();
  await expect(board.answer).toContainText("countries");
  await page.goBack();
  await expect(board.answer).toHaveText(/^2 colors/);
  await board.button("Undo").click();
  await expect(board.answer).toHaveText(/^4 colors at most/);
});

test("boards come in by drop and by paste", async ({ playground, page }) => {
  const board = await playground("friendly");
  await send(page, "drop", { file: "\ufeffrow,col\r\n1,3\r\n2,2\r\n" });
  await expect.poll(() => board.value()).toMatch(/\n3 1\n2 2\n$/);
  // A spreadsheet copies both the cells and a picture of them.
  await send(page, "paste", { text: "R\t\t\n\t\tr\n", file: "a picture" });
  await expect.poll(() => board.rows()).toBe("R.. ..R");
});

for (const [puzzle, content, message] of [
  ["raging", "1 2\n0 5\n", /Line 2.*positions count from 1/],
  ["raging", "1 2\n3 4 5\n", /Line 2/],
  ["friendly", "R..\nR.\n...\n", /Line 2/],
  ["map", Buffer.from("AB\nÉÉ\n", "latin1"), /save it as UTF-8/i],
  ["map", "%PDF-1.7\n", /PDF/],
  ["raging", `${"1 1\n".repeat(200_000)}1.5 2\n`, /Line 200,?001.*1\.5/],
]) {
  test(`${puzzle}: bad input gets ${message} and changes nothing (${content.length} bytes)`, async ({
    playground,
  }) => {
    const board = await playground(puzzle);
    const before = await board.value();
    await board.pick(content, "mine.txt");
    await expect(board.problem).toContainText(message);
    await expect(board.problem).toContainText("mine.txt");
    expect(await board.value()).toBe(before);
    await expect(board.undo).toBeDisabled();
  });
}

test("text that can't be read stays in the dialog", async ({ playground, page }) => {
  const board = await playground("map");
  await board.more("Edit as text…");
  const field = page.getByRole("textbox", { name: "The board as text" });
  await field.fill("AAB\nAAB\nAB");
  await board.button("Apply").click();
  await expect(page.getByRole("dialog")).toContainText("Line 3");
  await expect(field).toHaveValue("AAB\nAAB\nAB");
});

test("a size past the limit is refused by name", async ({ playground, page }) => {
  const board = await playground("map");
  await board.more("Resize…");
  await page.getByLabel("Columns", { exact: true }).fill("4097");
  await board.button("Resize").click();
  await expect(page.getByRole("dialog")).toContainText("at most 4,096");
});

test("Match case keeps two spellings apart", async ({ playground, page }) => {
  const board = await playground("map", "aA\n");
  await expect(board.element).toContainText("Match case");
  expect((await board.result()).countries).toBe(1);
  await board.openMore();
  await page.getByLabel("Match case").check();
  await expect(board.answer).toHaveText(/^2 colors/);
});
