// What the tests of activities have in common.

import { deflateSync, inflateSync } from "node:zlib";
import { paste } from "./my-boards.js";
import { Board, expect } from "./support.js";

/** A map to color, a goal to meet, and a board to look at. */
export const ACTIVITY = `<grid-proof-activity name="Coloring maps">
  <grid-proof puzzle="map" mode="try" controls="history hints">AAB CDB</grid-proof>
  <grid-proof puzzle="friendly" size="4" goal="colors=2" prompt="Allow two colors."></grid-proof>
  <grid-proof puzzle="raging" mode="why">R.. ... ...</grid-proof>
</grid-proof-activity>`;

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const shownBoard = (within) => new Board(within.locator("grid-proof:not([hidden])"));
export const standing = (within) => within.locator(".standing");

/** Colors the first task of `ACTIVITY` in three colors, which is the best. */
export async function colorMap(board) {
  for (const [color, x, y] of [
    [1, 1, 1],
    [2, 3, 1],
    [2, 1, 2],
    [3, 2, 2],
  ]) {
    await board.element
      .locator(".swatch")
      .nth(color - 1)
      .click();
    await board.click(x, y);
  }
}

/** Gives the code, and leaves the dialog open. */
export async function handIn(within, name, label = "Hand in") {
  await button(within, label).click();
  const field = within.getByRole("dialog").getByRole("textbox");
  await field.fill(name);
  await field.press("Enter");
  return within.locator("#copy-code").inputValue();
}

export const unpackCode = (code) =>
  JSON.parse(inflateSync(Buffer.from(code.slice(12, -1), "base64")));
export const packCode = (content) =>
  `gridproof(1,${deflateSync(JSON.stringify(content)).toString("base64")})`;

/** Opens the page for activities, with a copy of the one that `text` holds or links to. */
export async function openAsTeacher(page, site, text) {
  await page.goto(`${site.url}activities.html`);
  await page.locator("#screen h1").waitFor();
  await paste(page, text);
  await expect(page.locator(".tasks")).toBeVisible();
}

/** The table's rows, each as its cells parted by spaces. */
export async function expectResults(page, rows) {
  const read = () =>
    page
      .locator(".results tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent).join(" ")));
  await expect.poll(read).toEqual(rows);
  const columns = await page
    .locator(".results :is(thead, tbody) tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((it) => it.getBoundingClientRect().x).join()),
    );
  expect(new Set(columns).size, "every mark stands under its task").toBe(1);
}
