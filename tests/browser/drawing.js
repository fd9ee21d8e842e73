// Draws on a board as a learner does, square by square.

import { expect } from "./support.js";

/** Each mark with its squares. The rows are parted by spaces, and `.` is left alone. */
function squaresByMark(rows) {
  const squares = new Map();
  for (const [y, row] of rows.split(" ").entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== ".") squares.set(mark, [...(squares.get(mark) ?? []), [x + 1, y + 1]]);
    }
  }
  return squares;
}

/** Clicks each marked square, after `choose` has picked up that mark. */
async function draw(board, rows, choose) {
  for (const [mark, squares] of squaresByMark(rows)) {
    await choose?.(mark);
    for (const middle of await board.middles(squares)) await board.page.mouse.click(...middle);
  }
}

export const placeRooks = (board, rows) => draw(board, rows);

export async function paintCountries(board, rows) {
  await board.button("Paint").click();
  await draw(board, rows, (label) =>
    board.element.getByLabel("Country", { exact: true }).fill(label),
  );
}

export const tryColors = (board, rows) =>
  draw(board, rows, (color) => board.button(`Color ${color}`).click());

export const expectMet = (board, met) =>
  expect(board.element.locator(".challenge .eyebrow")).toHaveText(
    met ? "Challenge met!" : "Challenge",
  );
