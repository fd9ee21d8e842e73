// Browsers that lack a feature. tests/source/floor.test.js holds the source to the oldest ones we support.

import { boardIn, MAP } from "./hosting.js";
import { COLORS, expect, test } from "./support.js";

test("without light-dark() the board is light, not black", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.route(/\.(js|css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll("light-dark(", "unknown("),
    });
  });
  await page.goto(`${site.url}#map`);
  const board = boardIn(page);
  await expect.poll(() => board.pixel(1, 1, [0.5, 0.5])).toBe("#e4ebef");
  expect(await board.count(COLORS[0])).toBeGreaterThan(1000);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator("html")).toHaveCSS("color", "rgb(29, 36, 48)");
});

test("an older browser is told that it is too old", async ({ embed, page, site }) => {
  await page.addInitScript(() => {
    delete globalThis.DecompressionStream;
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await expect((await embed(MAP)).problem).toContainText("too old");
  await page.goto(site.url);
  await expect(page.locator("#notice")).toContainText("too old");
});
