// Adds a language as one file, in which every letter is Greek. Any English that shows is in the code.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, serialize, Visitor } from "@fluent/syntax";
import { paste } from "./my-boards.js";
import { Board, expect, projectFile, started, test } from "./support.js";

/** Names, and what the language menu calls English. */
const UNTRANSLATED = /gridproof|English|SVG|PNG|A4|Ctrl/g;

const greek = (text) =>
  text.replace(/<\/?a>|[a-z]/gi, (it) =>
    it.length > 1 ? it : String.fromCharCode(0x3b1 + Number.parseInt(it, 36) - 10),
  );

class ToGreek extends Visitor {
  visitTextElement(node) {
    node.value = greek(node.value);
  }
}

let scripts;
test.describe.configure({ mode: "default" });
test.use({ locale: "el" });

test.beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "gridproof-"));
  const catalog = parse(readFileSync(projectFile("messages/en.ftl"), "utf8"));
  new ToGreek().visit(catalog);
  writeFileSync(join(folder, "el.ftl"), serialize(catalog));
  copyFileSync(projectFile("messages/en.ftl"), join(folder, "en.ftl"));
  const env = { ...process.env, GRIDPROOF_MESSAGES: folder };
  const print = `import { pageScripts } from "./scripts/page-scripts.mjs";
    import { requestedFiles } from "./scripts/site-files.mjs";
    const greek = requestedFiles()["messages/el.js"];
    console.log(JSON.stringify({ ...(await pageScripts()), "messages/el.js": greek }));`;
  const options = { cwd: projectFile("."), env, input: print, maxBuffer: Infinity };
  scripts = JSON.parse(execFileSync(process.execPath, ["--input-type=module"], options));
  rmSync(folder, { recursive: true });
});

test.beforeEach(async ({ page }) => {
  for (const [name, body] of Object.entries(scripts)) {
    await page.route(`**/${name}`, (route) => route.fulfill({ body }));
  }
});

/** The Latin words in all text and labels, hidden or not. A country's one letter is no word. */
async function english(page) {
  const texts = await page.evaluate(() => {
    const textsOf = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.data;
      if (node.matches?.("script, style, noscript")) return [];
      const labels = ["aria-label", "title", "alt", "label", "placeholder"];
      return [
        ...labels.map((name) => node.getAttribute?.(name) ?? ""),
        ...[...(node.shadowRoot ?? node).childNodes].flatMap(textsOf),
      ];
    };
    return textsOf(document.documentElement);
  });
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace(UNTRANSLATED, "")));
}

async function open(page, address) {
  await page.goto(address);
  const board = new Board(page.locator("#board grid-proof"));
  await started(page);
  const check = async () => {
    await board.painted();
    expect(await english(page)).toEqual([]);
  };
  const press = async (name) => {
    const button = page.getByRole("button", { name: greek(name), exact: true }).first();
    if (await board.element.locator(".more button", { hasText: greek(name) }).count())
      await board.openMore();
    await button.click();
    await check();
  };
  return { board, check, press };
}

for (const address of ["friendly", "raging/example/rooks-10000", "raging", "map"]) {
  test(`the modes of ${address}`, async ({ page, site }) => {
    const { board, check, press } = await open(page, `${site.url}#${address}`);
    await expect(page).toHaveURL(/#\w+$/);
    await board.canvas.press("]");
    await check();
    for (const name of ["Why?", "Steps"]) await press(name);
    if (!address.includes("/")) for (const name of ["Forward", "Play"]) await press(name);
    await press("Try it");
    if (!address.includes("/")) await press("Hint");
    await press("Reveal");
  });
}

test("the element's dialogs and errors", async ({ page, site }) => {
  const { board, check, press } = await open(page, `${site.url}#map`);
  for (const name of ["Resize…", "Random by number or seed…", "Go to a square…"]) {
    await press(name);
    await page.getByRole("dialog").locator("input").first().fill("?");
    await page.keyboard.press("Enter");
    await expect(board.problem).toBeVisible();
    await check();
    await press("Cancel");
  }
  for (const name of ["Edit as text…", "Export…", "Colors…", "Keys…"]) {
    await press(name);
    await page.keyboard.press("Escape");
    await expect(board.element.locator("dialog")).toHaveCount(0);
  }
  await paste(page, "δυο λεξεις");
  await expect(board.button(greek("Open it anyway"))).toBeVisible();
  await check();
});

test("the playground's dialogs and notices", async ({ page, site }) => {
  const { board, check, press } = await open(page, `${site.url}#friendly/example/strangers`);
  await board.click(1, 1);
  for (const name of ["Make it a challenge…", "Cancel", "Share…"]) await press(name);
  await page.getByLabel(greek("Fewer controls")).check();
  await check();
  await press("Close");
  await board.pick("R.\n.R\n", "α");
  for (const name of ["Boards", "Challenges", "My boards"]) await press(name);
  await page.locator(".boards img").first().waitFor();
  for (const name of ["Duplicate", "Rename", "Delete", "Download all", "Close"]) await press(name);
  await page.goto(`${site.url}#map/1/AAAA`);
  await expect(page.locator("#notice p")).toBeVisible();
  await check();
});

test("the iframe's page", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?lang=el`);
  await page.getByRole("alert").waitFor();
  expect(await english(page)).toEqual([]);
  await page.goto(`${site.url}lessons/index.html`);
  expect(await english(page)).toContain("Eight short lessons");
});

test("the page for activities, and an activity", async ({ page, site }) => {
  await page.goto(`${site.url}activities.html`);
  const press = async (role, name, awaited) => {
    await page
      .getByRole(role, { name: greek(name), exact: true })
      .first()
      .click();
    await page.locator(awaited).first().waitFor();
    expect(await english(page)).toEqual([]);
  };
  await press("button", "New activity", ".sources");
  await press("button", "New puzzle", "dialog");
  await press("button", "Add", ".tasks img");
  await press("link", "Print", ".pack img");
  await press("link", "Results", ".aside");
  await press("link", "Preview", "canvas");
  await press("button", "Hand in", "dialog");
});
