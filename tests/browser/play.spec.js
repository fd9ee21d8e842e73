import { readFileSync } from "node:fs";
import {
  ACCENT,
  Board,
  COLORS,
  expect,
  openShelf,
  projectFile,
  readCase,
  test,
} from "./support.js";

const verdictOf = (board) => board.element.locator(".verdict");

async function check(board, answer) {
  await board.button("Check my answer").click();
  await board.element.getByLabel("Your answer").fill(answer);
  await board.button("Check").click();
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test("an answer is checked, typed or pasted, and the board stays", async ({ playground, page }) => {
  const board = await playground("map", "AB\nCC\n");
  await board.button("Try it").click();
  await check(board, "A,red\nB,blue\nC,red");
  await expect(verdictOf(board)).toHaveText("A and C share a border, and have the same color.");
  expect(await board.pixel(1, 1, [0.2, 0.3])).toBe(COLORS[0]);
  await paste(page, "01\n22");
  await board.button("Check it as my answer").click();
  await expect(verdictOf(board)).toHaveText(/^The best possible/);
  expect(await board.rows()).toBe("AB CC");
});

test("a file dropped in Try it replaces the board only if the user says so", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "AB\nCC\n");
  const drop = () =>
    page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["01\n22"], "mine.txt"));
      const options = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent("drop", options));
    });
  await board.button("Try it").click();
  await drop();
  await board.button("Check it as my answer").click();
  await expect(verdictOf(board)).toHaveText(/^The best possible/);
  expect(await board.rows()).toBe("AB CC");
  await drop();
  await board.button("Open it as a board").click();
  await expect.poll(() => board.rows()).toBe("01 22");
});

test("a million extra rooks are checked, and the view goes to the square that they miss", async ({
  playground,
  page,
}) => {
  const text = readFileSync(projectFile("examples/rooks-10000.txt"), "utf8");
  const board = await playground("raging", text);
  const { placements } = await board.result();
  const lines = placements.flatMap(({ x, y, length }) =>
    Array.from({ length }, (_, at) => `${x + at} ${y + at}`),
  );
  const hand = async () => {
    await board.button("Check my answer").click();
    const file = {
      name: "mine.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(lines.join("\n")),
    };
    await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  };
  await board.button("Try it").click();
  await hand();
  await expect(verdictOf(board)).toHaveText(/^The best possible: 990,036 extra rooks/);
  const [missing] = lines.splice(500_000, 1);
  await hand();
  await expect(verdictOf(board)).toContainText(`(${missing.replace(" ", ", ")})`);
  await expect(board.button("Whole board")).toBeEnabled();
});

test("an author locks colors, which a learner can't change", async ({ playground, page }) => {
  const board = await playground("map", "ABC\nDDD\n");
  const outlook = board.element.locator(".outlook");
  const give = async (color, x, y) => {
    await board.button(`Color ${color}`).click();
    await board.click(x, y);
  };
  await board.openMore();
  await board.element.getByLabel("Give colors").check();
  await give(1, 1, 1);
  await expect(outlook).toHaveText(/^More than one/);
  await give(1, 1, 2);
  await expect(outlook).toHaveText(/^No coloring/);
  await give(2, 1, 2);
  await give(3, 3, 1);
  await expect(outlook).toHaveText(/^Exactly one/);
  await page.reload();
  await board.button("Try it").click();
  await give(4, 1, 1);
  await board.button("Start over").click();
  await expect(verdictOf(board)).toHaveText("1 country still to color.");
  await give(4, 2, 1);
  await expect(verdictOf(board)).toHaveText(/^Solved!/);
  expect(await board.value()).toBe("# given: A = 0\n# given: C = 2\n# given: D = 1\nABC\nDDD\n");
});

test("a seed gives the command line's puzzle, and hints teach the way to its end", async ({
  playground,
}) => {
  const board = await playground("map");
  await board.button("Try it").click();
  await board.element.getByLabel("Level").selectOption("hard");
  await board.element.getByLabel("Size").selectOption("10");
  await board.more("Puzzle from a seed…");
  await board.element.getByLabel("Seed").fill("2002");
  await board.button("Make it").click();
  expect(await board.value()).toBe(readCase("map/puzzle-2002"));

  const marks = () => board.element.evaluate(({ attempt }) => Object.keys(attempt.marks).length);
  await board.button("Hint").click();
  await expect(board.element.locator(".hint")).toHaveText(/^Look at/);
  await board.button("Hint").click();
  expect(await marks()).toBe(0);
  while (!(await board.button("Next puzzle").isVisible())) await board.canvas.press("h");
  await board.button("Next puzzle").click();
  await expect(verdictOf(board)).toHaveText(/still to color/);
  await board.button("Undo").click();
  await expect(verdictOf(board)).toHaveText(/^Solved!/);
});

test("pencil marks are noted, kept over a reload, and are no answer", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "AB\n");
  await board.button("Try it").click();
  await board.button("Pencil").click();
  await board.button("Color 2").click();
  await board.click(1, 1);
  const noted = await board.count(COLORS[1]);
  expect(noted > 20 && noted < 500).toBe(true);
  await openShelf(page, "My boards");
  await expect(page.getByRole("dialog").getByText(/being tried/)).toBeVisible();
  await page.reload();
  await expect(verdictOf(board)).toHaveText("2 countries still to color.");
  await expect.poll(() => board.count(COLORS[1])).toBe(noted);
});

test("a host follows and restores an attempt, and can withhold the answer", async ({
  embed,
  page,
}) => {
  const board =
    await embed(`<grid-proof puzzle="map" mode="try" no-reveal>AB CC</grid-proof><script>
    const board = document.querySelector("grid-proof");
    var grades = [];
    document.addEventListener("attempt", () => grades.push(board.attempt.grade));
    board.attempt = { marks: { A: 0, B: 1 } };
  </script>`);
  await expect(verdictOf(board)).toHaveText("1 country still to color.");
  await expect(board.element.getByRole("button", { name: /Reveal|Why|Steps/ })).toHaveCount(0);
  await board.click(1, 2);
  await board.button("Color 3").click();
  await board.click(1, 2);
  expect(await page.evaluate(() => [grades, board.attempt])).toEqual([
    ["mistake", "best"],
    { grade: "best", marks: { A: 0, B: 1, C: 2 } },
  ]);
  await board.button("Edit").click();
  await expect(board.answer).not.toHaveText(/3/);
  expect(await board.count(COLORS[0])).toBe(0);
});

test("a host follows and steers the steps, and lights things up", async ({ embed, page }) => {
  const board = await embed(`<grid-proof puzzle="friendly" mode="steps">R.R .R.</grid-proof><script>
    const board = document.querySelector("grid-proof");
    var seen = [];
    document.addEventListener("step", () => seen.push(board.step));
  </script>`);
  await board.button("Forward").click();
  const steered = await page.evaluate(() => {
    board.step = 99;
    return [board.step, board.steps];
  });
  await board.button("Back").click();
  expect([steered, await page.evaluate(() => seen)]).toEqual([
    [2, 2],
    [1, 1],
  ]);

  await board.button("Edit").click();
  await page.evaluate(() => board.highlight([{ x: 2, y: 1 }]));
  expect(await board.count(ACCENT)).toBeGreaterThan(100);
  await page.evaluate(() => board.highlight([]));
  expect(await board.count(ACCENT)).toBe(0);
});

test("a lesson lights up what its prose names, and notices a solved task", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}lessons/two-three-or-four.html`);
  const ring = new Board(page.locator("#ring"));
  await verdictOf(ring).waitFor();
  await page.locator("[data-board=ring]").hover();
  expect(await ring.count(ACCENT)).toBeGreaterThan(100);
  const remark = page.locator("[data-solved=play]");
  await expect(remark).toBeHidden();
  for (let hints = 0; hints < 10; hints++)
    await new Board(page.locator("#play")).button("Hint").click();
  await expect(remark).toBeVisible();
});
