// The page Test my program.

import { expectNoViolationsInBothSchemes } from "./axe.js";
import { Board, downloaded, expect, openShelf, started, test } from "./support.js";

const RIGHT_RAGING = `const solve = (rooks) =>
  1e6 - Math.max(...["x", "y"].map((axis) => new Set(rooks.map((it) => it[axis])).size));`;

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const editor = (page) => page.getByRole("textbox", { name: "Your program, in JavaScript" });
const verdict = (page) => page.locator(".verdict");
const input = (page) => page.locator(".input textarea");

async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function run(page, code) {
  await write(page, code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

test("the starter fails on a live board, which the program answers after each edit", async ({
  playground,
  page,
}) => {
  await playground("friendly");
  await page.locator("#menu > summary").click();
  await page.getByRole("link", { name: "Test my program" }).click();
  await button(page, "Run").click();
  await expect(verdict(page)).toHaveText(
    "On this board your program answered 2, and the answer is 1.",
  );
  await expect(input(page)).toHaveValue("R.R\n");
  await expect(page.locator(".findings")).toContainText("share a row");
  await expectNoViolationsInBothSchemes(page);

  const board = new Board(page.locator("grid-proof"));
  await board.click(2, 1);
  await expect(verdict(page)).toHaveText("On this board your program is right.");
  await expect(input(page)).toHaveValue("RRR\n");
  await board.button("Undo").click();
  await expect(page.locator(".answers pre")).toHaveText(["2", "1"]);

  await input(page).fill("R.R.R");
  await expect(page.locator(".answers pre")).toHaveText(["3", "1"]);
  expect(await board.rows()).toBe("R.R.R");
  await input(page).fill("R".repeat(21));
  await expect(page.locator(".findings .problem")).toContainText("at most 20×20");
  await expect(verdict(page)).toBeHidden();
});

test("the other starters fail too, with a log, and with the clash marked", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}test.html#raging`);
  await button(page, "Run").click();
  await expect(page.locator(".log pre")).toHaveText("empty rows: 999999");
  const board = new Board(page.locator("grid-proof"));
  await board.painted();
  await board.canvas.hover({ position: { x: 80, y: 30 } });
  await expect(board.element.locator(".pointed")).toHaveText("(1, 1)");

  await page.getByRole("link", { name: "Map coloring" }).click();
  await button(page, "Run").click();
  await expect(verdict(page)).toContainText("share a border, and have the same color");
  await expect(page.locator(".coloring")).toHaveCount(2);
  await expect(page.locator(".coloring circle")).toHaveCount(2);
});

test("a right program passes, and the boards that failed before come first", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}test.html#raging`);
  await button(page, "Run").click();
  await expect(input(page)).toHaveValue("1 1\n2 1\n");
  await page.reload();
  await write(page, "function solve() { for (;;); }");
  await button(page, "Run").click();
  await expect(page.locator(".findings label")).toHaveText("Board 1 of 200");
  await button(page, "Stop").click();
  await expect(verdict(page)).toHaveText("Stopped.");
  await expect(page.locator("iframe")).toHaveCount(0);

  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (data) {
      window.firstInput ??= data[1];
      post.call(this, data);
    };
  });
  await run(page, RIGHT_RAGING);
  await expect(verdict(page)).toContainText("Every answer was right, on 200 boards.");
  expect(await page.evaluate(() => window.firstInput)).toBe("1 1\n2 1\n");
});

test("errors name their line, and an endless loop keeps its log", async ({ page, site }) => {
  await page.goto(`${site.url}test.html`);
  await run(page, "let calls = 0;\nfunction solve(rows) {\n  return rows[++calls].length;\n}");
  await expect(verdict(page)).toContainText("(line 3: TypeError");
  await expect(page.locator(".editor .fault")).toContainText("rows[++calls]");
  await run(page, "function solve() {\n  return 1 +;\n}");
  await expect(page.locator(".findings .problem")).toContainText(
    "can't start (line 2: SyntaxError",
  );
  await run(page, "function other() {}");
  await expect(page.locator(".findings .problem")).toContainText("a function named solve");
  await run(page, 'function solve() { for (;;) console.log("<b>", new Set([1])); }');
  await expect(verdict(page)).toContainText("didn't finish in time");
  await expect(page.locator(".log pre")).toContainText("<b> [1]");
});

test("the code reaches neither storage nor the network", async ({ page, site }) => {
  let requests = 0;
  const address = site.add((response) => {
    requests++;
    response.end();
  });
  await page.goto(`${site.url}test.html`);
  await run(
    page,
    `const tried = (async () => {
      for (const attempt of [
        () => indexedDB.open("gridproof"),
        () => caches.keys(),
        () => localStorage.length,
        () => fetch("${address}", { mode: "no-cors" }),
        () => importScripts("${address}"),
        () => import("${address}"),
        () => { const it = new XMLHttpRequest(); it.open("GET", "${address}", false); it.send(); },
      ]) try { await attempt(); console.log("reached"); } catch { console.log("refused"); }
    })();
    const solve = () => tried.then(() => origin);`,
  );
  await expect(page.locator(".log pre")).toHaveText("refused ".repeat(7));
  await expect(page.locator(".answers pre").first()).toHaveText("null");
  expect(requests).toBe(0);
  expect(page.url()).toBe(`${site.url}test.html`);
});

test("code follows other tabs, outlasts a reset, and comes back from Download all", async ({
  page,
  context,
  browser,
  site,
}) => {
  await page.goto(`${site.url}test.html#map`);
  await write(page, "// mine");
  const other = await context.newPage();
  await other.goto(`${site.url}test.html#map`);
  await expect(editor(other)).toHaveText("// mine");
  await write(other, "// mine, continued");
  await other.close();
  await expect(editor(page)).toHaveText("// mine, continued");

  await button(page, "Back to the starter").click();
  await expect(editor(page)).toContainText("function solve");
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("// mine, continued");
  await button(page, "Back to the starter").click();
  await page.reload();
  await page.getByLabel("Version").selectOption({ index: 1 });
  await expect(editor(page)).toHaveText("// mine, continued");

  await page.goto(site.url);
  await started(page);
  await openShelf(page, "My boards");
  const { bytes } = await downloaded(page, () => button(page, "Download all").click());
  const elsewhere = await browser.newPage();
  await elsewhere.goto(site.url);
  await started(elsewhere);
  await new Board(elsewhere.locator("#board grid-proof")).pick(bytes);
  await expect(elsewhere.getByRole("dialog")).toContainText("Test my program: 2.");
  await elsewhere.goto(`${site.url}test.html#map`);
  await elsewhere.getByLabel("Version").selectOption({ index: 1 });
  await expect(editor(elsewhere)).toHaveText("// mine, continued");
  await elsewhere.close();
});

test("a program in a file of boards of version 1 opens whole", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("friendly");
  await board.pick(`{"format":"gridproof-boards","version":1,"activities":[],
"programs":[{"stamp":"s1","time":1798675200000,"puzzle":"raging","code":"const solve = () => 7;","size":"8x6","lastThree":true,"fewest":false,"failed":["2 3\\n"]}],
"boards":[]}`);
  await expect(page.getByRole("dialog")).toContainText("Test my program: 1.");
  await page.goto(`${site.url}test.html#raging`);
  await expect(editor(page)).toHaveText("const solve = () => 7;");
  await expect(page.locator(".other-languages pre")).toHaveText(
    "gridproof test raging --size 8x6 --last-three -- python3 mine.py",
  );
});

test("a pasted board is explained, in each form that the command prints", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}test.html`);
  for (const [text, rows] of [
    ["R.R", "R.R"],
    [
      "wrong: on this board your program printed 1, and the answer is 2.\n\nR.\n.R\n\nRooks that…\n",
      "R. .R",
    ],
    [String.raw`{"board":"R\nR\n","boards":33,"verdict":"wrong"}`, "R R"],
  ]) {
    await page.getByLabel("Paste the board").fill(text);
    await expect.poll(() => new Board(page.locator("grid-proof")).rows()).toBe(rows);
    await expect(page.locator(".answers figcaption")).toHaveText(["A right answer"]);
  }
});
