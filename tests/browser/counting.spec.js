// The number of best answers, and paging through them.

import { expectMet } from "./drawing.js";
import { expect, readCase, test } from "./support.js";

const picture = async (board) => {
  await board.painted();
  return board.canvas.evaluate((canvas) => canvas.toDataURL());
};

test("each best answer gets its turn, and an edit starts over", async ({ embed }) => {
  const board = await embed(
    `<grid-proof puzzle="raging" size="4" goal="solutions=1">${readCase("raging/sample-4x4")}</grid-proof>`,
  );
  await expect(await board.bestAnswers()).toHaveText("7");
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
  const rows = [...Array(10).keys()].map((y) =>
    [...Array(28).keys()].map((x) => `c${y}-${(x + (y % 2)) >> 1}`).join(" "),
  );
  const text = `# given: c0-0 = 0\n${rows.join("\n")}`;
  const worker = page.waitForEvent("worker");
  const board = await embed(`<grid-proof puzzle="map">${text}</grid-proof>`);
  const value = await board.bestAnswers();
  await worker;
  await value.getByText(/^a number of \d+ digits$/).click();
  const count = await page.evaluate((text) => gridproof.countMap(text).toLocaleString("en"), text);
  await expect(board.fact("Best answers")).toContainText(count);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
