// Pictures and printouts, with the solution and as worksheets.

import { boardIn, diagonal, linkTo, MARKUP, MARKUP_MAP, openShare } from "./hosting.js";
import { ACCENT, COLORS, downloaded, expect, readCase, test } from "./support.js";

/** Each board, a color that only its solution has, and its answer. */
const BOARDS = [
  ["friendly", "R..\n.R.\n", COLORS[1], /^2 colors/],
  ["raging", "R..\n...\n", ACCENT, /^1 extra rook/],
  ["map", MARKUP_MAP, COLORS[1], /^3 colors/],
];

/** Has the browser decode a picture. Gives the share of its pixels with a color, and of dark ones. */
function measure(page, { name, bytes }, color) {
  const address = `data:image/${name.endsWith("svg") ? "svg+xml" : "png"};base64,${bytes.toString("base64")}`;
  const inPage = async ([src, wanted]) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    let [colored, dark, seeThrough] = [0, 0, 0];
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === wanted) colored++;
      if ((pixels[at] & 0x808080) === 0) dark++;
      if (pixels[at] >>> 24 < 255) seeThrough++;
    }
    const all = pixels.length;
    return { colored: colored / all, dark: dark / all, seeThrough: seeThrough / all };
  };
  return page.evaluate(inPage, [address, Number(`0xff${color.match(/\w\w/g).reverse().join("")}`)]);
}

/** Presses Print, and gives what shows on paper until the print dialog closes. */
async function printed(board) {
  const { page } = board;
  await page.evaluate(() => Object.assign(window, { print() {} }));
  const host = () =>
    page.evaluate(() => [document.documentElement.outerHTML, document.adoptedStyleSheets.length]);
  const before = await host();
  await board.button("Print").click();
  const picture = page.locator(".gridproof-printout > svg");
  await expect(picture).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(picture).toBeVisible();
  await expect(page.locator("body")).toBeHidden();
  const printout = await picture.evaluate((svg) => ({
    heading: [...svg.querySelectorAll("text[text-anchor=start]")]
      .map((line) => line.textContent)
      .join("\n"),
    labels: [...svg.querySelectorAll("text")].map((text) => text.textContent),
    markup: svg.outerHTML,
  }));
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  expect(await host()).toEqual(before);
  return printout;
}

/** Keeps in `written` the texts that are drawn on a canvas outside the page. */
function catchTexts() {
  globalThis.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (!this.canvas.isConnected) written.push(text);
    fillText.call(this, text, ...place);
  };
}

for (const [puzzle, text, color, answer] of BOARDS) {
  for (const solved of [true, false]) {
    test(`${puzzle} exports and prints ${solved ? "with" : "without"} its solution`, async ({
      playground,
      page,
    }) => {
      // Paper is white even for a reader who prefers dark.
      await page.emulateMedia({ colorScheme: "dark" });
      const board = await playground(puzzle, text);
      await board.openExport();
      await page.getByLabel("With the solution").setChecked(solved);
      const svg = await downloaded(page, () => board.button("SVG").click());
      const png = await downloaded(page, () => board.button("PNG").click());
      expect([svg.name, png.name]).toEqual([`${puzzle}.svg`, `${puzzle}.png`]);
      const [ofSvg, ofPng] = [await measure(page, svg, color), await measure(page, png, color)];
      for (const { colored, dark, seeThrough } of [ofSvg, ofPng]) {
        expect(colored > 0).toBe(solved);
        expect(dark).toBeGreaterThan(0.002);
        expect(dark).toBeLessThan(0.2);
        expect(seeThrough).toBe(0);
      }
      expect(ofPng.colored).toBeCloseTo(ofSvg.colored, 1);

      const printout = await printed(board);
      expect(printout.markup.includes(color)).toBe(solved);
      expect(answer.test(printout.heading)).toBe(solved);
      if (puzzle === "map") expect(printout.labels).toContain(MARKUP);
    });
  }
}

test("a country's name is text in an SVG and in a PNG", async ({ playground, page }) => {
  const board = await playground("map", MARKUP_MAP);
  await board.openExport();
  const { bytes } = await downloaded(page, () => board.button("SVG").click());
  const labelsOf = (svg) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
      (text) => text.textContent,
    );
  expect(await page.evaluate(labelsOf, bytes.toString())).toContain(MARKUP);

  await page.evaluate(catchTexts);
  await downloaded(page, () => board.button("PNG").click());
  expect(await page.evaluate(() => written)).toContain(MARKUP);
});

test("a million-wide board exports as a small file", async ({ playground, page }) => {
  const board = await playground("raging", "1 1\n500000 7\n");
  await board.openExport();
  const svg = await downloaded(page, () => board.button("SVG").click());
  expect(svg.bytes.length).toBeLessThan(100_000);
  expect((await measure(page, svg, ACCENT)).colored).toBeGreaterThan(0);
});

test("a printout has the prompt, and the answer only with the solution", async ({
  embed,
  page,
}) => {
  const board = await embed(
    '<grid-proof puzzle="map" prompt="Use <b>crayons</b>.">AB</grid-proof>',
  );
  await board.openExport();
  const { heading: key } = await printed(board);
  await page.getByLabel("With the solution").uncheck();
  const { heading: worksheet } = await printed(board);
  expect(worksheet).toBe("Use <b>crayons</b>.");
  expect(key).toContain(`${worksheet}\n2 colors`);
});

test("a worksheet has the prompt and the goal, as an SVG and as a PNG", async ({ embed, page }) => {
  const board = await embed(
    '<grid-proof puzzle="friendly" size="4" prompt="Keep the peace." goal="colors=3"></grid-proof>',
  );
  await board.openExport();
  await page.getByLabel("With the solution").uncheck();
  await page.evaluate(catchTexts);
  const { bytes } = await downloaded(page, () => board.button("SVG").click());
  await downloaded(page, () => board.button("PNG").click());
  for (const line of ["Keep the peace.", "Goal: exactly 3 colors."]) {
    expect(bytes.toString()).toContain(`>${line}</text>`);
    expect(await page.evaluate(() => written)).toContain(line);
  }
});

test("a long host with stubborn styles prints one page", async ({ embed, page }) => {
  const board = await embed(
    `<style>html body { display: block !important; height: 9000px }</style>
    <grid-proof puzzle="map">${"AB\n".repeat(20)}</grid-proof>`,
  );
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await board.openExport();
  await board.button("Print").click();
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  expect(await pages()).toBe(1);
  // Printing has ended, so the next printout is the host's own.
  expect(await pages()).toBeGreaterThan(5);
});

test("a board in a frame prints without a complaint", async ({ page, site }) => {
  await page.clock.install();
  const address = `${site.url}embed.html${linkTo("map", { board: "AB" })}`;
  await page.goto(site.add(`<iframe src="${address}" width="900" height="700"></iframe>`));
  const board = boardIn(page.frameLocator("iframe"));
  await board.openExport();
  await board.button("Print").click();
  await page.clock.runFor(5000);
  await expect(board.problem).toHaveCount(0);
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the printout stays until the user is back", async ({ embed, page }) => {
    const board = await embed('<grid-proof puzzle="map">AB</grid-proof>');
    await page.evaluate(() => {
      window.print = () => dispatchEvent(new Event("afterprint"));
    });
    await board.openExport();
    await board.button("Print").tap();
    await expect(page.locator(".gridproof-printout")).toHaveCount(1);
    await board.button("Close").tap();
    await expect(page.locator(".gridproof-printout")).toHaveCount(0);
  });
});

test("a solution that isn't in yet is not exported as a worksheet", async ({ embed, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!message.job.task.onBoard?.solve) postMessage.call(this, message);
    };
  });
  const board = await embed('<grid-proof puzzle="friendly"></grid-proof>');
  await board.pick(diagonal(300_000));
  await expect(board.answer).toHaveText("Solving…");
  await board.openExport();
  await board.button("SVG").click();
  await expect(board.problem).toContainText("isn't in yet");
});

test("pictures have the host's colors", async ({ playground, page }) => {
  const board = await playground("map", "AB\n");
  await board.element.evaluate((it) => it.style.setProperty("--gridproof-color-2", "#123456"));
  await board.openExport();
  for (const kind of ["SVG", "PNG"]) {
    const file = await downloaded(page, () => board.button(kind).click());
    expect((await measure(page, file, "#123456")).colored, kind).toBeGreaterThan(0.2);
  }
});

test("the PNG is the preview, in the host's colors and without what Why? adds", async ({
  embed,
  page,
}) => {
  const board = await embed(
    `<grid-proof puzzle="map" mode="why" style="--gridproof-color-1: #123456">${readCase("map/provinces")}</grid-proof>`,
  );
  await board.openExport();
  const preview = board.element.getByRole("dialog").getByRole("img");
  const { bytes } = await downloaded(page, () => board.button("PNG").click());
  const shown = () => preview.evaluate((canvas) => canvas.toDataURL());
  expect(await shown()).toBe(`data:image/png;base64,${bytes.toString("base64")}`);
  const svg = async () =>
    (await downloaded(page, () => board.button("SVG").click())).bytes.toString();
  const fromWhy = await svg();
  expect(fromWhy).toContain("#123456");
  await board.element.evaluate((element) => element.setAttribute("mode", "edit"));
  expect(await svg()).toBe(fromWhy);
});

test("names on a picture can be numbers with a key, or left out", async ({ playground, page }) => {
  const board = await playground("map/atlas/austria");
  await expect(board.answer).toContainText("these 9 countries");
  await board.openExport();
  const texts = async (choice) => {
    await page.getByRole("radio", { name: choice }).check();
    const { bytes } = await downloaded(page, () => board.button("SVG").click());
    return [...bytes.toString().matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  };
  // Tyrol has two pieces, and each carries its number.
  expect(await texts("Numbers with a key")).toHaveLength(3 * 9 + 1);
  expect(await texts("Nothing")).toEqual([]);
  expect(await texts("Names")).toContain("Tyrol");
});

test("a chosen palette travels in links and snippets, and is there tomorrow", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("map", "AB\n");
  await board.more("Colors…");
  await board.element.getByRole("button", { name: "Bold" }).click();
  await board.element.getByLabel("Color 2").fill("#123456");
  await board.button("Close").click();
  const share = await openShare(page);
  const [link, element] = [await share.link(), await share.element()];
  for (const address of [`${site.url}#map`, link, site.add(element)]) {
    await page.goto("about:blank");
    await page.goto(address);
    const shown = boardIn(page);
    await expect(shown.answer).toContainText("2 colors");
    expect([await shown.pixel(1, 1), await shown.pixel(2, 1)]).toEqual(["#e69f00", "#123456"]);
  }
});
