// The product needs no network.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { boardIn, diagonal, onDisk, openShare } from "./hosting.js";
import { downloaded, expect, projectFile, test } from "./support.js";

/** Uses every puzzle, the worker, Share and Export. Gives each address that was asked for. */
async function tour(page, address) {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  const board = boardIn(page);
  for (const name of ["Map coloring", "Raging rooks", "Friendly rooks"]) {
    await page.getByRole("link", { name }).click();
    await expect(board.element).toHaveAttribute("puzzle", name.split(" ")[0].toLowerCase());
    await expect(board.answer).toHaveText(/^[1-9]/);
  }
  await board.pick(diagonal(60_000));
  await expect(board.answer).toHaveText(/^60,000 colors/);
  await board.pick(diagonal(7));
  await expect(board.answer).toHaveText(/^7 colors/);
  await board.openExport();
  await downloaded(page, () => board.button("PNG").click());
  await board.button("Close").click();
  const share = await openShare(page);
  await expect(share.dialog).toContainText("only here");
  const { bytes } = await downloaded(page, share.savePage);
  const asked = requests.filter((request) => !/^(blob|data):/.test(request));

  const link = await share.link();
  for (const copy of [onDisk("board.html", bytes), link]) {
    await page.goto(copy);
    await expect(board.answer).toHaveText(/^7 colors/);
  }
  return asked;
}

test("gridproof.html is the whole playground, alone on a disk", async ({ page, context }) => {
  await context.setOffline(true);
  const address = onDisk("gridproof.html", readFileSync(projectFile("dist/site/gridproof.html")));
  expect(await tour(page, address)).toEqual([address]);
  await expect(page.locator("a:not([href^='#'])")).toHaveCount(0);
  await expect((await openShare(page)).dialog).toContainText("need the rest of the gridproof site");
});

test("the site works from disk too", async ({ page }) => {
  const folder = pathToFileURL(projectFile("dist/site/")).href;
  for (const request of await tour(page, `${folder}index.html`)) expect(request).toContain(folder);
});

test("the site asks nothing of another origin, and offers both downloads", async ({
  page,
  site,
}) => {
  for (const request of await tour(page, site.url)) expect(request).toContain(site.url);
  for (const name of ["gridproof.js", "gridproof.html"]) {
    const { bytes } = await downloaded(page, () => page.locator(`a[href="${name}"]`).click());
    expect(bytes.equals(readFileSync(projectFile(`dist/site/${name}`)))).toBe(true);
  }
});
