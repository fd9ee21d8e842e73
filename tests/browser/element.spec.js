// The element's public surface, as docs/embedding.md lists it.

import { readFileSync } from "node:fs";
import { boardIn, diagonal, GRID, MAP, ROOKS } from "./hosting.js";
import { expect, projectFile, test } from "./support.js";

const element = (attributes, text = "") => `<grid-proof ${attributes}>${text}</grid-proof>`;
const assign = (board, properties) =>
  board.element.evaluate(
    (element, properties) => void Object.assign(element, properties),
    properties,
  );
const LOG = `<script>log = [];
  for (const type of ["change", "result", "goal", "error"]) {
    const note = ({ target, error }) => log.push(type + ":" + (error ? error.line : target.result?.colors));
    document.addEventListener(type, note, type === "error");
  }</script>`;
/** The events since the last call, each with the colors or the line that it saw. */
const events = (page) => page.evaluate(() => log.splice(0));

test.describe("the board", () => {
  test("comes from value before src, and from src before the text", async ({ embed, site }) => {
    const [first, second] = ["AB", "ABC"].map((text) => site.add(text, { extension: ".txt" }));
    const board = await embed(element(`puzzle="map" src="${first}"`, "A"));
    for (const [properties, rows] of [
      [{}, "AB"],
      [{ value: "XY" }, "XY"],
      [{ src: second }, "ABC"],
      [{ src: "" }, "A"],
      [{ textContent: "PQ" }, "PQ"],
      [{ textContent: "RS", value: "TU" }, "TU"],
    ]) {
      await assign(board, properties);
      await expect.poll(() => board.rows()).toBe(rows);
    }
  });

  test("ignores a slow src that a value has replaced", async ({ embed, page, site }) => {
    const failed = page.waitForEvent("requestfailed");
    const asked = page.waitForRequest(/\.txt$/);
    const board = await embed(
      element(`puzzle="map" src="${site.add(() => {}, { extension: ".txt" })}"`),
    );
    await asked;
    await expect(board.element).toContainText("Loading");
    await assign(board, { value: "AB" });
    await failed;
    await expect(board.answer).toHaveText(/^2 colors/);
    await expect(board.problem).toHaveCount(0);
  });

  test("is read with size, pieces and match-case", async ({ embed, page }) => {
    await embed(
      element('puzzle="raging" size="4x3"', "1 1") +
        element('puzzle="raging"', "1 1") +
        element('puzzle="raging" size="5"') +
        element('puzzle="map"', "ABa") +
        element('puzzle="map" pieces', "ABA") +
        element('puzzle="map" match-case', "ABa"),
    );
    const numbers = (boards) => boards.map(({ result }) => result?.extra ?? result?.countries);
    await expect
      .poll(() => page.locator("grid-proof").evaluateAll(numbers))
      .toEqual([2, 999_999, 5, 2, 3, 3]);
  });

  test("can change its puzzle", async ({ embed }) => {
    const board = await embed(ROOKS);
    await board.answer.waitFor();
    await assign(board, { puzzle: "raging" });
    await expect(board.answer).toHaveText(/^1 extra rook/);
    await board.click(2, 2);
    await expect(board.answer).toHaveText(/^0 extra rooks/);
  });

  test("takes properties that were set before the script came", async ({ page, site }) => {
    await page.goto(site.add("<!doctype html><grid-proof>Z</grid-proof>"));
    const board = boardIn(page);
    await assign(board, {
      puzzle: "map",
      value: "aA",
      matchCase: true,
      mode: "why",
      readonly: true,
    });
    await page.addScriptTag({ url: `${site.url}gridproof.js` });
    await expect(board.answer).toHaveText(/^2 colors/);
    await expect(board.button("Why?")).toHaveAttribute("aria-pressed", "true");
    await expect(board.button("Answer")).toBeVisible();
    await assign(board, { value: "A" });
    await expect(board.answer).toHaveText(/^1 color/);
  });

  test("never gives a result for an earlier value", async ({ embed }) => {
    const board = await embed(ROOKS);
    await board.answer.waitFor();
    const setAndRead = (element, value) => {
      element.value = value;
      return [element.value === value, element.result?.colors ?? null];
    };
    expect(await board.element.evaluate(setAndRead, "RR\n")).toEqual([true, 1]);
    expect(await board.element.evaluate(setAndRead, diagonal(60_000))).toEqual([true, null]);
    await expect(board.answer).toHaveText(/^60,000 colors/);
    const isTyped = ({ result }) =>
      result.coloring.x instanceof Uint32Array && result.coloring.x.length;
    expect(await board.element.evaluate(isTyped)).toBe(60_000);
  });
});

for (const [attributes, words] of [
  ["", "needs a puzzle attribute"],
  ['puzzle="chess"', "chess"],
  ['puzzle="friendly" size="big"', "The size attribute"],
  ['puzzle="friendly" mode="play"', "no mode named “play”"],
  ['puzzle="map" algorithm="magic"', "no algorithm named “magic”"],
  ['puzzle="friendly" goal="queens=8"', "can't be read"],
  ['puzzle="friendly" state="{"', "damaged"],
]) {
  test(`<grid-proof ${attributes}> says what is wrong, once`, async ({ embed, page }) => {
    const board = await embed(LOG + element(attributes, GRID));
    await expect(board.problem).toContainText(words);
    expect((await events(page)).filter((event) => event.startsWith("error"))).toHaveLength(1);
  });
}

test("mode is set by the host, and reflects the user's choice", async ({ embed }) => {
  const board = await embed(element('puzzle="map" mode="steps" algorithm="kempe"', "AB"));
  await expect(board.button("Kempe swaps")).toHaveAttribute("aria-pressed", "true");
  await board.button("Why?").click();
  await expect(board.element).toHaveAttribute("mode", "why");
  await assign(board, { mode: "try" });
  await expect(board.button("Start over")).toBeVisible();
  await board.element.evaluate((element) => element.removeAttribute("mode"));
  await expect(board.button("Edit")).toHaveAttribute("aria-pressed", "true");
});

test("Try mode never shows the answer, even while a src loads", async ({ embed, page, site }) => {
  await page.addInitScript(() => {
    const look = () => {
      globalThis.spoiled ||= Boolean(
        document.querySelector("grid-proof")?.shadowRoot?.querySelector(".count"),
      );
      requestAnimationFrame(look);
    };
    look();
  });
  const src = site.add(GRID, { extension: ".txt" });
  const board = await embed(element(`puzzle="raging" mode="try" state="{}" src="${src}"`));
  await expect(board.button("Start over")).toBeVisible();
  await board.painted();
  expect(await page.evaluate(() => spoiled)).toBe(false);
  await board.button("Reveal").click();
  await page.waitForFunction(() => spoiled);
});

test("each word of controls brings its own group", async ({ embed }) => {
  const board = await embed(MAP);
  const groups = {
    modes: "Why?",
    tools: "Knife",
    history: "Undo",
    board: "Clear",
    files: "Save as text",
    view: "Keys…",
  };
  const present = (name) =>
    board.element.getByRole("button", { name, exact: true, includeHidden: true });
  for (const name of Object.values(groups)) await expect(present(name)).toHaveCount(1);
  for (const controls of Object.keys(groups)) {
    await assign(board, { controls });
    for (const [group, name] of Object.entries(groups)) {
      await expect(present(name)).toHaveCount(group === controls ? 1 : 0);
    }
  }
  await assign(board, { controls: "" });
  await expect(board.element.getByRole("button")).toHaveCount(0);
  await assign(board, { mode: "try" });
  await expect(board.element.getByRole("button", { name: /Hint|Reveal/ })).toHaveCount(0);
  await assign(board, { controls: "hints" });
  await expect(board.element.getByRole("button", { name: /Hint|Reveal/ })).toHaveCount(2);
});

test("readonly stops the user, but not the host", async ({ embed, page }) => {
  const board = await embed(element('puzzle="friendly" readonly', GRID));
  await board.click(2, 2);
  await board.canvas.press("Enter");
  await board.canvas.evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", "RR");
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  expect(await board.value()).toBe(GRID);
  await expect(board.button("Clear")).toHaveCount(0);
  await assign(board, { value: "R.\n..", readonly: true });
  await assign(board, { readonly: false });
  await board.click(2, 2);
  expect(await board.rows()).toBe("R. .R");
  await assign(board, { readonly: true });
  await page.keyboard.press("Control+z");
  expect(await board.rows()).toBe("R. .R");
});

test.describe("events", () => {
  test("change follows an edit, and result every answer", async ({ embed, page }) => {
    const board = await embed(LOG + ROOKS);
    await board.answer.waitFor();
    expect(await events(page)).toEqual(["result:2"]);
    await board.click(3, 1);
    expect((await events(page)).sort()).toEqual(["change:1", "result:1"]);
    await board.button("Undo").click();
    expect(await events(page)).toEqual(["change:2", "result:2"]);
    await board.button("Why?").click();
    await assign(board, { value: "R" });
    expect(await events(page)).toEqual(["result:1"]);
  });

  test("result comes with the answer for a src and for a large board", async ({
    embed,
    page,
    site,
  }) => {
    const board = await embed(
      LOG + element(`puzzle="friendly" src="${site.add(GRID, { extension: ".txt" })}"`),
    );
    await board.answer.waitFor();
    await assign(board, { value: diagonal(300_000) });
    await expect(board.answer).toHaveText(/^300,000/);
    expect(await events(page)).toEqual(["result:2", "result:300000"]);
  });

  test("error names the line, and the board stays", async ({ embed, page }) => {
    const board = await embed(LOG + element('puzzle="friendly"', "\n  1 1\n  2 2\n  0 3\n"));
    await expect(board.problem).toContainText("count from 1");
    expect(await events(page)).toEqual(["error:3"]);
    await assign(board, { value: GRID });
    await assign(board, { value: "1 1\n2 x" });
    expect(await events(page)).toEqual(["result:2", "error:2"]);
    expect(await board.value()).toBe(GRID);
  });

  test("goal comes when every condition holds", async ({ embed, page }) => {
    const board = await embed(
      LOG + element('puzzle="friendly" goal="rooks=3 colors>=3" prompt="Add <i>one</i>"', GRID),
    );
    await expect(board.element.getByText("Add <i>one</i>")).toBeVisible();
    await board.click(2, 1);
    await board.click(2, 1);
    expect((await events(page)).join()).not.toContain("goal");
    await board.click(2, 2);
    expect(await events(page)).toContain("goal:3");
  });
});

test("every custom property in the stylesheet is documented and changes the look", async ({
  embed,
  page,
}) => {
  const namesIn = (...files) => {
    const text = files.map((file) => readFileSync(projectFile(file), "utf8")).join();
    return [...new Set(text.match(/--gridproof-[\w-]+/g))].sort();
  };
  const names = namesIn("www/styles/tokens.css", "www/styles/layout.css");
  const documented = namesIn("docs/embedding.md");
  expect(documented).toEqual(names.filter((name) => !/color-[2-7]/.test(name)));

  await embed(
    element('puzzle="friendly" size="8"', diagonal(8)) +
      element('puzzle="raging" mode="steps" goal="x"', GRID) +
      element('puzzle="raging"', GRID) +
      element('puzzle="map"', "AB."),
  );
  await page.getByRole("status").last().waitFor();
  const look = async (boards) => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    return boards.map(({ shadowRoot }) => {
      const { data } = shadowRoot
        .querySelector("canvas")
        .getContext("2d")
        .getImageData(0, 0, 800, 420);
      const styles = [...shadowRoot.querySelectorAll(".root, .problem")].map((part) => {
        const { background, border, fontFamily } = getComputedStyle(part);
        return [background, border, fontFamily, part.offsetHeight];
      });
      return [new Uint32Array(data.buffer).reduce((sum, pixel) => sum + pixel), styles];
    });
  };
  const boards = page.locator("grid-proof");
  const values = {
    "--gridproof-font": "serif",
    "--gridproof-height": "12em",
    "--gridproof-padding": "3em",
  };
  for (const [index, name] of names.entries()) {
    const before = await boards.evaluateAll(look);
    const set = ([name, value]) => document.body.style.setProperty(name, value);
    await page.evaluate(set, [name, values[name] ?? `oklch(60% 0.1 ${15 * index})`]);
    await expect.poll(() => boards.evaluateAll(look), name).not.toEqual(before);
  }
});

test("it follows its host's color-scheme, and the reader only where the host does", async ({
  embed,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await embed(ROOKS);
  expect(await board.pixel(2, 2)).toBe("#ffffff");
  await page.addStyleTag({ content: "html { color-scheme: light dark }" });
  await expect.poll(() => board.pixel(2, 2)).toBe("#2b303b");
  await page.addStyleTag({ content: "grid-proof { color-scheme: light }" });
  await expect.poll(() => board.pixel(2, 2)).toBe("#ffffff");
  const tagged = await embed(`<meta name="color-scheme" content="light dark">${ROOKS}`);
  expect(await tagged.pixel(2, 2)).toBe("#2b303b");
});

test("mode, goal and prompt read what a state has put on the screen", async ({ embed }) => {
  const state = JSON.stringify({ mode: "why", goal: "colors=3", prompt: "Hello" });
  const board = await embed(`<grid-proof puzzle="friendly" state='${state}'>R.</grid-proof>`);
  await expect(board.element).toContainText("Hello");
  const read = () => board.element.evaluate(({ mode, goal, prompt }) => [mode, goal, prompt]);
  expect(await read()).toEqual(["why", "colors=3", "Hello"]);
  await board.element.evaluate((element) => element.setAttribute("state", '{"goal":"rooks>=1"}'));
  expect((await read()).slice(1)).toEqual(["rooks>=1", ""]);
});

test("goal and prompt read what the challenge dialog has set", async ({ playground, page }) => {
  const board = await playground("map");
  await board.more("Make it a challenge…");
  await page.getByLabel("Prompt").fill("Hello");
  await page.getByRole("button", { name: "Set the challenge" }).click();
  const read = await board.element.evaluate(({ mode, goal, prompt }) => [mode, goal, prompt]);
  expect(read).toEqual(["edit", "countries=4", "Hello"]);
});
