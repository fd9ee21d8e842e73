// The kinds of page that a board may be put in.

import { readFileSync } from "node:fs";
import {
  boardIn,
  diagonal,
  GRID,
  linkTo,
  MAP,
  onDisk,
  openShare,
  ROOKS,
  watchPolicy,
} from "./hosting.js";
import { COLORS, downloaded, expect, projectFile, started, test } from "./support.js";

const script = () => readFileSync(projectFile("dist/site/gridproof.js"), "utf8");
const policy = (rules) => ({ headers: { "content-security-policy": rules } });
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

test("a static server needs to serve one file, under any path and as plain text", async ({
  page,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = site.add(script(), { extension: ".txt" });
  const host = site.add(`<!doctype html><script src="${address}"></script>${MAP}`);
  await page.goto(host);
  await expect(boardIn(page).answer).toHaveText(/^3 colors/);
  expect(requests).toEqual([host, address]);
});

test("a page in a legacy encoding shows the script's own words unharmed", async ({ embed }) => {
  const board = await embed(MAP, {
    headers: { "content-type": "text/html; charset=windows-1252" },
  });
  await expect(board.element.getByText("Open…")).toBeVisible();
});

test("a page on disk works with one classic script, large boards included", async ({ page }) => {
  onDisk("gridproof.js", script());
  await page.goto(
    onDisk("lesson.html", `<!doctype html><script src="gridproof.js"></script>${ROOKS}`),
  );
  const board = boardIn(page);
  await board.click(3, 1);
  await expect(board.answer).toHaveText(/^1 color/);
  await board.pick(diagonal(60_000));
  await expect(board.answer).toHaveText(/^60,000 colors/);
});

test.describe("a strict content security policy", () => {
  test("blocks nothing that a board needs", async ({ embed, page }) => {
    const blocked = await watchPolicy(page);
    const board = await embed(MAP, policy(STRICT));
    await board.paintWith("New country");
    await board.click(4, 2);
    expect(await board.rows()).toBe("AABB ACCD");
    expect(COLORS).toContain(await board.pixel(1, 1, [0.2, 0.2]));
    for (const mode of ["Why?", "Steps", "Try it", "Edit"]) await board.button(mode).click();
    await board.openExport();
    for (const name of ["SVG", "PNG"]) await downloaded(page, () => board.button(name).click());
    await board.button("Print").click();
    await board.painted();
    expect(blocked).toEqual([]);
  });

  for (const [name, rules] of [
    ["without blob: workers", STRICT],
    ["with Trusted Types", `${STRICT}; require-trusted-types-for 'script'`],
  ]) {
    test(`${name}, a large board is solved inline`, async ({ embed, page }) => {
      const blocked = await watchPolicy(page);
      const board = await embed(ROOKS, policy(rules));
      await board.pick(diagonal(300_000));
      await expect(board.answer).toHaveText(/^300,000 colors/);
      // One worker was refused, and no second one tried.
      expect(blocked).toHaveLength(1);
    });
  }

  test("suits the playground and the embed address too", async ({ page, site }) => {
    const blocked = await watchPolicy(page);
    await page.route(/\.html/, async (route) =>
      route.fulfill({
        response: await route.fetch(),
        contentType: "text/html",
        ...policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
      }),
    );
    for (const name of ["index.html", "embed.html"]) {
      await page.goto(site.url + name + linkTo("friendly", { board: GRID }));
      await expect(boardIn(page).answer).toHaveText(/^2 colors/);
    }
    expect(blocked).toEqual([]);
  });

  test("that forbids WebAssembly gets a sentence", async ({ embed }) => {
    const board = await embed(MAP, policy("script-src 'self'"));
    await expect(board.problem).toContainText("needs WebAssembly");
  });
});

test("a browser with WebAssembly switched off gets a sentence", async ({ embed, page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await expect((await embed(MAP)).problem).toContainText("needs WebAssembly");
  await page.goto(site.url);
  await expect(boardIn(page).problem).toContainText("needs WebAssembly");
});

test.describe("an iframe", () => {
  const RESIZER = `<script>addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  })</script>`;
  const frameOf = (address, more = "") =>
    `<!doctype html>${RESIZER}<iframe src="${address}" width="900" height="100" ${more}></iframe>`;

  test("shows the board alone, reports its height and stores nothing", async ({ page, site }) => {
    await page.goto(
      site.add(frameOf(`${site.url}embed.html${linkTo("friendly", { board: GRID })}`)),
    );
    const board = boardIn(page.frameLocator("iframe"));
    await expect(board.answer).toHaveText(/^2 colors/);
    const [, frame] = page.frames();
    const misfit = () => frame.evaluate(() => Math.abs(innerHeight - document.body.offsetHeight));
    await expect.poll(misfit).toBeLessThanOrEqual(1);
    for (const width of [340, 900]) {
      const before = await frame.evaluate(() => innerHeight);
      await page
        .locator("iframe")
        .evaluate((iframe, width) => Object.assign(iframe, { width }), width);
      await expect.poll(() => frame.evaluate(() => innerHeight)).not.toBe(before);
      await expect.poll(misfit).toBeLessThanOrEqual(1);
    }
    await board.click(3, 1);
    await expect(board.answer).toHaveText(/^1 color/);
    expect(await board.element.boundingBox()).toEqual(await frame.locator("html").boundingBox());
    const stored = async () =>
      (await indexedDB.databases()).length + localStorage.length + sessionStorage.length;
    expect(await frame.evaluate(stored)).toBe(0);
  });

  test("is light in a white page, whatever its reader prefers", async ({ page, site }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const address = `${site.url}embed.html${linkTo("friendly", { board: GRID })}`;
    await page.goto(site.add(frameOf(address)));
    expect(await boardIn(page.frameLocator("iframe")).pixel(2, 2)).toBe("#ffffff");
  });

  test("says what is wrong with its address", async ({ page, site }) => {
    for (const hash of [linkTo("map", { board: "AB" }).slice(0, -3), "", "#map/example/island"]) {
      await page.goto(site.add(frameOf(`${site.url}embed.html${hash}`)));
      await expect(page.frameLocator("iframe").getByRole("alert")).toContainText(
        /damaged|no board/,
      );
    }
  });

  test("in a sandbox throws nothing, and its text can be copied by hand", async ({
    page,
    site,
  }) => {
    const address = `${site.url}embed.html${linkTo("friendly", { board: GRID })}`;
    await page.goto(site.add(frameOf(address, 'sandbox="allow-scripts"')));
    const board = boardIn(page.frameLocator("iframe"));
    await board.more("Save as text");
    await board.openExport();
    for (const name of ["SVG", "PNG", "Print"]) await board.button(name).click();
    await expect(board.problem).toContainText("doesn't allow printing");
    await board.button("Close").click();
    await board.more("Edit as text…");
    await expect(board.element.getByRole("textbox")).toHaveValue(GRID);
    await board.element.getByRole("textbox").fill(diagonal(3));
    await board.button("Apply").click();
    await expect(board.answer).toHaveText(/^3 colors/);
    await board.pick(diagonal(60_000));
    await expect(board.answer).toHaveText(/^60,000 colors/);
  });

  test("in a sandbox can hold the whole playground", async ({ page, site }) => {
    const iframe = `<iframe src="${site.url}" width="1200" height="750" sandbox="allow-scripts"></iframe>`;
    await page.goto(site.add(iframe));
    const frame = page.frameLocator("iframe");
    await started(frame);
    await boardIn(frame).click(1, 1);
    await expect(frame.locator("#storage")).toContainText("isn't keeping your work");
    const share = await openShare(frame);
    await share.savePage();
    await share.dialog.getByRole("button", { name: "Copy the link" }).click();
    await expect(share.dialog).toContainText("Copy it with Ctrl + C");
    const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
    expect(await frame.locator("#copy-link").evaluate(selected)).toBe(await share.link());
  });
});

test("slides scale the board, and keep only the keys that it doesn't use", async ({
  embed,
  page,
  site,
}) => {
  const reveal = (extension) =>
    site.add(readFileSync(projectFile(`node_modules/reveal.js/dist/reveal${extension}`)), {
      extension,
    });
  const board = await embed(`<link rel="stylesheet" href="${reveal(".css")}">
    <div class="reveal"><div class="slides">
      <section>First</section><section>${ROOKS}</section><section>Last</section>
    </div></div>
    <script src="${reveal(".js")}"></script>
    <script>Reveal.initialize({ transition: "none" })</script>`);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");

  for (const [width, height] of [
    [700, 500],
    [1900, 1200],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => Reveal.getScale() > 1)).toBe(width > 1000);
    await board.click(4, 3);
    expect(await board.rows()).toBe("R... .... ..RR");
    await board.click(4, 3);
  }
  const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  expect(await board.canvas.evaluate(sharpness)).toBeCloseTo(1, 1);

  for (const key of ["ArrowLeft", "ArrowUp", "Space", "Home", "Enter"]) {
    await page.keyboard.press(key);
    expect(await slide(), key).toBe(1);
  }
  await board.button("Undo").press("Space");
  expect(await board.rows()).toBe("R... ..R. ..R.");
  expect(await slide()).toBe(1);
  await board.canvas.press("n");
  expect(await slide()).toBe(2);
});

test("a host's dialog takes none of the board's shortcuts", async ({ embed, page }) => {
  const board = await embed(`<dialog open style="width: 900px">${ROOKS}</dialog>`);
  await board.click(4, 3);
  expect(await board.value()).not.toBe(GRID);
  await page.keyboard.press("Control+z");
  expect(await board.value()).toBe(GRID);
});
