import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { boardIn, onDisk, openShare } from "./hosting.js";
import { chooseLanguage, expect, openShelf, projectFile, test } from "./support.js";

/** Austria in Try it, with Vienna renamed, two states joined and one left out. Never edit it. */
const FORMAT_2 =
  "#map/2/eJw1jk2KwzAMhe-itRaSbFl2rlKyMNMwLf0JJO7MlJC7Vw4MBkt6jyd9G9R2rysMUF9rW64VEL4u9fk9uXaKyEacknEW1IQB2V__o5RYkknRQ2IklKP-GzljRkNF35FVOJScPJh8SsUscCTUULyX5FnyXgKrr7OgqjGSII0Ia6ttgmGDx3z2Cm15d8T5Pi-dmllImFx61OXWmU_WaUaP_lynXxc2-INBipioIbxhiH47246H4VyS_Gw3mCQKlX3c9w9B_US4";

const countriesOf = async (board) => Object.keys((await board.result())?.coloring ?? {});

async function openAtlas(page) {
  const dialog = await openShelf(page, "Atlas");
  return { dialog, field: dialog.getByRole("searchbox"), maps: dialog.locator("li b") };
}

async function select(board, ...names) {
  for (const name of names) {
    await board.button("Find…").click();
    await board.element.getByRole("dialog").getByLabel("Name").fill(name);
    await board.button("Go").click();
    await board.canvas.press("Enter");
  }
}

test("maps are found by a place on them, and load only when opened", async ({
  playground,
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/atlas\/.*\.js$/) ?? [])));
  await playground("friendly");
  const { dialog, field, maps } = await openAtlas(page);
  await expect(maps).toHaveCount(29);
  await field.fill("kenya");
  await expect(maps).toHaveText(["Africa", "World"]);
  await field.fill("atlantis");
  await expect(maps).toHaveCount(0);
  await expect(dialog.locator("[aria-live]")).toContainText("GeoJSON file or a picture");
  await field.fill("bavaria");
  await field.press("ArrowDown");
  await expect(dialog.getByRole("button", { name: "Germany Includes Bavaria" })).toBeFocused();
  await field.press("Enter");
  await expect(boardIn(page).answer).toContainText("these 16 countries");
  expect(scripts).toEqual(["atlas/places.js", "atlas/germany.js"]);

  await openShelf(page, "My boards");
  await expect(page.locator(".boards li")).toHaveCount(0);
});

test("names follow the page's language, from disk too", async ({ page }) => {
  const folder = pathToFileURL(projectFile("dist/site/")).href;
  const board = boardIn(page);
  await page.goto(`${folder}index.html#map/atlas/germany`);
  await expect.poll(() => countriesOf(board)).toContain("Bavaria");
  await board.button("Why?").click();
  await chooseLanguage(page, "es");
  await expect.poll(() => countriesOf(board)).toContain("Baviera");
  await expect(board.element).toHaveAttribute("mode", "why");
  await page.getByRole("button", { name: "Compartir…" }).click();
  const link = await page.locator("#copy-link").inputValue();

  for (const address of ["?lang=es#map/atlas/germany", new URL(link).hash]) {
    await page.goto(`${folder}embed.html${address}`);
    await expect.poll(() => countriesOf(board)).toContain("Baviera");
  }
});

test("a map that can't be loaded leaves the board, and can be tried again", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("map", "AB");
  await page.route("**/atlas/italy.js", (route) => route.abort(), { times: 1 });
  const { dialog } = await openAtlas(page);
  await dialog.getByRole("button", { name: "Italy" }).click();
  await expect(dialog.getByRole("alert")).toContainText("could not be loaded");
  expect(await board.rows()).toBe("AB");
  await dialog.getByRole("button", { name: "Italy" }).click();
  await expect(board.answer).toContainText("these 20 countries");

  const linkTo = (content) => `2/${deflateSync(JSON.stringify(content)).toString("base64url")}`;
  for (const [address, words] of [
    ["atlas/atlantis", "no map named “atlantis”"],
    [linkTo({ atlas: "../page", changes: [] }), "no map named “../page”"],
    [linkTo({ atlas: "spain", changes: [-1] }), "damaged"],
    [linkTo({ atlas: "spain", changes: [7, 7] }), "damaged"],
  ]) {
    await page.goto(`${site.url}#map/${address}`);
    await expect(page.locator(".problem")).toContainText(words);
    await expect(board.answer).toContainText("these 20 countries");
  }
});

test("the one-file playground says that it has no atlas, but keeps its example", async ({
  page,
}) => {
  const file = onDisk("gridproof.html", readFileSync(projectFile("dist/site/gridproof.html")));
  await page.goto(`${file}#map/example/united-states`);
  await expect(boardIn(page).answer).toContainText("these 48 countries");
  await expect((await openAtlas(page)).dialog).toContainText("not part of this one-file copy");
  await page.goto(`${file}#map/atlas/europe`);
  await expect(page.locator("#notice")).toContainText("not part of this one-file copy");
});

test("an edited map has a short link, and links in format 2 keep opening", async ({
  playground,
  page,
  site,
}) => {
  await playground("map/atlas/austria");
  const board = boardIn(page);
  await expect(board.answer).toContainText("these 9 countries");
  await select(board, "Vienna");
  await board.element.getByLabel("Name", { exact: true }).fill("Wien");
  await board.button("Rename").click();
  await select(board, "Tyrol", "Salzburg");
  await board.button("Join").click();
  await select(board, "Vorarlberg");
  await board.button("Leave out").click();
  await board.button("Try it").click();
  await select(board, "Wien");
  const link = await (await openShare(page)).link();
  expect(link.length - site.url.length).toBeLessThan(300);

  for (const hash of [new URL(link).hash, FORMAT_2]) {
    for (const name of ["embed.html", "index.html"]) {
      await page.goto(site.url + name + hash);
      await expect(board.element.locator(".verdict")).toHaveText("6 countries still to color.");
      const countries = await countriesOf(board);
      expect(countries).toContain("Wien");
      expect(countries.join()).toMatch(/Tyrol \+ Salzburg|Salzburg \+ Tyrol/);
      expect(countries).not.toContain("Vorarlberg");
    }
  }
});

test("the world's snippets work on another origin", async ({ playground, page, site }) => {
  const board = await playground("map/atlas/world");
  await expect(board.answer).toContainText("these 241 countries");
  const share = await openShare(page);
  const [element, iframe] = [await share.element(), await share.iframe()];
  expect(iframe.length).toBeLessThan(400);
  await page.goto(site.add(element + iframe).replace("127.0.0.1", "localhost"));
  for (const place of [page, page.frameLocator("iframe")])
    await expect(boardIn(place).answer).toContainText("these 241 countries");
});
