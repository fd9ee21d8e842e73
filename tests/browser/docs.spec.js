// The snippets in the manual, run as they are written.

import { snippets } from "../source/files.js";
import { boardIn, watchPolicy } from "./hosting.js";
import { expect, projectFile, test } from "./support.js";

const PAGES = snippets("embedding.md", "html");

/** One for each of PAGES, in order. */
const CHECKS = {
  "the two lines": (board) => expect(board.answer).toHaveText(/^2 colors/),
  "a web page": (board) => expect(board.element).toContainText("form a ring of 5"),
  "a board in a file": (board) => expect(board.answer).toHaveText(/^990,\d{3} extra rooks/),
  "a challenge": async (board) => {
    await board.drag([1, 1], [2, 1]);
    await expect(board.page.locator("output")).toBeEmpty();
    await board.click(4, 4);
    await expect(board.page.locator("output")).toHaveText("Done, with 2 colors.");
  },
  slides: (board) => expect(board.button("Kempe swaps")).toHaveAttribute("aria-pressed", "true"),
  "an iframe": async ({ page }) => {
    const board = boardIn(page.frameLocator("iframe"));
    await expect(board.answer).toHaveText(/^3 colors/);
    await expect(board.button("Answer")).toBeVisible();
  },
};

/** Opens a page that lies beside the site's files, with the site standing in for example.org. */
async function open({ page, site }, body, headers) {
  await page.route("https://example.org/**", (route) => {
    const name = new URL(route.request().url()).pathname.replace("/gridproof/", "");
    return route.fulfill({ path: projectFile(`dist/site/${name}`) });
  });
  await page.route("**/snippet.html", (route) =>
    route.fulfill({ body, headers, contentType: "text/html" }),
  );
  await page.goto(`${site.url}snippet.html`);
  return boardIn(page);
}

test("every HTML snippet has a check", () => {
  expect(PAGES).toHaveLength(Object.keys(CHECKS).length);
});

for (const [index, [name, check]] of Object.entries(CHECKS).entries()) {
  test(`embedding.md: ${name}`, async ({ page, site }) =>
    check(await open({ page, site }, PAGES[index])));
}

test("embedding.md: the content security policy", async ({ page, site }) => {
  const blocked = await watchPolicy(page);
  const header = snippets("embedding.md", "http")[0].trim().split(": ");
  await CHECKS["the two lines"](await open({ page, site }, PAGES[0], Object.fromEntries([header])));
  expect(blocked).toEqual([]);
});
