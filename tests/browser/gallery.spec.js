import { readFileSync } from "node:fs";
import { expectMet } from "./drawing.js";
import { Board, expect, projectFile, readCase, test } from "./support.js";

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

test("each card has a small picture, and opens the board that it describes", async ({
  page,
  site,
}) => {
  const withStandIns = {
    "100,000 countries (generated)": "for these 100,000 countries",
    "10,000 rooks (generated)": "990,036 extra rooks",
  };
  const board = new Board(page.locator("#board grid-proof"));
  await page.goto(`${site.url}gallery.html`);
  await page.evaluate(() =>
    addEventListener("click", (event) => {
      event.preventDefault();
      window.clicked = event.target.closest("a").href;
    }),
  );
  const cards = await page.locator(".cards li").all();
  expect(cards).toHaveLength(15);
  const answers = new Map();
  for (const card of cards) {
    const picture = card.locator("img");
    await card.scrollIntoViewIfNeeded();
    await picture.evaluate((image) => image.decode());
    const file = await page.request.get(await picture.evaluate((image) => image.src));
    expect((await file.body()).length).toBeLessThan(50_000);

    const answer = withStandIns[await card.getByRole("link").textContent()];
    const note = await card.locator(".note").textContent();
    expect(note.startsWith("The picture shows")).toBe(Boolean(answer));
    await card.click();
    answers.set(await page.evaluate(() => window.clicked), answer ?? note);
  }
  expect(answers.size).toBe(cards.length);
  // Only the fragment differs between these addresses, so the playground is loaded once.
  for (const [address, answer] of answers) {
    await page.goto(address);
    // The address is shortened once its board is open and stored.
    await expect(page).toHaveURL(/#\w+$/);
    await expect(board.answer).toContainText(answer);
  }
});

test("a challenge opens from the gallery", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("link", { name: "Three camps" }).click();
  await expect(page.locator(".challenge")).toContainText("8 rooks that allow exactly 3 colors");
});
