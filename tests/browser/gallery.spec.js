import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { neighbors } from "topojson-client";
import { expectMet } from "./drawing.js";
import { Board, expect, projectFile, readCase, test } from "./support.js";

/** The borders of a topology's layer, each as "A–B". */
function bordersOf({ geometries }) {
  const name = (country) => geometries[country].properties.name;
  const pairs = neighbors(geometries).flatMap((others, a) =>
    others.filter((b) => a < b).map((b) => [name(a), name(b)].sort().join("–")),
  );
  return pairs.sort();
}

const bordersIn = (id) =>
  bordersOf(JSON.parse(readFileSync(projectFile(`atlas/${id}.json`), "utf8")).objects.countries);

const among = (borders, names) =>
  borders.filter((pair) => pair.split("–").every((name) => names.includes(name)));

test("what the cards say of Luxembourg and Brazil is true", () => {
  const four = ["Luxembourg", "Belgium", "France", "Germany"];
  expect(among(bordersIn("europe"), four)).toHaveLength(6);
  const borders = bordersIn("south-america");
  const countriesIn = (pairs) => [...new Set(pairs.flatMap((pair) => pair.split("–")))];
  const byBrazil = countriesIn(borders.filter((pair) => pair.includes("Brazil")));
  const others = countriesIn(borders).filter((name) => !byBrazil.includes(name));
  expect(others.sort()).toEqual(["Chile", "Ecuador"]);
});

test.describe("the United States", () => {
  const borders = bordersIn("united-states");

  test("has the Census Bureau's borders, and no others", () => {
    const census = createRequire(import.meta.url)("us-atlas/states-10m.json").objects.states;
    expect(borders).toEqual(bordersOf(census).filter((pair) => !pair.includes("Columbia")));
  });

  test("has no border across Four Corners", () => {
    const corners = ["Arizona", "Colorado", "New Mexico", "Utah"];
    expect(among(borders, corners)).toEqual([
      "Arizona–New Mexico",
      "Arizona–Utah",
      "Colorado–New Mexico",
      "Colorado–Utah",
    ]);
  });

  test("opens as 48 named states", async ({ playground }) => {
    const board = await playground("map/example/united-states");
    await expect(board.fact("Countries")).toHaveText("48");
    const result = await board.result();
    expect(result).toMatchObject({ colors: 4, minimal: true });
    expect(Object.keys(result.coloring)).toContain("Rhode Island");
  });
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
  const cards = await page.locator(".cards li").all();
  expect(cards).toHaveLength(15);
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
    await expect(board.answer).toContainText(answer ?? note);
    await page.goto(`${site.url}gallery.html`);
  }
});

test("a challenge opens from the gallery", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("link", { name: "Three camps" }).click();
  await expect(page.locator(".challenge")).toContainText("8 rooks that allow exactly 3 colors");
});
