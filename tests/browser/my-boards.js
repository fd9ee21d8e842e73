// What the tests of My boards have in common.

import { expect, openShelf } from "./support.js";

export async function openMyBoards(page) {
  const dialog = await openShelf(page, "My boards");
  const item = (name) =>
    dialog.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });
  return {
    dialog,
    item,
    names: dialog.getByRole("listitem").getByRole("heading"),
    press: (name, within) =>
      (within ? item(within) : dialog).getByRole("button", { name, exact: true }).click(),
  };
}

/** The names in My boards, the latest first. */
export async function expectBoards(page, names) {
  const boards = await openMyBoards(page);
  await expect(boards.names).toHaveText(names);
  await boards.press("Close");
}

export async function expectRows(board, name, rows) {
  await (await openMyBoards(board.page)).press("Open", name);
  await expect.poll(() => board.rows(), name).toBe(rows);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
