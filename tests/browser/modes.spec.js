import { diagonal } from "./hosting.js";
import { ACCENT, ALERT, COLORS, expect, readCase, test } from "./support.js";

const CHAIN = "R.R.\n....\n..RR\n.R..\n";
const prose = (board) => board.element.locator(".prose").first();
const verdict = (board) => board.element.locator(".verdict");

test.describe("Why?", () => {
  test("shows the chain between two rooks, or that there is none", async ({ playground }) => {
    const board = await playground("friendly", CHAIN);
    await board.button("Why?").click();
    await expect(prose(board)).toContainText("tie these 5 rooks into 2 groups");
    await board.click(1, 1);
    await board.click(4, 3);
    await expect(prose(board)).toContainText("A chain of 3 links leads from (1, 1) to (4, 3)");
    expect(await board.pixel(3, 2, [0.5, 0.5])).toBe(ACCENT);
    await board.click(1, 1);
    await board.click(2, 4);
    await expect(prose(board)).toContainText("No chain leads from (1, 1) to (2, 4)");
    expect(await board.value()).toBe(CHAIN);
  });

  test("shows the square that becomes safe without an extra rook", async ({ playground }) => {
    const board = await playground("raging", "R..\n...\n...\n");
    await board.button("Why?").click();
    await expect(prose(board)).toContainText("2 empty rows and 2 empty columns");
    await board.click(3, 3);
    await expect(prose(board)).toContainText("(3, 3) is safe.");
    expect(await board.count(ALERT)).toBeGreaterThan(500);
  });

  test("names the countries that force the colors, and dims the rest", async ({ playground }) => {
    const board = await playground("map", "BBCCZ\nFAADZ\nFEEDZ\n");
    await board.button("Why?").click();
    await expect(prose(board)).toContainText("form a ring of 5");
    await expect(prose(board)).toContainText("A touches them all");
    expect(COLORS).toContain(await board.pixel(1, 1, [0.2, 0.2]));
    expect(COLORS).not.toContain(await board.pixel(5, 3));
  });
});

test.describe("Steps", () => {
  test("plays, pauses and steps both ways", async ({ playground, page }) => {
    await page.clock.install();
    const board = await playground("friendly", CHAIN);
    await board.button("Steps").click();
    await expect(prose(board)).toContainText("5 groups");
    await board.button("Forward").click();
    await expect(prose(board)).toContainText("(1, 1) and (3, 1) see each other in row 1");
    await expect(page.locator(".code [aria-current]")).toContainText("merge them");
    await board.button("Back").click();
    await board.button("Play").click();
    await board.button("Pause").click();
    const paused = await page.getByRole("slider").inputValue();
    await page.clock.fastForward(10_000);
    await expect(page.getByRole("slider")).toHaveValue(paused);
    await board.button("Play").click();
    await expect(prose(board)).toContainText("its own color: 2 colors");
    await expect(board.button("Play")).toBeVisible();
  });

  test("marks and counts lines", async ({ playground, page }) => {
    const board = await playground("raging", "R..\n...\n..R\n");
    await board.button("Steps").click();
    await page.getByRole("slider").fill("3");
    await expect(prose(board)).toHaveText("That leaves 1 empty row: 2.");
    await page.getByRole("slider").press("End");
    await expect(prose(board)).toContainText("It took 1 extra rook.");
  });

  test("lets greedy fail where the others succeed", async ({ playground, page }) => {
    const board = await playground("map", readCase("map/island"));
    await board.button("Steps").click();
    for (const [algorithm, colors] of Object.entries({
      Greedy: 5,
      Backtracking: 4,
      "Kempe swaps": 4,
    })) {
      await board.button(algorithm).click();
      await expect(page.getByRole("slider")).toHaveValue("0");
      await page.getByRole("slider").press("End");
      await expect(prose(board)).toContainText(`Done, with ${colors} colors.`);
    }
  });

  test("says when a board is too large", async ({ playground }) => {
    const board = await playground("raging/example/rooks-10000");
    await expect(board.fact("Rooks")).toHaveText("10,000");
    await board.button("Steps").click();
    await expect(prose(board)).toContainText("too large to step through");
  });
});

test.describe("Try it", () => {
  test("tells a fight from valid from best", async ({ playground }) => {
    const board = await playground("friendly", "RR.\n..R\n");
    await board.button("Try it").click();
    await expect(board.answer).not.toContainText("2");
    await board.drag([1, 1], [2, 1], [3, 2]);
    await expect(verdict(board)).toHaveText(/^Valid/);
    await board.button("Color 3").click();
    await board.click(2, 1);
    await expect(verdict(board)).toContainText("(1, 1) and (2, 1) attack each other in row 1");
    expect(await board.count(ALERT)).toBeGreaterThan(500);
    await board.click(1, 1);
    await expect(verdict(board)).toHaveText(/^The best possible: 2 colors/);
    await board.button("Undo").click();
    await expect(verdict(board)).toContainText("attack each other");
  });

  test("accepts extra rooks that are not ours, and spots a wasted one", async ({ playground }) => {
    const board = await playground("raging", "R..\n...\n...\n");
    await board.button("Try it").click();
    await board.click(2, 1);
    await board.click(3, 2);
    await expect(verdict(board)).toContainText("The best possible");
    await board.button("Start over").click();
    await board.click(2, 3);
    await expect(verdict(board)).toContainText("Only (3, 2) is still safe");
    expect(await board.count(ALERT)).toBe(0);
    await board.click(2, 1);
    await expect(verdict(board)).toContainText("The one at (2, 1) is wasted.");
    expect(await board.count(ALERT)).toBeGreaterThan(500);
    await board.button("Hint").click();
    await expect(board.element.locator(".hint")).toContainText(
      "can't be completed with the fewest rooks: the one at (2, 1)",
    );
  });

  test("marks a shared border, hints from the learner's colors, and reveals", async ({
    playground,
    page,
  }) => {
    const board = await playground("map", "ACDB\n");
    await board.button("Try it").click();
    await board.button("Color 3").click();
    await board.drag([1, 1], [2, 1]);
    await expect(verdict(board)).toContainText("A and C share a border, and both have color 3");
    await page.mouse.move(0, 0);
    expect(await board.pixel(1, 1, [1, 0.5])).toBe(ALERT);
    await board.click(2, 1);
    await board.click(4, 1);
    await board.button("Hint").click();
    await expect(board.element.locator(".hint")).toContainText(
      "can't be completed with the fewest colors",
    );
    await board.click(4, 1);
    for (let hint = 0; hint < 3; hint++) await board.button("Hint").click();
    await expect(verdict(board)).toContainText("The best possible: 2 colors");
    expect(await board.pixel(3, 1)).toBe(COLORS[2]);

    await board.button("Reveal").click();
    await expect(board.answer).toHaveText(/^2 colors/);
    await board.button("Back to my try").click();
    await page.reload();
    await expect(verdict(board)).toContainText("The best possible");
  });
});

for (const width of [390, 1280]) {
  test(`Hint stays under the pointer, ${width} pixels wide`, async ({ playground, page }) => {
    await page.setViewportSize({ width, height: 1200 });
    const board = await playground("friendly", `# size: 9\n${diagonal(9)}`);
    await board.button("Try it").click();
    const place = await board.button("Hint").boundingBox();
    for (let hint = 0; hint < 9; hint++) {
      await board.button("Hint").click();
      expect(await board.button("Hint").boundingBox()).toEqual(place);
    }
    await expect(verdict(board)).toContainText("The best possible: 9 colors");
  });
}

test("Try it doesn't tell how an unmet challenge stands", async ({ embed }) => {
  const board = await embed('<grid-proof puzzle="map" goal="colors=2 countries=3">AB</grid-proof>');
  const conditions = board.element.locator(".condition");
  await expect(conditions).toHaveText(["✓ Exactly 2 colors", "○ Exactly 3 countries now 2"]);
  await board.button("Try it").click();
  await expect(conditions).toHaveText(["Exactly 2 colors", "Exactly 3 countries"]);
});

test("a teacher sets a challenge, and the solver judges it", async ({ playground, page }) => {
  const board = await playground("friendly", "...\n...\n");
  await board.more("Make it a challenge…");
  await page.getByLabel("Prompt").fill("Two <b>camps</b>");
  await page.getByLabel("Number").fill("2");
  await page.getByLabel("What to count").selectOption("colors");
  await page.getByRole("button", { name: "Set the challenge" }).click();
  const challenge = board.element.locator(".challenge");
  await expect(challenge).toContainText("Two <b>camps</b>");
  await expect(challenge).toContainText("Exactly 2 colors now 0");

  await page.evaluate(() =>
    document.addEventListener("goal", () => Object.assign(window, { met: true })),
  );
  await board.click(1, 1);
  expect(await page.evaluate(() => window.met)).toBeUndefined();
  await board.click(2, 2);
  await expect(challenge).toContainText("Challenge met!");
  expect(await page.evaluate(() => window.met)).toBe(true);
});

test("without hints, Export doesn't give the answer away either", async ({ embed, page }) => {
  const board = await embed('<grid-proof puzzle="map" mode="try" controls="files">AB</grid-proof>');
  await board.openExport();
  await expect(page.getByLabel("With the solution")).toBeDisabled();
  await expect(page.getByLabel("With the solution")).not.toBeChecked();
});

test("a challenge is shared editable, and without the teacher's own try", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly", "R.\n.R\n");
  await board.more("Make it a challenge…");
  await page.getByRole("button", { name: "Set the challenge" }).click();
  await board.button("Try it").click();
  await board.click(1, 1);
  await board.button("Why?").click();
  await page.getByRole("button", { name: "Share…" }).click();
  await expect(page.locator("#copy-element")).toHaveValue(/goal="rooks=4"/);
  await expect(page.locator("#copy-element")).not.toHaveValue(/marks|readonly/);
  await page.evaluate(() => location.assign("#map"));
  await expect(page.getByRole("dialog")).toBeHidden();
});
