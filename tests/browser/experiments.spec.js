// The page Experiments.

import { expectNoViolationsInBothSchemes, overflows } from "./axe.js";
import { Board, downloaded, expect, test } from "./support.js";

const finished = (page) => page.locator("figure[aria-busy=false]").waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const saved = async (page, name) => String((await downloaded(page, () => press(page, name))).bytes);

test("a link repeats a run, which can be saved", async ({ page, site }) => {
  await page.goto(`${site.url}experiments.html`);
  await page.getByLabel("Question").selectOption("colors");
  await page.getByLabel("Squares a side").fill("8");
  await page.getByLabel("Boards for each n").fill("30");
  await page.getByLabel("Wrap the edges").check();
  await expect(page.getByRole("status")).toContainText("480 of 480");
  const table = await saved(page, "Save the table");
  expect(table).toMatch(/^n,answer,boards,seed\n1,1,30,600000\n2,2,30,/);
  expect(table).toMatch(/^\d+,5,/m);
  expect(await saved(page, "Save the picture")).toMatch(/^<svg.*Fewest colors/s);

  const link = await page.getByLabel("Link that repeats").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await finished(page);
  expect(await saved(page, "Save the table")).toBe(table);
});

test("a click on a dot opens a board with that answer", async ({ page, site }) => {
  await page.goto(`${site.url}experiments.html#1/groups/6/50/1/flat`);
  await finished(page);
  const { x, y, width, height } = await page.locator("figure circle").nth(8).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const [, rooks, groups] = (await page.getByText(/^.?Rooks: \d/).textContent()).match(
    /(\d+)\D+(\d+)/,
  );
  const opened = page.context().waitForEvent("page");
  await page.mouse.click(x + width / 2, y + height / 2);
  const board = new Board((await opened).locator("grid-proof"));
  await expect.poll(() => board.result()).toMatchObject({ rooks: +rooks, colors: +groups });
});

test("each click on a bar opens a map of its own", async ({ page, site }) => {
  await page.goto(`${site.url}experiments.html#1/colors/4/10/1/flat`);
  await finished(page);
  for (const countries of [1, 2]) {
    const opened = page.context().waitForEvent("page");
    await page
      .locator("figure rect")
      .nth(countries - 1)
      .click();
    const board = new Board((await opened).locator("grid-proof"));
    await expect.poll(() => board.result()).toMatchObject({ countries });
  }
});

test("Stop keeps what has come in", async ({ page, site }) => {
  await page.goto(`${site.url}experiments.html#1/colors/128/10000/1/flat`);
  await page.locator("figure rect").first().waitFor({ state: "attached" });
  await press(page, "Stop");
  await expect(page.getByRole("status")).toContainText(/solved: [1-9][\d,]* of 510,000/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a damaged link says so", async ({ page, site }) => {
  await page.goto(`${site.url}experiments.html#1/colors/9999/200/1/flat`);
  await expect(page.getByRole("status")).toContainText("damaged");
});

test("it is accessible, and fits a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 664 });
  await page.goto(`${site.url}experiments.html#1/greedy/4/20/1/flat`);
  await finished(page);
  await page.getByText("The numbers").click();
  await expectNoViolationsInBothSchemes(page);
  expect(await overflows(page)).toBe(false);
});
