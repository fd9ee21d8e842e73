// <grid-proof-activity>, as a learner uses it.

import { readFileSync } from "node:fs";
import { expectNoViolations } from "./axe.js";
import {
  ACTIVITY,
  asFile,
  button,
  colorMap,
  handIn,
  marks,
  packCode,
  sample,
  shownBoard,
  signIn,
  standing,
  unpackCode,
} from "./classroom.js";
import { downloaded, expect, projectFile, test } from "./support.js";

const progress = (page) => page.locator("grid-proof-activity").evaluate((it) => it.progress);

test("tasks come one at a time, count as done, and survive a reload", async ({ embed, page }) => {
  const listen = `<script>heard = []; addEventListener("progress", (it) => heard.push(it.target.progress.done))</script>`;
  await embed(`<main><h1>Host</h1>${ACTIVITY}</main>${listen}`);
  await button(page, "Start").click();
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await expect(page.locator("canvas:visible")).toHaveCount(0);
  await expectNoViolations(page);
  await signIn(page, "Ada");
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
  await expect(page.getByText("This task stays done.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("This task stays done.")).toBeVisible();
  expect(await progress(page)).toEqual({ done: 3, total: 3 });
  expect(await board.rows()).toBe("R... RR.. .... ....");
  await button(page, "Show that board").click();
  await expect.poll(() => board.rows()).toBe("R... .R.. .... ....");
  await board.button("Undo").click();
  expect(await board.rows()).toBe("R... RR.. .... ....");
  await button(page, "Back").click();
  expect(await marks(board)).toEqual({ A: 0, B: 1, C: 1, D: 2 });

  await expect(page.getByText("Work of Ada")).toBeVisible();

  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("");
  await button(page, "Get my code").click();
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await expectNoViolations(page);
  await button(page, "Cancel").click();
  const { works, tasks } = unpackCode(await handIn(page));
  expect(works[tasks[1]]).toEqual({ board: "R...\n.R..\n....\n....\n", done: true });
  expect(await progress(page)).toEqual({ done: 3, total: 3 });
});

// A learner's page makes a task's key from the engine's text of the board. Never edit these values.
test("a board in each kind of text keeps its key", async ({ embed, page }) => {
  const file = (path) => readFileSync(projectFile(path), "utf8");
  const tasks = [
    ["hdgpiv", "map", "AAB CDB"],
    ["g2ii1g", "map", "Ohio Ohio\nIowa Utah"],
    ["8g2elw", "map", "New York,Ohio\nOhio,Ohio"],
    ["13qd7ly", "map", '[["a,b","c"],["c","c"]]'],
    ["13p9urx", "map", "# given: A = 0\nAB\n"],
    ["1f8jaxs", "raging", "1 1\n5 7\n"],
    ["1m37vh1", "friendly", "R.\n.R"],
    ["1fsu60b", "map", file("atlas/south-america.json")],
    ["1yplfie", "map", file("tests/cases/outlines/changed-2.geojson")],
  ];
  const boards = tasks.map(
    ([, puzzle, text]) =>
      `<grid-proof puzzle="${puzzle}" mode="try" src="data:,${encodeURIComponent(text)}"></grid-proof>`,
  );
  await embed(`<grid-proof-activity>${boards.join("")}</grid-proof-activity>`);
  await signIn(page, "Ada");
  await expect(page.locator("canvas")).toHaveCount(tasks.length);
  expect(unpackCode(await handIn(page)).tasks).toEqual(tasks.map(([key]) => key));
});

test("an answer that was revealed first never counts", async ({ embed, page }) => {
  const board = await embed(ACTIVITY);
  await signIn(page, "Ada");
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
  await embed(ACTIVITY);
  await signIn(page, "Ada");
  await colorMap(shownBoard(page));
  await handIn(page);
  await button(page, "Close").click();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.reload();
  await signIn(page, "ada ");
  await expect(page.getByText("This computer already has work of ada.")).toBeVisible();
  await signIn(page, "Ben");
  expect(await marks(shownBoard(page))).toEqual({});
  await expect(shownBoard(page).button("Undo")).toBeDisabled();
  await shownBoard(page).button("Hint").click();

  const tomorrow = await context.newPage();
  await tomorrow.goto(page.url());
  await expect(tomorrow.getByRole("listitem")).toHaveText([/Ben.*0 of 3/s, /Ada.*1 of 3/s]);
  await expect(tomorrow.locator("canvas:visible")).toHaveCount(0);
  await button(tomorrow.getByRole("group", { name: "Ada" }), "Continue").click();
  await expect(standing(tomorrow)).toHaveText("Task 1 of 3 · 1 of 3 done");

  // Two tabs of one learner follow each other.
  await button(page, "Next learner").click();
  await button(page.getByRole("group", { name: "Ada" }), "Continue").click();
  await button(page, "Task 3").click();
  await expect(standing(tomorrow)).toHaveText("Task 1 of 3 · 2 of 3 done");
});

test("another name at the hand-in takes nobody's work", async ({ embed, page }) => {
  await embed(ACTIVITY);
  await signIn(page, "Ada");
  await colorMap(shownBoard(page));
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Get my code").click();
  await expect(page.getByText("This is the work of Ada. Is Ben the same person?")).toBeVisible();
  await button(page, "No, start my own work").click();
  await expect(page.getByText("Work of Ben")).toBeVisible();
  expect(await marks(shownBoard(page))).toEqual({});
  await button(page, "Next learner").click();
  await expect(page.getByRole("listitem")).toHaveText([/Ben.*0 of 3/s, /Ada.*1 of 3/s]);
});

test("a double click answers no question unseen, and a classmate's name is no correction", async ({
  embed,
  page,
}) => {
  await embed(ACTIVITY);
  await signIn(page, "Ada");
  await button(page, "Next learner").click();
  await signIn(page, "Ben");
  for (const width of [390, 1200]) {
    await page.setViewportSize({ width, height: 700 });
    await button(page, "Hand in").click();
    await page.getByLabel("Your name").fill("Cem");
    await button(page, "Get my code").dblclick({ delay: 60 });
    await expect(page.getByText("Is Cem the same person?")).toBeVisible();
    await button(page, "Cancel").click();
  }
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("ada");
  await button(page, "Get my code").click();
  await expect(page.getByRole("dialog")).toContainText("so that name is taken");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Cancel", "Next learner"]);
});

test("work outlasts a clearing of the storage, and a hand-in ends it in every tab", async ({
  embed,
  page,
  context,
}) => {
  await embed(ACTIVITY);
  await signIn(page, "Ada");
  await colorMap(shownBoard(page));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => other.evaluate(() => localStorage.length)).toBe(2);
  await page.evaluate(() => localStorage.clear());
  await button(page, "Task 3").click();
  await page.reload();
  await expect(standing(page)).toHaveText("Task 3 of 3 · 2 of 3 done");

  await other.reload();
  await button(other, "Continue").click();
  await handIn(other);
  await expect(page.getByText("Who is working?")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText([/Ada.*2 of 3/s]);
});

test("stored work without a name is offered even if it was only explored or revealed", async ({
  embed,
  page,
}) => {
  const stored = {
    "gridproof/work/omnzn3/a": '{"version":1,"name":"","at":0,"time":2}',
    "gridproof/work/omnzn3/a/hdgpiv": '{"version":1,"revealed":true}',
    "gridproof/work/omnzn3/b": '{"version":1,"name":"","at":0,"time":1}',
    "gridproof/work/omnzn3/b/explored": '{"version":1,"done":true}',
    "gridproof/work/omnzn3/course-1x2y": '{"version":1,"name":"Classmate","at":0,"time":3}',
  };
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await embed(ACTIVITY);
  await expect(page.getByRole("listitem")).toHaveText([/No name yet.*0 of/s, /No name yet.*1 of/s]);
  await page.getByLabel("Your name").fill("Cy");
  await button(page, "Continue").first().click();
  await expect(page.getByText("Work of Cy")).toBeVisible();
  await expect(page.getByText("The answer was revealed")).toBeVisible();
});

test("a learner goes on from their own file or code where storage was cleared", async ({
  embed,
  page,
}) => {
  const forget = async () => {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.getByText("Go on from a file or a code").click();
  };
  const bring = async (code) => {
    await page.getByLabel("Or paste your code").fill(code);
    await button(page, "Open the code").click();
  };
  await embed(ACTIVITY);
  await signIn(page, "Ada");
  await colorMap(shownBoard(page));
  const first = await handIn(page);
  const file = await downloaded(page, () => button(page, "Download the file").click());

  await forget();
  for (const [code, problem] of [
    ["Hello", "There is no hand-in in it."],
    [first.slice(0, -9), "This hand-in is damaged"],
    [packCode({ ...unpackCode(first), activity: "Rooks", tasks: ["x"] }), "is for “Rooks”"],
  ]) {
    await bring(code);
    await expect(page.getByText(problem)).toBeVisible();
  }
  await page.getByLabel("Choose your file…").setInputFiles(asFile(file));
  await expect(page.getByText("Work of Ada")).toBeVisible();
  await page.reload();
  await expect(standing(page)).toHaveText("Task 1 of 3 · 1 of 3 done");
  expect(await marks(shownBoard(page))).toEqual({ A: 0, B: 1, C: 1, D: 2 });

  // An older code takes nothing away from what was done since.
  await button(page, "Task 3").click();
  await button(page, "Next learner").click();
  await page.getByText("Go on from a file or a code").click();
  await bring(first);
  await expect(standing(page)).toHaveText("Task 3 of 3 · 2 of 3 done");

  for (const name of ["hand-in-1.code", "hand-in-2.code"]) {
    await forget();
    await bring(sample(name));
    await expect(standing(page)).toHaveText("Task 1 of 3 · 2 of 3 done");
  }
});

test("without storage it says so, and still gives a code", async ({ page, site }) => {
  const inner = site.add(
    `<!doctype html><script src="${site.url}gridproof.js"></script>${ACTIVITY}`,
  );
  await page.goto(
    site.add(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="700"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await signIn(frame, "Ada");
  await expect(frame.getByText("won't survive a reload")).toBeVisible();
  await colorMap(shownBoard(frame));
  const { name, works } = unpackCode(await handIn(frame));
  expect([name, Object.values(works)[0].done]).toEqual(["Ada", true]);
});

for (const [name, learner, rows] of [
  ["work-1.storage", "Ada", "R... .R.. .... ...."],
  ["work-1-later.storage", "Ada L.", "R... RR.. .... ...."],
]) {
  test(`the stored work in ${name} opens whole`, async ({ embed, page }) => {
    await page.addInitScript(
      (stored) => Object.assign(localStorage, stored),
      JSON.parse(sample(name)),
    );
    await embed(ACTIVITY);
    await button(page.getByRole("group", { name: learner }), "Continue").click();
    await expect(standing(page)).toHaveText("Task 2 of 3 · 2 of 3 done");
    expect(await shownBoard(page).rows()).toBe(rows);
    await button(page, "Back").click();
    expect(await marks(shownBoard(page))).toEqual({ A: 0, B: 1, C: 1, D: 2 });
  });
}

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
  await signIn(page, "Ada");
  await page.locator(".bottom").getByRole("button", { name: "Full screen" }).click();
  await colorMap(shownBoard(page));
  await expect(standing(page)).toHaveText("Task 1 of 3 · 1 of 3 done");
  await expectProjected(shownBoard(page));
});
