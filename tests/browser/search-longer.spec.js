// More effort for a map that the default leaves open.

import { expect, test } from "./support.js";

/** Mycielski's graph that needs so many colors, with each border as an island of two cells. */
function mycielski(colors) {
  let [count, borders] = [2, [[0, 1]]];
  for (let needs = 2; needs < colors; needs++) {
    const copied = borders.flatMap(([a, b]) => [
      [a, count + b],
      [count + a, b],
    ]);
    const hub = Array.from({ length: count }, (_, copy) => [count + copy, 2 * count]);
    [count, borders] = [2 * count + 1, [...borders, ...copied, ...hub]];
  }
  return borders.map(([a, b]) => `c${a} c${b}`).join("\n. .\n");
}

test("Search longer is offered for an open answer, and Cancel keeps it", async ({
  embed,
  page,
}) => {
  test.slow();
  const board = await embed(`<grid-proof puzzle="map">${mycielski(7)}</grid-proof>`);
  await board.button("Search longer").waitFor({ timeout: 40_000 });
  const result = () => page.evaluate(() => document.querySelector("grid-proof").result);
  const before = await result();
  expect(before).toMatchObject({ colors: 7, minimal: false });

  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    board.button("Search longer").click(),
  ]);
  await expect(board.button("Search longer")).toBeHidden();
  await Promise.all([worker.waitForEvent("close"), board.button("Cancel").click()]);
  await expect(board.button("Search longer")).toBeVisible();
  expect(await result()).toEqual(before);
});

/** Sixty countries, of which each two are neighbors by the toss of a coin. */
function tossed(seed) {
  const borders = [];
  for (let [a, state] = [0, seed]; a < 60; a++) {
    for (let b = 0; b < a; b++) {
      state = (state * 48271) % 2147483647;
      if (state % 2) borders.push(`c${a} c${b}`);
    }
  }
  return borders.join("\n. .\n");
}

test("the result follows a longer search, and outlasts a move", async ({ embed }) => {
  test.slow();
  const board = await embed(`<body><grid-proof puzzle="map">${tossed(2)}</grid-proof>`);
  await board.button("Search longer").waitFor({ timeout: 40_000 });
  expect(await board.result()).toMatchObject({ colors: 11, minimal: false });

  const after = await board.element.evaluate((element) => {
    const buttons = [...element.shadowRoot.querySelectorAll("button")];
    buttons.find((button) => button.textContent === "Search longer").click();
    return new Promise((resolve) =>
      element.addEventListener("result", () => resolve(element.result)),
    );
  });
  expect(after).toMatchObject({ colors: 11, minimal: true });
  await expect(board.button("Search longer")).toBeHidden();

  for (let moves = 0; moves < 2; moves++) {
    await board.element.evaluate(async (element) => {
      element.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(element);
    });
    await board.painted();
    expect(await board.result()).toEqual(after);
  }
});

test("a proven answer has no use for it", async ({ embed }) => {
  const board = await embed(`<grid-proof puzzle="map">${mycielski(4)}</grid-proof>`);
  await expect(await board.bestAnswers()).toHaveText("12,480");
  await expect(board.button("Search longer")).toBeHidden();
});
