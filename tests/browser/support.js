// What the browser tests share. They see a board as a user does: by its pixels and its words.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { root, startServer } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens the playground at a hash, with `text` as its board if that is given. */
  playground: async ({ page, site }, use) => {
    await use(async (hash, text) => {
      await page.goto(`${site.url}#${hash}`);
      await started(page);
      const board = new Board(page.locator("#board grid-proof"));
      if (text !== undefined) {
        await board.pick(text);
        await expect(board.button("Undo")).toBeEnabled();
      }
      return board;
    });
  },
  /** Opens a page that holds the script and `html`, and gives its first board. */
  embed: async ({ page, site }, use) => {
    await use(async (html, options) => {
      const head = `<!doctype html><html lang="en"><title>Host</title><script src="${site.url}gridproof.js"></script>`;
      await page.goto(site.add(head + html, options));
      return new Board(page.locator("grid-proof").first());
    });
  },
});

/** Waits until the playground works. */
export const started = (page) => page.locator("#boards:enabled").waitFor();

/** Opens the board browser at a shelf, and gives its dialog. */
export async function openShelf(page, shelf) {
  await page.getByRole("button", { name: "Boards", exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "Boards" });
  await dialog.getByRole("button", { name: shelf, exact: true }).click();
  return dialog;
}

/** Chooses the first example whose title begins so. */
export async function chooseExample(page, title) {
  const dialog = await openShelf(page, "Examples");
  await dialog
    .getByRole("button", { name: new RegExp(`^${title}`) })
    .first()
    .click();
}

export async function chooseLanguage(page, code) {
  await page.locator("#menu > summary").click();
  await page.locator("#language").selectOption(code);
}

export const projectFile = (path) => join(root, path);
export const readCase = (name) => readFileSync(projectFile(`tests/cases/${name}.txt`), "utf8");

export const COLORS = ["#d0b4f5", "#e67e38", "#fcf2a0", "#2a7550"];
export const INK = "#1d2430";
export const ALERT = "#c41230";
export const ACCENT = "#1d5bbf";

/**
 * Runs in the page, once the canvas is painted. Finds `points`, which are measured in squares from the
 * board's corner, and gives their colors and their places in parts of the canvas.
 */
async function findOnBoard(canvas, { points, scrolls }) {
  const view = canvas.ownerDocument.defaultView;
  do {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  } while (scrolls && canvas.isConnected && !canvas.checkVisibility({ visibilityProperty: true }));
  if (scrolls) canvas.scrollIntoViewIfNeeded();
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const [inColumns, inRows] = [new Int32Array(width), new Int32Array(height)];
  for (let row = 0, alpha = 3; row < height; row++) {
    for (let column = 0; column < width; column++, alpha += 4) {
      if (data[alpha] !== 255) continue;
      inColumns[column]++;
      inRows[row]++;
    }
  }
  // The board is the largest solid block; the rulers' digits are small.
  const [[left, right], [top, bottom]] = [inColumns, inRows].map((solid) => {
    const most = Math.max(...solid);
    const isBoard = (sum) => sum > most * 0.9;
    return [solid.findIndex(isBoard) + 1, solid.findLastIndex(isBoard)];
  });
  const [columns, rows] = canvas.ariaLabel.replaceAll(",", "").match(/\d+/g).map(Number);
  // A torus repeats past its edges.
  const wraps = canvas.getRootNode().querySelector(".doughnut");
  const rim = wraps ? Math.max(Math.floor(Math.min(columns, rows) / 6), 1) : 0;
  const pixels = points.map(([x, y]) => [
    left + ((right - left) * (x + rim)) / (columns + 2 * rim),
    top + ((bottom - top) * (y + rim)) / (rows + 2 * rim),
  ]);
  const colorAt = ([x, y]) => {
    const at = 4 * (Math.trunc(y) * width + Math.trunc(x));
    return `#${[...data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  };
  return {
    parts: pixels.map(([x, y]) => [x / width, y / height]),
    colors: pixels.map(colorAt),
    box: view === view.top ? canvas.getBoundingClientRect().toJSON() : undefined,
  };
}

export class Board {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.canvas = element.locator(".board canvas");
    this.answer = element.getByRole("status");
    this.problem = element.locator(".problem").first();
    // Unlike `button("Undo")`, this finds it while it is hidden.
    this.undo = element.locator(".undo > button");
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  openMore() {
    return this.element.locator(".more:not([open]) > summary").click();
  }

  /** Clicks a button, which may be under More. */
  async more(name) {
    await this.canvas.waitFor();
    if (!(await this.button(name).isVisible())) await this.openMore();
    await this.button(name).click();
  }

  /** The playground has Export in its header, and an embed under More. */
  async openExport() {
    const inHeader = this.page.getByRole("button", { name: "Export…" });
    await ((await inHeader.isVisible()) ? inHeader.click() : this.more("Export or print…"));
  }

  /** Presses one of the buttons that Paint brings with it. */
  async paintWith(tool) {
    await this.button("Paint").click();
    await this.button(tool).click();
  }

  /** Asks for the number of best answers, and gives the place where it stands. */
  async bestAnswers() {
    const box = this.element.getByLabel("Count the best answers");
    await this.painted();
    if (!(await box.isVisible())) await this.openMore();
    await box.check();
    return this.fact("Best answers");
  }

  value() {
    return this.element.evaluate((element) => element.value);
  }

  /** The rows of the board, parted by spaces. */
  async rows() {
    return (await this.value()).trim().replaceAll("\n", " ");
  }

  result() {
    return this.element.evaluate((element) => element.result);
  }

  fact(name) {
    return this.element.locator(`dt:text-is("${name}") + dd`);
  }

  pick(content, name = "board.txt") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.element.locator("input[type=file]").setInputFiles(file);
  }

  /** Waits until what has happened so far is on the canvas. */
  painted() {
    return this.canvas.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The middles of squares, each `[x, y]`, on the page. The whole board must be in view. */
  async middles(squares) {
    const points = squares.map(([x, y]) => [x - 0.5, y - 0.5]);
    const found = await this.canvas.evaluate(findOnBoard, { points, scrolls: true });
    // Only Playwright knows where a frame lies on the page.
    const box = found.box ?? (await this.canvas.boundingBox());
    return found.parts.map(([across, down]) => [
      box.x + box.width * across,
      box.y + box.height * down,
    ]);
  }

  async at(x, y) {
    return (await this.middles([[x, y]]))[0];
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.at(x, y)));
  }

  /** Presses on the first square and moves through the others, each in one jump. */
  async drag(first, ...others) {
    await this.hold(first, ...others);
    await this.page.mouse.up();
  }

  async hold(first, ...others) {
    const [start, ...stops] = await this.middles([first, ...others]);
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    for (const stop of stops) await this.page.mouse.move(...stop);
  }

  /** The color at a point of a square, as `#rrggbb`. The default point is on a rook's foot. */
  async pixel(x, y, [across, down] = [0.36, 0.81]) {
    const points = [[x - 1 + across, y - 1 + down]];
    return (await this.canvas.evaluate(findOnBoard, { points })).colors[0];
  }

  /** How many of the canvas's pixels have a color. */
  async count(color) {
    await this.painted();
    return this.canvas.evaluate((canvas, color) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const wanted = Number.parseInt(`ff${color.match(/\w\w/g).reverse().join("")}`, 16);
      const pixels = new Uint32Array(data.buffer);
      let count = 0;
      for (let at = 0; at < pixels.length; at++) if (pixels[at] === wanted) count++;
      return count;
    }, color);
  }
}

/** The name and the bytes of the file that `act` makes the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
