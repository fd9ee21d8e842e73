// Links, snippets and the one-file page.

import { execFileSync } from "node:child_process";
import { deflateSync } from "node:zlib";
import { init, solveMap } from "gridproof";
import { boardIn, GRID, linkTo, MARKUP, MARKUP_MAP, onDisk, openShare } from "./hosting.js";
import {
  COLORS,
  chooseLanguage,
  downloaded,
  expect,
  projectFile,
  readCase,
  test,
} from "./support.js";

const CHAIN = "R.R.\n....\n..RR\n.R..\n";
const MB = 2 ** 20;

/** All that a reader sees of a board, apart from its controls, at one size. */
async function appearance(board) {
  await board.answer.waitFor();
  await board.page.mouse.move(0, 0);
  await board.canvas.evaluate((canvas) => {
    canvas.blur();
    Object.assign(canvas.style, { width: "400px", height: "400px", maxHeight: "none" });
  });
  await board.painted();
  return {
    value: await board.value(),
    result: await board.result(),
    words: await board.element
      .locator(".answer, .prose, .verdict, .challenge, .tally, .pager")
      .allInnerTexts(),
    picture: await board.canvas.evaluate((canvas) => canvas.toDataURL()),
  };
}

async function turnToThird(board) {
  await board.bestAnswers();
  await board.button("Next answer").click();
  await board.button("Next answer").click();
  await expect(board.element.locator(".pager")).toContainText("Answer 3");
}

/** What a user may have done before sharing. */
const SCENES = {
  "a coloring that painting has led to": [
    "map",
    "ABC\nABC\n",
    async (board) => {
      await board.button("Erase").click();
      await board.drag([1, 1], [1, 2]);
      const fresh = await init().then(async () => solveMap(await board.value()));
      expect((await board.result()).coloring).not.toEqual(fresh.coloring);
    },
  ],
  "the third coloring of a map": ["map", "AB\nCC\n", turnToThird],
  "the third placing of extra rooks": ["raging", GRID, turnToThird],
  "two rooks chosen in Why?": [
    "friendly",
    CHAIN,
    async (board) => {
      await board.button("Why?").click();
      await board.click(1, 1);
      await board.click(4, 3);
    },
  ],
  "an algorithm and its step": [
    "map",
    readCase("map/odd-wheel"),
    async (board) => {
      await board.button("Steps").click();
      await board.button("Kempe swaps").click();
      await board.element.getByRole("slider").fill("4");
    },
  ],
  "marks in Try it": [
    "raging",
    GRID,
    async (board) => {
      await board.button("Try it").click();
      await board.click(2, 2);
    },
  ],
  "a challenge and a country with markup in their words": [
    "map",
    MARKUP_MAP,
    async (board) => {
      const { page } = board;
      await board.more("Make it a challenge…");
      await page.getByLabel("Prompt").fill(`'${MARKUP}\n</grid-proof></script><!-- &amp; $& é`);
      await page.getByRole("button", { name: "Set the challenge" }).click();
    },
  ],
};

for (const [name, [puzzle, text, act]] of Object.entries(SCENES)) {
  test(`every way to share keeps ${name}`, async ({ playground, page, site, browser }) => {
    const board = await playground(puzzle, text);
    await act(board);
    const expected = await appearance(board);
    const share = await openShare(page);
    if (await share.dialog.getByRole("radio").count())
      await share.dialog.getByLabel("As it is on the screen").check();
    expect(await appearance(boardIn(share.dialog)), "preview").toEqual(expected);

    // Another reader, who has nothing in storage.
    const other = await browser.newPage();
    const places = {
      link: await share.link(),
      element: site.add(`<!doctype html>${await share.element()}`),
      iframe: site.add(`<!doctype html>${await share.iframe()}`),
      file: onDisk("board.html", (await downloaded(page, share.savePage)).bytes),
    };
    for (const [way, address] of Object.entries(places)) {
      await other.goto(address);
      const copy = boardIn(way === "iframe" ? other.frameLocator("iframe") : other);
      await expect.poll(() => copy.value(), way).toBe(expected.value);
      expect(await appearance(copy), way).toEqual(expected);
      await expect(copy.element.locator(".side b")).toHaveCount(0);
    }
    await other.close();
  });
}

test("a link and a snippet keep the view", async ({ playground, page, site }) => {
  const board = await playground("raging", "1 1\n");
  await board.button("Go to…").click();
  await page.getByLabel("Column and row").fill("700000 300000");
  await board.button("Go").click();
  const share = await openShare(page);
  for (const address of [await share.link(), site.add(await share.element())]) {
    const other = await page.context().browser().newPage();
    await other.goto(address);
    const copy = boardIn(other);
    await expect(copy.button("Whole board")).toBeEnabled();
    await copy.canvas.hover();
    await expect(copy.element.locator(".pointed")).toHaveText(
      /\((69999|70000)\d, (29999|30000)\d\)/,
    );
    await other.close();
  }
});

test("snippets read the same in a page of any encoding", async ({ playground, page, site }) => {
  const prompt = "Färbe sie, 着色, لوّن 🙂";
  const state = { prompt };
  const board = await playground(linkTo("map", { board: "é ü\n", state }).slice(1));
  await expect(board.element.locator(".prompt")).toHaveText(prompt);
  await chooseLanguage(page, "zh");
  await page.locator(".commands > .share").click();
  const snippets = await Promise.all(
    ["element", "iframe"].map((id) => page.locator(`#copy-${id}`).inputValue()),
  );
  expect(snippets.join("")).toMatch(/^[ -~\n]+$/);
  await page.goto(site.add(snippets[0], { headers: { "content-type": "text/html" } }));
  await expect(boardIn(page).element.locator(".prompt")).toHaveText(prompt);
});

test("the two options reach the preview and both snippets", async ({ playground, page, site }) => {
  await playground("friendly", GRID);
  const share = await openShare(page);
  await expect(boardIn(share.dialog).button("Why?")).toBeVisible();
  await share.dialog.getByLabel("Read-only board").check();
  await share.dialog.getByLabel("Fewer controls").check();
  const expectLocked = async (board) => {
    await board.click(2, 2);
    expect(await board.value()).toBe(GRID);
    await expect(board.button("Why?")).toHaveCount(0);
  };
  await expectLocked(boardIn(share.dialog));
  await page.goto(site.add((await share.element()) + (await share.iframe())));
  await expectLocked(boardIn(page));
  await expectLocked(boardIn(page.frameLocator("iframe")));
});

test("Copy fills the clipboard, and a local copy says that links work only here", async ({
  playground,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playground("friendly");
  const share = await openShare(page);
  await expect(share.dialog).toContainText("work only here");
  await share.dialog.getByRole("button", { name: "Copy the link" }).click();
  await expect(share.dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await share.link());
});

test("GRIDPROOF_URL sets the address of links and snippets", async ({ playground, page }) => {
  const print =
    'import("./scripts/page-scripts.mjs").then((it) => it.pageScripts()).then((it) => console.log(it["page.js"]))';
  const env = { ...process.env, GRIDPROOF_URL: "https://example.org/puzzles" };
  const body = execFileSync(process.execPath, ["-e", print], { cwd: projectFile("."), env });
  await page.route("**/page.js", (route) => route.fulfill({ body }));
  await playground("map");
  const share = await openShare(page);
  expect(await share.link()).toMatch(/^https:\/\/example.org\/puzzles\/#map\/1\//);
  expect(await share.element()).toContain('src="https://example.org/puzzles/gridproof.js"');
  expect(await share.iframe()).toContain('src="https://example.org/puzzles/embed.html#map/1/');
  await expect(share.dialog).not.toContainText("only here");
});

test("a board too large for a link is offered as files", async ({ playground, page }) => {
  const board = await playground("raging/example/rooks-10000");
  await expect(board.fact("Rooks")).toHaveText(/\d,\d{3}/);
  const [value, result] = [await board.value(), await board.result()];
  const share = await openShare(page);
  await expect(share.dialog).toContainText("too large for a link");
  await expect(page.locator("#copy-link, #copy-iframe")).toHaveCount(0);
  const saveText = () => share.dialog.getByRole("button", { name: "Save as text" }).first().click();
  expect((await downloaded(page, saveText)).bytes.toString()).toBe(value);
  await page.goto(onDisk("large.html", (await downloaded(page, share.savePage)).bytes));
  await expect.poll(() => boardIn(page).result()).toEqual(result);
});

// People keep links for years. These three must never be edited.
test.describe("a link of format 1 still opens", () => {
  test("for friendly rooks", async ({ playground }) => {
    const board = await playground(
      "friendly/1/eJwdx0EKgCAQRuG7_OthQGo1x5httrAU3KSQQol498jN430dR3a3h0BZ2SZmnlW1ifV_EEp1NUA6ruwDBE9sIJwxl5AgW8cLMYQGMYOm1qll7GN8mxYc-g",
    );
    await expect(board.element).toContainText("3 links leads from (1, 1) to (4, 3)");
    expect(await board.value()).toBe(CHAIN);
  });

  test("for raging rooks", async ({ playground }) => {
    const board = await playground(
      "raging/1/eJwdx8EKAiEQBuBXGf6uQ-h22Ya69hLZwUhCMF3coSzx3YP9bl_Hvfj6gGBHa_wFIWtMs8a4bOng8kSTy2Cs6jVAOp7FJwhC0-pP56MBY6nltSgEl5gSRaWY92C8Y_hArh0NYhlfiB28bd42j9sYf4BAJb8",
    );
    await expect(board.answer).toHaveText(/^98 extra rooks/);
    await expect(board.element.locator(".challenge")).toHaveText(/Fill it in.*At most 90 extra/s);
    await expect(board.button("Whole board")).toBeEnabled();
  });

  test("for a map", async ({ playground }) => {
    const board = await playground(
      "map/1/eJwdxTEOgCAQBMC_bH2FYHcd8AygQKFSuARoDPHvJk4zC4eknsEwxtrQjHM2NBDGTLOAF6rkAsbsDwin3NIHGHpTINTUrwH2XpEiHcnv__F9P59fGfg",
    );
    await expect(board.element.locator(".verdict.mistake")).toBeVisible();
    expect(await board.pixel(1, 2, [0.2, 0.8])).toBe(COLORS[2]);
    expect((await board.result()).coloring).toEqual({ A: 2, B: 0, C: 1 });
  });
});

test.describe("the user's own work", () => {
  const follow = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);
  const alerts = (page) => page.locator(".problem");
  const packed = (bytes) => `#friendly/1/${deflateSync(bytes).toString("base64url")}`;
  const ofBytes = (size) => linkTo("friendly", { board: "RR\n# ".padEnd(size, "x") });

  test("comes back with one undo after a link", async ({ playground, page }) => {
    const board = await playground("friendly", GRID);
    await follow(page, linkTo("friendly", { board: CHAIN }));
    await expect.poll(() => board.value()).toBe(CHAIN);
    await board.button("Undo").click();
    expect(await board.value()).toBe(GRID);
  });

  test("stays through links that can't be opened", async ({ playground, page }) => {
    const board = await playground("friendly", GRID);
    const good = linkTo("friendly", { board: CHAIN });
    for (const [hash, words] of [
      [good.slice(0, -6), "damaged"],
      [good.replace("/1/", "/3/"), "newer version"],
      [good.replace("friendly", "fiendly"), "damaged"],
      [ofBytes(8 * MB + 1), "more than 8 MB"],
      [linkTo("friendly", { board: CHAIN, state: { mode: 7 } }), "damaged"],
      [linkTo("friendly", { board: "0 1" }), "count from 1"],
    ]) {
      await follow(page, hash);
      await expect(alerts(page).first()).toContainText(words);
      expect(await board.value()).toBe(GRID);
    }
    await page.reload();
    await expect(alerts(page)).toContainText("count from 1");
    expect(await board.value()).toBe(GRID);
  });

  test("gives way to a link of exactly 8 MB", async ({ playground, page }) => {
    const board = await playground("friendly", GRID);
    await follow(page, ofBytes(8 * MB));
    await expect.poll(() => board.rows()).toBe("RR");
  });

  test("survives 150 mangled links", async ({ playground }) => {
    const board = await playground("friendly", GRID);
    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const pick = (choices) => choices[below(choices.length)];
    const mangle = (text) => {
      const at = below(text.length);
      return (
        text.slice(0, at) + pick([...'aZ09-_%/="{]é', ""]) + text.slice(at + pick([1, 1, 5, 999]))
      );
    };
    const FIELDS =
      "mode algorithm step chosen revealed colors marks goal prompt view repeats".split(" ");
    const squares = [
      { x: 4e9, y: 0 },
      { x: 4, y: 4 },
      { x: 1, y: 1 },
    ];
    const ODD = [
      null,
      -1,
      0.5,
      4e9,
      1e300,
      true,
      "",
      "try",
      [],
      [[0, 0, 0]],
      [[1, 1, 4e9]],
      squares,
      squares.slice(1),
      {},
    ];
    const shared = { board: CHAIN, state: { mode: "steps", step: 2 } };
    const makers = [
      () => `#friendly/1/${mangle(linkTo("friendly", shared).slice(12))}`,
      () => packed(mangle(JSON.stringify(shared))),
      () =>
        linkTo("friendly", {
          board: CHAIN,
          state: { mode: pick(["why", "steps", "try"]), [pick(FIELDS)]: pick(ODD) },
        }),
    ];

    // A link either opens as one step, or gets a message.
    const outcomeOf = async (element, [hash, own]) => {
      const problem = () =>
        document.querySelector(".problem") ?? element.shadowRoot.querySelector(".problem");
      const frame = () => new Promise(requestAnimationFrame);
      location.assign(hash);
      while (!problem() && element.value === own) await frame();
      await frame();
      const message = problem()?.textContent;
      if (message) problem().querySelector("button").click();
      else {
        // Undo's keys do nothing in Why? and Steps.
        element.mode = "edit";
        await frame();
        dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
      }
      history.replaceState(null, "", "#friendly");
      await frame();
      return { message, value: element.value };
    };
    let refused = 0;
    for (let round = 0; round < 150; round++) {
      const hash = makers[round % makers.length]();
      const { message = "", value } = await board.element.evaluate(outcomeOf, [hash, GRID]);
      expect(value, hash).toBe(GRID);
      expect(message, hash).not.toContain("went wrong");
      if (message) refused++;
    }
    expect(refused).toBeGreaterThan(50);
    expect(refused).toBeLessThan(150);
  });
});

test("the options reach the link, and never make a challenge impossible", async ({
  playground,
  page,
}) => {
  await playground("friendly", GRID);
  let share = await openShare(page);
  await share.dialog.getByLabel("Read-only board").check();
  await page.goto(await share.link());
  await boardIn(page).click(2, 2);
  expect(await boardIn(page).value()).toBe(GRID);

  await (await playground("friendly/example/strangers")).button("Why?").click();
  share = await openShare(page);
  await expect(share.dialog.getByLabel("Read-only board")).toBeDisabled();
  await share.dialog.getByLabel("Fewer controls").check();
  await page.goto(await share.link());
  const board = boardIn(page);
  await board.button("Edit").click();
  await expect(board.button("Clear")).toHaveCount(0);
  for (let at = 1; at <= 5; at++) await board.click(at, at);
  await expect(board.element).toContainText("Challenge met!");
});

test("the file for a board too large for a link keeps its task", async ({ playground, page }) => {
  const board = await playground("raging/example/rooks-10000");
  await expect(board.fact("Rooks")).toHaveText(/\d,\d{3}/);
  await board.more("Make it a challenge…");
  await page.getByLabel("Prompt").fill("Cover it.");
  await page.getByRole("button", { name: "Set the challenge" }).click();
  const { dialog } = await openShare(page);
  const file = await downloaded(page, () => dialog.locator(".message button").first().click());
  await page.goto(onDisk(file.name, file.bytes));
  await expect(boardIn(page).element).toContainText("Cover it.");
});
