import { readFileSync } from "node:fs";
import { expectMet } from "./drawing.js";
import { chooseExample, expect, openShelf, projectFile, readCase, test } from "./support.js";

test("the United States opens as 48 named states", async ({ playground }) => {
  const board = await playground("map/example/united-states");
  await expect(board.fact("Countries")).toHaveText("48");
  const result = await board.result();
  expect(result).toMatchObject({ colors: 4, minimal: true });
  expect(Object.keys(result.coloring)).toContain("Rhode Island");
});

test("the island has no four mutual neighbors, and two spirals never meet", async ({ embed }) => {
  const island = await embed(
    `<grid-proof puzzle="map" goal="mutual=3">${readCase("map/island")}</grid-proof>`,
  );
  await expectMet(island, true);
  const text = readFileSync(projectFile("examples/spirals.txt"), "utf8");
  const spirals = await embed(`<grid-proof puzzle="map">${text}</grid-proof>`);
  await expect(spirals.fact("Countries")).toHaveText("4");
  await expect(spirals.fact("Borders")).toHaveText("5");
});

test("each example has a picture, and opens in its own puzzle", async ({ playground, page }) => {
  const board = await playground("friendly");
  const cards = (await openShelf(page, "Examples")).locator(".cards button");
  await expect(cards).toHaveCount(25);
  await expect(cards.locator("img")).toHaveCount(25);
  await cards
    .locator("img")
    .evaluateAll((all) =>
      Promise.all(all.map(({ src }) => Object.assign(new Image(), { src }).decode())),
    );
  await expect(cards.filter({ hasText: "The picture shows a small board" })).toHaveCount(3);
  await page.keyboard.press("Escape");
  for (const [title, answer] of [
    ["100,000 countries", "for these 100,000 countries"],
    ["10,000 rooks.*990,036", "990,036 extra rooks"],
    ["A chain", "1 color"],
  ]) {
    await chooseExample(page, title);
    await expect(board.answer).toContainText(answer);
  }
});

test("one search finds examples, maps, challenges and the user's boards", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly");
  await board.pick("R.R\n", "Island rooks.txt");
  await expect(board.fact("Rooks")).toHaveText("2");
  const dialog = await openShelf(page, "Examples");
  for (const [query, titles] of [
    ["Türkiye", ["Asia", "World"]],
    ["america", ["North America", "United States", "South America", "World"]],
    ["camps", ["Four camps", "Three camps"]],
    ["island r", ["Island rooks.txt"]],
  ]) {
    await dialog.getByRole("searchbox").fill(query);
    await expect(dialog.locator(".cards b"), query).toHaveText(titles);
  }
  await dialog.getByRole("searchbox").fill("errera");
  await page.keyboard.press("Enter");
  await expect(board.element).toContainText("A is stuck");
});

test("the addresses of the gallery and of the challenges open the browser", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}gallery.html`);
  await expect(page.getByRole("button", { name: "Examples", pressed: true })).toBeVisible();
  await page.goto(`${site.url}#challenges`);
  await page.getByRole("button", { name: "Three camps" }).click();
  await expect(page.locator(".challenge")).toContainText("8 rooks that allow exactly 3 colors");
});
