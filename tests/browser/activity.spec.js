// <grid-proof-activity>, as a learner uses it.

import { readFileSync } from "node:fs";
import { expectNoViolations } from "./axe.js";
import {
  ACTIVITY,
  button,
  colorMap,
  handIn,
  shownBoard,
  standing,
  unpackCode,
} from "./classroom.js";
import { expect, projectFile, test } from "./support.js";

const progress = (page) => page.locator("grid-proof-activity").evaluate((it) => it.progress);
const marks = (board) => board.element.evaluate((it) => it.attempt.marks);

test("tasks come one at a time, count as done, and survive a reload", async ({ embed, page }) => {
  const listen = `<script>heard = []; addEventListener("progress", (it) => heard.push(it.target.progress.done))</script>`;
  await embed(`<main><h1>Host</h1>${ACTIVITY}</main>${listen}`);
  const board = shownBoard(page);
  await expect(standing(page)).toHaveText("Task 1 of 3 · 0 of 3 done");
  await expect(button(page, "Back")).toBeDisabled();
  await colorMap(board);
  await expect(button(page, "Task 1, done")).toBeVisible();
  // What is revealed after the task is done takes nothing away.
  await board.button("Reveal").click();
  await button(page, "Next").click();
  await board.click(1, 1);
  await board.click(2, 2);
  await button(page, "Next").click();
  await expect(standing(page)).toHaveText("Task 3 of 3 · 3 of 3 done");
  expect(await page.evaluate(() => heard)).toEqual([1, 2, 3]);

  await button(page, "Back").click();
  await page.reload();
  await expect(standing(page)).toHaveText("Task 2 of 3 · 3 of 3 done");
  expect(await board.rows()).toBe("R... .R.. .... ....");
  await board.click(1, 2);
  await expect.poll(() => progress(page)).toEqual({ done: 2, total: 3 });
  await button(page, "Back").click();
  expect(await marks(board)).toEqual({ A: 0, B: 1, C: 1, D: 2 });

  await button(page, "Hand in").click();
  await button(page, "Get my code").click();
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await expectNoViolations(page);
});

test("an answer that was revealed first never counts", async ({ embed, page }) => {
  const board = await embed(ACTIVITY);
  await board.button("Reveal").click();
  await expect(page.getByRole("dialog")).toContainText("won't count as done");
  await board.button("Cancel").click();
  await expect(page.getByText("won't count as done")).toHaveCount(0);
  await board.button("Reveal").click();
  await button(page.getByRole("dialog"), "Reveal").click();
  await page.reload();
  await colorMap(board);
  await expect(board.element.locator(".verdict.best")).toBeVisible();
  await expect(page.getByText("won't count as done")).toBeVisible();
  expect(await progress(page)).toEqual({ done: 0, total: 3 });
});

test("the next learner neither sees nor destroys the last one's work", async ({
  embed,
  page,
  context,
}) => {
  await colorMap(await embed(ACTIVITY));
  await handIn(page, "Ada");
  await button(page, "Close").click();
  await button(page, "Next learner").click();
  await button(page, "Start fresh").click();
  expect(await marks(shownBoard(page))).toEqual({});
  await expect(shownBoard(page).button("Undo")).toBeDisabled();
  await shownBoard(page).button("Hint").click();

  const tomorrow = await context.newPage();
  await tomorrow.goto(page.url());
  await expect(tomorrow.getByRole("listitem")).toHaveText([/No name yet.*0 of 3/s, /Ada.*1 of 3/s]);
  await expect(tomorrow.locator("canvas:visible")).toHaveCount(0);
  await button(tomorrow.getByRole("group", { name: "Ada" }), "Continue").click();
  await expect(standing(tomorrow)).toHaveText("Task 1 of 3 · 1 of 3 done");

  // Two tabs of one learner follow each other.
  await button(page, "Next learner").click();
  await button(page.getByRole("group", { name: "Ada" }), "Continue").click();
  await shownBoard(page).button("Start over").click();
  await expect(standing(tomorrow)).toHaveText("Task 1 of 3 · 0 of 3 done");
});

test("without storage it says so, and still gives a code", async ({ page, site }) => {
  const inner = site.add(
    `<!doctype html><script src="${site.url}gridproof.js"></script>${ACTIVITY}`,
  );
  await page.goto(
    site.add(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="700"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("won't survive a reload")).toBeVisible();
  await colorMap(shownBoard(frame));
  const { name, works } = unpackCode(await handIn(frame, "Ada"));
  expect([name, Object.values(works)[0].done]).toEqual(["Ada", true]);
});

test("stored work of format 1 opens whole", async ({ embed, page }) => {
  const stored = JSON.parse(
    readFileSync(projectFile("tests/cases/activities/work-1.storage"), "utf8"),
  );
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await embed(ACTIVITY);
  await button(page.getByRole("group", { name: "Ada" }), "Continue").click();
  await expect(standing(page)).toHaveText("Task 2 of 3 · 2 of 3 done");
  expect(await shownBoard(page).rows()).toBe("R... .R.. .... ....");
  await button(page, "Back").click();
  expect(await marks(shownBoard(page))).toEqual({ A: 0, B: 1, C: 1, D: 2 });
});

test("on the full screen, a map takes most of the width, and its text grows", async ({
  playground,
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const expectProjected = async (board) => {
    await expect
      .poll(async () => (await board.canvas.boundingBox()).width)
      .toBeGreaterThan(1920 * 0.66);
    const size = await board.answer.evaluate((it) =>
      Number.parseFloat(getComputedStyle(it).fontSize),
    );
    expect(size).toBeGreaterThan(30);
    await button(page, "Exit full screen").click();
  };
  const board = await playground("map");
  await board.more("Full screen");
  await expectProjected(board);

  await embed(ACTIVITY);
  await page.locator(".bottom").getByRole("button", { name: "Full screen" }).click();
  await colorMap(shownBoard(page));
  await expect(standing(page)).toHaveText("Task 1 of 3 · 1 of 3 done");
  await expectProjected(shownBoard(page));
});
