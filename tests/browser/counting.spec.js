// The number of best answers, and paging through them.

import { readFileSync } from "node:fs";
import { expectMet } from "./drawing.js";
import { expect, projectFile, readCase, test } from "./support.js";

const picture = async (board) => {
  await board.painted();
  return board.canvas.evaluate((canvas) => canvas.toDataURL());
};

test("each best answer gets its turn, and an edit starts over", async ({ embed }) => {
  const board = await embed(
    `<grid-proof puzzle="raging" size="4" goal="solutions=1">${readCase("raging/sample-4x4")}</grid-proof>`,
  );
  await expect(board.fact("Best answers")).toHaveText("7");
  await expect(board.button("Previous answer")).toBeDisabled();
  const seen = [await picture(board)];
  for (let place = 2; place <= 7; place++) {
    await board.button("Next answer").click();
    seen.push(await picture(board));
  }
  expect(new Set(seen).size).toBe(7);
  await expect(board.button("Next answer")).toBeDisabled();
  await board.button("Previous answer").click();
  expect(await picture(board)).toBe(seen[5]);

  await expectMet(board, false);
  await board.click(1, 1);
  await expect(board.fact("Best answers")).toHaveText("1");
  await expect(board.button("Previous answer")).toBeDisabled();
  await expectMet(board, true);
  await board.button("Try it").click();
  await expect(board.fact("Best answers")).toHaveCount(0);
});

test("the worker counts a wide map, and its long number fits a phone", async ({ embed, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const rows = [...Array(12).keys()].map((y) =>
    [...Array(24).keys()].map((x) => `c${y}-${(x + (y % 2)) >> 1}`).join(" "),
  );
  const text = `# given: c0-0 = 0\n${rows.join("\n")}`;
  const worker = page.waitForEvent("worker");
  const board = await embed(`<grid-proof puzzle="map">${text}</grid-proof>`);
  await worker;
  await board
    .fact("Best answers")
    .getByText(/^a number of \d+ digits$/)
    .click();
  const count = await page.evaluate((text) => gridproof.countMap(text).toLocaleString("en"), text);
  await expect(board.fact("Best answers")).toContainText(count);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the functions give a bigint or a formula, and never a guess", async ({ embed, page }) => {
  await embed("");
  const rooks = readFileSync(projectFile("examples/rooks-10000.txt"), "utf8");
  const answers = await page.evaluate(async (rooks) => {
    const { init, countFriendly, countRaging, countMap } = gridproof;
    await init();
    const squares = [...Array(40).keys()].map((y) => [...Array(40).keys()].map((x) => `${x}-${y}`));
    const failure = (text, colors) => {
      try {
        countMap(text, { colors });
      } catch (error) {
        return error.name;
      }
    };
    return [
      countFriendly("R.\n.R"),
      countRaging("1 1", { size: 3 }),
      countRaging(rooks),
      countMap("ABC", { colors: 4 }),
      failure(JSON.stringify(squares), 4),
      failure("ABC", -1),
    ];
  }, rooks);
  expect(answers).toEqual([1n, 16n, "1000000^990036", 36n, "RangeError", "InputError"]);
});
