import { readFileSync } from "node:fs";
import { ACCENT, downloaded, expect, projectFile, test } from "./support.js";

/** A rook from afar, on a safe stretch of the board. */
const DOT = "#535149";
const FILE = projectFile("examples/rooks-10000.txt");
const pairsOf = (text) => text.match(/^\d+ \d+$/gm).map((line) => line.split(" ").map(Number));
const rooks = pairsOf(readFileSync(FILE, "utf8"));
const [columns, rows] = [0, 1].map((axis) => new Set(rooks.map((rook) => rook[axis])));
const extra = 1e6 - Math.max(columns.size, rows.size);
const grouped = (number) => number.toLocaleString("en-US");

/** A list that is large enough for the worker, with one rook in each of `count` rows. */
const diagonal = (count) =>
  Array.from({ length: count }, (_, at) => `${at + 1} ${at + 1}\n`).join("");

test("the last three digits keep their leading zero", async ({ playground }) => {
  const board = await playground("raging", "# size: 990037\n1 1\n");
  await expect(board.fact("Last three digits")).toHaveText("036");
});

test("the 10,000-rook file loads through the picker", async ({ playground, page }) => {
  const board = await playground("raging");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Open…").click(),
  ]);
  await chooser.setFiles(FILE);
  await expect(board.answer).toHaveText(new RegExp(`^${grouped(extra)} extra rooks`));
  const facts = {
    "Last three digits": String(extra).slice(-3),
    Rooks: new Set(rooks.map(String)).size,
    Repeats: 10_000 - new Set(rooks.map(String)).size,
    "Empty rows": 1e6 - rows.size,
    "Empty columns": 1e6 - columns.size,
  };
  for (const [name, value] of Object.entries(facts))
    await expect(board.fact(name)).toHaveText(grouped(value));
  expect(await board.count(DOT)).toBeGreaterThan(20_000);
  expect(await board.count(ACCENT)).toBeGreaterThan(500);
  const legend = board.element.getByRole("list", { name: "Legend" }).getByRole("listitem");
  await expect(legend).toHaveText(["Rook", "Extra rooks", "Safe without extra rooks"]);
  await expect(board.element.getByRole("button", { name: /^Fit to rooks/ })).toHaveCount(0);
});

test("Zoom in ends at the extra rooks", async ({ playground }) => {
  const board = await playground("raging/example/rooks-10000");
  await expect(board.fact("Rooks")).toHaveText("10,000");
  for (let press = 0; press < 9; press++) await board.button("Zoom in").click();
  await expect(board.canvas).toHaveClass("pressable");
  expect(await board.count(ACCENT)).toBeGreaterThan(500);
});

test("the extra rooks download as a list that leaves no square safe", async ({
  playground,
  page,
}) => {
  const board = await playground("raging/example/rooks-10000");
  await expect(board.fact("Rooks")).toHaveText("10,000");
  await board.openExport();
  const { bytes } = await downloaded(page, () => board.button("Save the extra rooks").click());
  const extras = pairsOf(bytes.toString());
  expect(extras.length).toBe(extra);
  const covered = (axis) => new Set([...rooks, ...extras].map((rook) => rook[axis])).size;
  expect(Math.max(covered(0), covered(1))).toBe(1e6);
});

test("the file on offer is the example", async ({ playground, page }) => {
  await playground("raging");
  const { bytes } = await downloaded(page, () => page.getByText("10,000 generated rooks").click());
  expect(bytes.equals(readFileSync(FILE))).toBe(true);
});

test("a typed square can be edited, at the far corner too", async ({ playground, page }) => {
  const board = await playground("raging/example/rooks-10000");
  await board.button("Go to…").click();
  await page.getByLabel("Column and row").fill("1000001 5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("is not on this 1,000,000×1,000,000 board");
  await page.getByLabel("Column and row").fill("١٬٢٣٤، ５６");
  await page.keyboard.press("Enter");
  await expect(board.element.locator(".pointed")).toHaveText("(1234, 56)");
  await board.button("Go to…").click();
  await page.getByLabel("Column and row").fill("999,999 1,000,000");
  await page.keyboard.press("Enter");
  await expect(board.element.locator(".pointed")).toHaveText("(999999, 1000000)");

  const box = await board.canvas.boundingBox();
  await page.mouse.click(box.x + box.width - 15, box.y + box.height - 15);
  await expect(board.fact("Rooks")).toHaveText("10,001");
  await expect(board.answer).toHaveText(new RegExp(`^${grouped(extra - 1)} `));
  expect(await board.value()).toMatch(/\n1000000 1000000\n$/);
});

test("from afar a click zooms in on a rook, and a drag pans", async ({ playground, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await playground("friendly", "400000 600000\n");
  const pointed = board.element.locator(".pointed");
  const spot = await board.at(400_000, 600_000);
  await page.mouse.click(...spot);
  const hovered = async () => {
    await page.mouse.move(spot[0] + 1, spot[1]);
    await page.mouse.move(...spot);
    return Number((await pointed.textContent()).match(/\d+/)[0]);
  };
  const before = await hovered();
  await page.mouse.down();
  await page.mouse.move(spot[0] - 100, spot[1]);
  await page.mouse.up();
  expect(await hovered()).toBeGreaterThan(before + 10_000);
  await page.mouse.down();
  await page.mouse.move(spot[0] + 100, spot[1]);
  await page.mouse.up();

  while (await board.canvas.evaluate((canvas) => canvas.className === "distant"))
    await page.mouse.click(...spot);
  expect(Math.abs((await hovered()) - 400_000)).toBeLessThan(2);
  await expect(board.fact("Rooks")).toHaveText("1");
  await board.button("Whole board").click();
  await expect(board.button("Zoom out")).toBeDisabled();
});

test("friendly rooks works on the big board", async ({ playground }) => {
  const board = await playground("friendly", readFileSync(FILE));
  // The file has no cycle of shared lines, so each rook beyond a line's first merges two groups.
  const groups = columns.size + rows.size - 10_000;
  await expect(board.answer).toHaveText(new RegExp(`^${grouped(groups)} colors`));
});

test("a large file loads in the worker, and survives a reload", async ({ playground, page }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  const board = await playground("friendly", `${diagonal(300_000)}1 1\n`);
  await expect(board.answer).toHaveText(/^300,000 colors/);
  expect(workers).toBe(2);
  await page.reload();
  await expect(board.answer).toHaveText(/^300,000 colors/);
  await expect(board.fact("Repeats")).toHaveText("1");
});

test("a load shows its progress, and Cancel keeps the board", async ({ playground, page }) => {
  const board = await playground("raging");
  const before = await board.value();
  // Holds back the worker's last word, so that the load is still on at any speed.
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => "progress" in event.data && listener(event));
      },
    });
  });
  const [worker] = await Promise.all([page.waitForEvent("worker"), board.pick(diagonal(200_000))]);
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0.5);
  await Promise.all([worker.waitForEvent("close"), board.button("Cancel").click()]);
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await board.value()).toBe(before);
});
