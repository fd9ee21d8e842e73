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
      await page.getByLabel("Examples").waitFor();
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

export const projectFile = (path) => join(root, path);
export const readCase = (name) => readFileSync(projectFile(`tests/cases/${name}.txt`), "utf8");

export const COLORS = ["#86c8f0", "#e8853d", "#f9eb96", "#178068"];
export const INK = "#1d2430";
export const ALERT = "#c41230";
export const ACCENT = "#1d5bbf";

export class Board {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.canvas = element.locator("canvas");
    this.answer = element.getByRole("status");
    this.problem = element.locator(".problem").first();
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Clicks a button under More, or under Advanced there. */
  async more(name) {
    for (const menu of ["More", "Advanced"]) {
      const closed = this.element.locator(`details:not([open]) > summary:text-is("${menu}")`);
      if (!(await this.button(name).isVisible()) && (await closed.isVisible()))
        await closed.click();
    }
    await this.button(name).click();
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

  /** Where a point of a square is, in parts of the canvas. The whole board must be in view. */
  async #place(x, y, [across, down] = [0.5, 0.5]) {
    await this.painted();
    const place = (canvas, [x, y]) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      // The board is the largest solid block; the rulers' digits are small.
      const solid = (count, length, at) => {
        const filled = Array.from({ length: count }, (_, line) => {
          let sum = 0;
          for (let along = 0; along < length; along++) sum += data[4 * at(line, along) + 3] === 255;
          return sum;
        });
        const most = Math.max(...filled);
        const isBoard = (sum) => sum > most * 0.9;
        return [filled.findIndex(isBoard) + 1, filled.findLastIndex(isBoard)];
      };
      const [left, right] = solid(width, height, (column, row) => row * width + column);
      const [top, bottom] = solid(height, width, (row, column) => row * width + column);
      const [columns, rows] = canvas.ariaLabel.replaceAll(",", "").match(/\d+/g).map(Number);
      return [
        (left + ((right - left) * x) / columns) / width,
        (top + ((bottom - top) * y) / rows) / height,
      ];
    };
    return this.canvas.evaluate(place, [x - 1 + across, y - 1 + down]);
  }

  /** The middle of a square, on the page. */
  async at(x, y) {
    await this.canvas.scrollIntoViewIfNeeded();
    const [across, down] = await this.#place(x, y);
    const box = await this.canvas.boundingBox();
    return [box.x + box.width * across, box.y + box.height * down];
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
    await this.page.mouse.move(...(await this.at(...first)));
    await this.page.mouse.down();
    for (const square of others) await this.page.mouse.move(...(await this.at(...square)));
  }

  /** The color at a point of a square, as `#rrggbb`. The default point is on a rook's foot. */
  async pixel(x, y, within = [0.36, 0.81]) {
    return this.canvas.evaluate(
      (canvas, [across, down]) => {
        const { data } = canvas
          .getContext("2d")
          .getImageData(across * canvas.width, down * canvas.height, 1, 1);
        return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      },
      await this.#place(x, y, within),
    );
  }

  /** How many of the canvas's pixels have a color. */
  async count(color) {
    await this.painted();
    return this.canvas.evaluate((canvas, color) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const wanted = Number.parseInt(`ff${color.match(/\w\w/g).reverse().join("")}`, 16);
      return new Uint32Array(data.buffer).reduce((sum, pixel) => sum + (pixel === wanted), 0);
    }, color);
  }
}

/** The name and the bytes of the file that `act` makes the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
