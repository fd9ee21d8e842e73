import { readdirSync } from "node:fs";
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab,
} from "culori";
import { expectNoViolationsInBothSchemes, overflows } from "./axe.js";
import { siteFolder } from "./server.js";
import { COLORS, expect, openShelf, readCase, test } from "./support.js";

const PAGES = readdirSync(siteFolder, { recursive: true }).filter(
  (name) => name.endsWith(".html") && name !== "gallery.html",
);

test.describe("axe, light and dark", () => {
  test("the board browser", async ({ playground, page }) => {
    await playground("map");
    const dialog = await openShelf(page, "Examples");
    for (const shelf of ["Challenges", "Atlas"]) {
      await expectNoViolationsInBothSchemes(page);
      await dialog.getByRole("button", { name: shelf, exact: true }).click();
    }
    await page.getByText("About disputed borders").click();
    await expectNoViolationsInBothSchemes(page);
    await page.getByRole("searchbox").fill("atlantis");
    await expectNoViolationsInBothSchemes(page);
  });

  for (const puzzle of ["friendly", "raging", "map"]) {
    test(`every mode of ${puzzle}`, async ({ playground, page }) => {
      const board = await playground(puzzle);
      await board.openMore();
      await expectNoViolationsInBothSchemes(page);
      await page.keyboard.press("Escape");
      for (const mode of ["Edit", "Why?", "Steps", "Try it"]) {
        await board.button(mode).click();
        if (mode === "Try it") await board.button("Hint").click();
        await expectNoViolationsInBothSchemes(page);
      }
    });
  }

  test("every dialog and message", async ({ playground, page }) => {
    const board = await playground("raging", "Rooks\n1 2\n");
    await board.pick("0 0\n");
    await board.problem.waitFor();
    await expectNoViolationsInBothSchemes(page);
    const own = [
      "Resize…",
      "Random by number or seed…",
      "Edit as text…",
      "Make it a challenge…",
      "Go to a square…",
      "Keys…",
    ];
    for (const name of [...own, "Export…", "Share…"]) {
      await (own.includes(name) ? board.more(name) : page.getByRole("button", { name }).click());
      await page.getByRole("dialog").waitFor();
      await expectNoViolationsInBothSchemes(page);
      await page.keyboard.press("Escape");
    }
  });
});

for (const name of [...PAGES, "#map", "#raging/example/rooks-10000"]) {
  test(`${name} passes axe, and fits 320 pixels and text at 200%`, async ({ page, site }) => {
    await page.goto(site.url + name);
    await page.waitForFunction(
      () =>
        !document.querySelector(".stand-in") &&
        [...document.querySelectorAll("grid-proof")].every((board) => board.result),
    );
    const isPlayground = name.startsWith("#");
    if (!isPlayground) await expectNoViolationsInBothSchemes(page);
    const devtools = await page.context().newCDPSession(page);
    for (const [width, standard] of [
      [320, 16],
      [1280, 32],
      [640, 32],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      expect(await overflows(page), `at ${width}`).toBe(false);
      if (!isPlayground) continue;
      const size = await page
        .getByRole("status")
        .evaluate((answer) => getComputedStyle(answer).fontSize);
      expect(Number.parseFloat(size)).toBeGreaterThan(standard);
    }
  });
}

test("with reduced motion a zoom is one jump", async ({ playground, page }) => {
  const board = await playground("raging", "5 5\n");
  const paints = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    return board.button("Zoom in").evaluate(async (button) => {
      let count = 0;
      const context = button.getRootNode().querySelector("canvas").getContext("2d");
      context.clearRect = () => count++;
      button.click();
      for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
      return count;
    });
  };
  await board.painted();
  expect(await paints("reduce")).toBe(1);
  expect(await paints("no-preference")).toBeGreaterThan(1);
});

test("patterns come on by choice, and with forced colors", async ({ playground, page }) => {
  const board = await playground("map", readCase("map/odd-wheel"));
  const flat = await board.count(COLORS[1]);
  await page.emulateMedia({ forcedColors: "active" });
  await expect.poll(() => board.count(COLORS[1])).toBeLessThan(flat * 0.95);
  await page.emulateMedia({ forcedColors: "none" });
  await expect.poll(() => board.count(COLORS[1])).toBeGreaterThan(flat * 0.95);
  await board.openMore();
  await page.getByLabel("Patterns").check();
  expect(await board.count(COLORS[1])).toBeLessThan(flat * 0.95);
});

test("the palette holds up under color blindness and in gray", async ({ playground }) => {
  const board = await playground(
    "friendly",
    Array.from({ length: 8 }, (_, y) => "R".padStart(y + 1, ".").padEnd(8, ".")).join("\n"),
  );
  const palette = [];
  for (let rook = 1; rook <= 8; rook++) palette.push(await board.pixel(rook, rook));
  const closest = (colors, distance) =>
    Math.min(...colors.flatMap((a, at) => colors.slice(0, at).map((b) => distance(a, b))));

  const sights = {
    protanopia: filterDeficiencyProt(1),
    deuteranopia: filterDeficiencyDeuter(1),
    tritanopia: filterDeficiencyTrit(1),
  };
  for (const [name, see] of Object.entries(sights)) {
    const distance = (a, b) => differenceCiede2000()(see(a), see(b));
    expect.soft(closest(palette.slice(0, 4), distance), name).toBeGreaterThan(15);
    expect.soft(closest(palette, distance), `all eight, ${name}`).toBeGreaterThan(8);
  }
  expect(closest(palette.slice(0, 4), (a, b) => Math.abs(lab(a).l - lab(b).l))).toBeGreaterThan(10);
});
