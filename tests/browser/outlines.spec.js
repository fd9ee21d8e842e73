import { readFileSync } from "node:fs";
import { ACCENT, COLORS, downloaded, expect, openShelf, projectFile, test } from "./support.js";

const read = (path) => readFileSync(projectFile(path), "utf8");
const WORLD = read("node_modules/world-atlas/countries-50m.json");
const COUNTIES = read("node_modules/us-atlas/counties-10m.json");
const AUSTRIA = read("atlas/austria.json");

/** A row of squares, one for each name. */
function row(...names) {
  const features = names.map((name, x) => ({
    type: "Feature",
    properties: { name, code: `c${x}` },
    geometry: {
      type: "Polygon",
      coordinates: [[0, 1, 1, 0, 0].map((right, at) => [x + right, at === 2 || at === 3 ? 1 : 0])],
    },
  }));
  return JSON.stringify({ type: "FeatureCollection", features });
}

/** Clicks a part of the way across the middle of the board. */
async function clickAt(board, across) {
  const { width, height } = await board.canvas.boundingBox();
  await board.canvas.click({ position: { x: width * across, y: height / 2 } });
}

async function find(board, name) {
  await board.button("Find…").click();
  await board.element.getByRole("dialog").getByLabel("Name").fill(name);
  await board.button("Go").click();
}

const countriesOf = async (board) => Object.keys((await board.result()).coloring);

test("a file opened under rooks goes to the map, is edited there, and is back after a reload", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly");
  await board.pick(row("West", "<i>Mid</i>", "East", "Far"), "row.geojson");
  await expect(board.answer).toHaveText(/^2 colors are the fewest for these 4 countries/);
  await clickAt(board, 0.4);
  await expect(
    board.element.getByText("Selected: <i>Mid</i>, which borders East and West.").first(),
  ).toBeVisible();
  expect(await board.count(ACCENT)).toBeGreaterThan(100);
  await board.element.getByLabel("Name", { exact: true }).fill("=Center");
  await board.button("Rename").click();
  await clickAt(board, 0.6);
  await clickAt(board, 0.85);
  await board.button("Join").click();
  await clickAt(board, 0.15);
  await board.button("Leave out").click();
  expect(await countriesOf(board)).toEqual(["=Center", "East + Far"]);
  await board.button("Undo").click();
  await board.openMore();
  await board.element.getByLabel("Names from").selectOption("code");
  expect(await countriesOf(board)).toEqual(["c0", "=Center", "East + Far"]);

  await openShelf(page, "My boards");
  await expect(page.getByRole("dialog").getByText("row.geojson")).toBeVisible();
  await page.reload();
  await expect(board.answer).toHaveText(/these 3 countries/);
  await board.openExport();
  const table = await downloaded(page, () => board.button("Save as a table").click());
  expect(table.bytes.toString()).toMatch(
    /^country,color\r\nc0,\d\r\n'=Center,\d\r\nEast \+ Far,\d\r\n$/,
  );
  const { bytes } = await downloaded(page, () => board.button("Save as GeoJSON").click());
  const colors = JSON.parse(bytes).features.map(({ properties }) => properties.color);
  expect(colors).toEqual(Object.values((await board.result()).coloring));
});

test("a map can be colored by keyboard, and its link keeps the work", async ({
  playground,
  page,
}) => {
  const board = await playground("map", row("Ain", "Var", "Lot"));
  await board.button("Try it").click();
  await board.canvas.focus();
  for (const key of ["1", "Enter", "ArrowRight", "2", "Enter"]) await page.keyboard.press(key);
  await expect(board.element.locator("[aria-live=polite]")).toContainText(
    "Var, color 2. Neighbors: Ain with color 1 and Lot with no color.",
  );
  await page.getByRole("button", { name: "Share…" }).click();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.locator(".verdict")).toHaveText("1 country still to color.");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".verdict")).toHaveText(/^The best possible: 2 colors/);
});

test("the world can be stepped through, and the counties tried", async ({ playground }) => {
  const board = await playground("map", WORLD);
  await board.button("Steps").click();
  await board.button("Forward").click();
  await expect(board.element.locator(".narration")).toContainText("Afghanistan has no colored");

  await board.button("Edit").click();
  await board.pick(COUNTIES);
  await expect(board.answer).toHaveText(/^4 colors are the fewest for these 3,231 countries/);
  await board.button("Try it").click();
  await find(board, "dona ana");
  await expect(board.element.locator(".pointed")).toHaveText("Doña Ana");
  await board.canvas.press("Enter");
  expect(await board.count(COLORS[0])).toBeGreaterThan(1000);
  await board.button("Hint").click();
  await expect(board.element.locator(".verdict")).toHaveText("3,229 countries still to color.");

  await board.button("Edit").click();
  await board.element.getByLabel("Layer").selectOption("states");
  await expect(board.answer).toHaveText(/these 56 countries/);
});

test("an inexact border gets a notice, and can be looked at", async ({ playground }) => {
  const board = await playground(
    "map",
    row("A", "B", "C")
      .replaceAll("[2,1],[2,0]]", "[2.00001,1],[2.00001,0]]")
      .replace("[[[2,0]", "[[[2.00001,0]"),
  );
  await expect(board.element.locator(".message")).toHaveText(
    /outlines of B and C don’t match exactly/,
  );
  await board.button("Show the next inexact border").click();
  await expect(board.element.locator(".selection")).toHaveText("Selected: B and C.");
});

test("a border can be added and removed by hand, and is undone, saved and shared", async ({
  playground,
  page,
}) => {
  const board = await playground("map", row("A", "B", "C"));
  await clickAt(board, 0.2);
  await expect(board.element.locator(".selection")).toContainText("A, which borders B.");
  await clickAt(board, 0.8);
  await board.button("Add a border").click();
  await expect(board.answer).toHaveText(/^3 colors/);
  await clickAt(board, 0.2);
  await clickAt(board, 0.5);
  await board.button("Remove their border").click();
  await expect(board.answer).toHaveText(/^2 colors/);
  await board.button("Undo").click();
  await expect(board.answer).toHaveText(/^3 colors/);

  await openShelf(page, "My boards");
  await page.reload();
  await expect(board.answer).toHaveText(/^3 colors/);
  await page.getByRole("button", { name: "Share…" }).click();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.locator("grid-proof").getByRole("status")).toHaveText(/^3 colors/);
});

test("streets part blocks until a gap bridges them, by the button or the attribute", async ({
  embed,
}) => {
  const blocks = JSON.parse(row("A", "B", "C"));
  for (const [index, { geometry }] of blocks.features.entries()) {
    geometry.coordinates[0] = geometry.coordinates[0].map(([x, y]) => [
      1000 * x + 30 * index,
      1000 * y,
    ]);
  }
  const board = await embed(`<grid-proof puzzle="map">${JSON.stringify(blocks)}</grid-proof>`);
  await expect(board.answer).toHaveText(/^1 color/);
  await expect(board.element.locator(".message")).toContainText("across a street or a river");
  await board.element.getByRole("button", { name: /^Bridge gaps up to/ }).click();
  await expect(board.answer).toHaveText(/^2 colors/);
  await board.element.evaluate((element) => element.setAttribute("gap", "20"));
  await expect(board.answer).toHaveText(/^1 color/);
  await board.element.evaluate((element) => element.setAttribute("gap", "40"));
  await expect(board.answer).toHaveText(/^2 colors/);
});

test("an export keeps the file's own colors, and says where", async ({ playground, page }) => {
  const board = await playground("map", row("A", "B").replaceAll('"code"', '"Color"'));
  await board.openExport();
  const { bytes } = await downloaded(page, () => board.button("Save as GeoJSON").click());
  expect(JSON.parse(bytes).features[1].properties.original_Color).toBe("c1");
  await expect(board.element.getByText("is named “original_Color”").first()).toBeAttached();
});

test("a broken file leaves the board alone", async ({ playground }) => {
  const board = await playground("map", AUSTRIA);
  await board.pick(WORLD.slice(0, 500_000), "world.json");
  await expect(board.problem).toContainText("world.json: Line 1: found the end of the text");
  expect(await board.value()).toBe(AUSTRIA);
  await board.button("Clear").click();
  expect(await board.value()).toBe("............\n".repeat(10));
});

test("an embed takes outlines as its text or its source, with a layer and a name property", async ({
  embed,
  site,
  page,
}) => {
  const states = site.add(COUNTIES);
  const first =
    await embed(`<grid-proof puzzle="map" name-property="code">${row("A", "B")}</grid-proof>
    <grid-proof puzzle="map" src="${states}" layer="states"></grid-proof>`);
  await expect(first.answer).toHaveText(/^2 colors/);
  expect(await countriesOf(first)).toEqual(["c0", "c1"]);
  await expect(page.locator("grid-proof").last().getByRole("status")).toHaveText(/these 56/);
});
