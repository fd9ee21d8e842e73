// What the site's pages download, and what they show meanwhile.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { builtModule } from "../../scripts/module-file.mjs";
import { expectNoViolationsInBothSchemes } from "./axe.js";
import { boardIn, GRID, linkTo, openShare } from "./hosting.js";
import { siteFolder, startServer } from "./server.js";
import { chooseExample, downloaded, expect, started, test } from "./support.js";

const { name: MODULE } = builtModule();
const [STREAMED, CARRIED] = [`${MODULE}.wasm.xz`, `${MODULE}.js`];

/** Collects the names of the scripts and modules that a page asks for, in the array that it gives. */
function watchCode(page, site) {
  const names = [];
  page.on("request", (request) => {
    if (/\.(js|xz)$/.test(request.url())) names.push(request.url().slice(site.url.length));
  });
  return names;
}

async function codeOf(page, site, path, selector) {
  const names = watchCode(page, site);
  await page.goto(site.url + path);
  await page.locator(selector).first().waitFor();
  return names.sort();
}

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("the playground loads German and English, and no large example", async ({ page, site }) => {
    const names = await codeOf(page, site, "", "#boards:enabled");
    expect(names).toEqual(["messages/de.js", "messages/en.js", STREAMED, "page.js", "start.js"]);
  });

  test("a lesson loads English alone", async ({ page, site }) => {
    const names = await codeOf(page, site, "lessons/rooks-are-a-graph.html", "canvas");
    expect(names).toEqual(["lessons.js", "messages/en.js", STREAMED, "start.js"]);
  });

  test("a language that can't be loaded leaves the page in one that works", async ({
    page,
    site,
  }) => {
    await page.route(/messages\/(de|fr)\.js/, (route) => route.abort());
    await page.goto(site.url);
    await expect(page.getByRole("button", { name: "Clear" })).toBeVisible();
    await page.locator("#menu > summary").click();
    await page.locator("#language").selectOption("fr");
    await expect(page.locator("#language")).toHaveValue("en");
    await expect(page.locator("#language")).toHaveJSProperty(
      "validationMessage",
      "A part of gridproof could not be loaded. Check your connection, and try again.",
    );
    await page.locator("#language").selectOption("es");
    await expect(page.getByRole("button", { name: "Tableros" })).toBeVisible();
  });
});

test.describe("the module", () => {
  test("is asked for before the page's script has come", async ({ page, site }) => {
    await page.route("**/page.js", () => {});
    const asked = page.waitForRequest(site.url + STREAMED);
    await page.goto(site.url, { waitUntil: "commit" });
    await asked;
  });

  test("comes once from a host that gzips every file", async ({ page }) => {
    const host = await startServer({ encode: (_, file) => gzipSync(file) });
    const names = await codeOf(page, host, "", "#boards:enabled").finally(host.close);
    expect(names.filter((name) => name.startsWith(MODULE))).toEqual([STREAMED]);
  });

  test("comes as a script from a host that won't serve its file whole", async ({ page, site }) => {
    const file = readFileSync(join(siteFolder, STREAMED));
    for (const response of [
      { status: 404 },
      { contentType: "text/html", body: "<p>Please sign in." },
      { body: file.subarray(0, file.length / 2) },
    ]) {
      await page.route(site.url + STREAMED, (route) => route.fulfill(response));
      expect(await codeOf(page, site, "", "#boards:enabled")).toContain(CARRIED);
    }
  });

  test("comes only as a script in a sandboxed frame", async ({ page, site }) => {
    const names = watchCode(page, site);
    const address = `${site.url}embed.html${linkTo("friendly", { board: GRID })}`;
    await page.goto(site.add(`<iframe src="${address}" sandbox="allow-scripts"></iframe>`));
    await expect(boardIn(page.frameLocator("iframe")).answer).toHaveText(/^2 colors/);
    expect(names.filter((name) => name.startsWith(MODULE))).toEqual([CARRIED]);
  });

  for (const [what, files] of [
    ["that", `${MODULE}.*`],
    ["whose first script", "start.js"],
  ]) {
    test(`${what} can't be loaded gets a sentence`, async ({ page, site }) => {
      await page.route(`**/${files}`, (route) => route.abort());
      await page.goto(site.url);
      await expect(boardIn(page).problem).toContainText("could not be loaded");
      await expect(boardIn(page).problem).toBeVisible();
    });
  }
});

test.describe("before the module arrives", () => {
  /** Opens the playground, and gives the function that lets the module through. */
  async function openWithoutModule(page, address) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(`**/${STREAMED}`, (route) => released.then(() => route.continue()));
    await page.goto(address);
    await expect(page.locator(".stand-in .question:visible")).toBeVisible();
    return release;
  }

  const picture = (page) => page.locator(".stand-in .picture > svg:visible");

  for (const [puzzle, [columns, rows], options] of [
    ["friendly", [8, 8], {}],
    ["map", [16, 12], { locale: "de" }],
    ["raging", [8, 8], { locale: "ar", viewport: { width: 390, height: 720 }, hasTouch: true }],
    ["map", [16, 12], { viewport: { width: 390, height: 640 }, hasTouch: true }],
  ]) {
    test(`${puzzle} has its frame and its board in place, with ${JSON.stringify(options)}`, async ({
      browser,
      site,
    }) => {
      const page = await browser.newPage(options);
      const release = await openWithoutModule(page, `${site.url}#${puzzle}`);
      const parts = page.locator(":is(.puzzles a, .commands > *, .toolbar, .question):visible");
      const frame = () =>
        parts.evaluateAll((all) =>
          all
            .map((it) => `${Object.values(it.getBoundingClientRect().toJSON()).map(Math.round)}`)
            .sort(),
        );
      const before = await frame();
      const { x, y, width, height } = await picture(page).locator("> path").boundingBox();
      release();
      await started(page);
      expect(await frame()).toEqual(before);
      for (const [column, row] of [
        [1, 1],
        [columns, rows],
      ]) {
        const [liveX, liveY] = await boardIn(page).at(column, row);
        expect(Math.abs(x + (width * (column - 0.5)) / columns - liveX)).toBeLessThan(3);
        expect(Math.abs(y + (height * (row - 0.5)) / rows - liveY)).toBeLessThan(3);
      }
      await page.close();
    });
  }

  test("the tabs work, and a link shows no other board than its own", async ({ page, site }) => {
    const release = await openWithoutModule(page, site.url);
    await page.getByLabel("Lessons and more").click();
    await expect(page.getByRole("link", { name: "Lessons" })).toBeVisible();
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Map coloring" }).click();
    await expect(page.locator("[data-puzzle=map] .picture > svg")).toBeVisible();
    await expectNoViolationsInBothSchemes(page);
    await page.goto(site.url + linkTo("friendly", { board: GRID }));
    await expect(picture(page)).toHaveCount(0);
    const firstSeen = page.waitForFunction(() => {
      const board = document.querySelector("#board grid-proof");
      return board && getComputedStyle(board).visibility === "visible" && [board.value];
    });
    release();
    expect(await (await firstSeen).jsonValue()).toEqual([GRID]);
  });

  test("a returning user sees no picture of the first example", async ({
    playground,
    page,
    site,
  }) => {
    await playground("friendly", GRID);
    await openWithoutModule(page, site.url);
    await page.evaluate(() => indexedDB.databases());
    await expect(picture(page)).toHaveCount(0);
  });
});

test("without a connection, what is loaded on request says so, and works later", async ({
  playground,
  page,
}) => {
  await playground("raging");
  await page.route(/(gridproof|rooks-10000)\.js/, (route) => route.abort());
  await chooseExample(page, "10,000 rooks");
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  const share = await openShare(page);
  await share.savePage();
  await expect(share.dialog).toContainText("could not be loaded");
  await page.unrouteAll();
  const { bytes } = await downloaded(page, share.savePage);
  expect(bytes.length).toBeGreaterThan(500_000);
});
