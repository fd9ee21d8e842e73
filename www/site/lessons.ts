// Ties a lesson's prose to its boards, using only what any host page can.
//
// `data-names="A,B"` or `data-squares="1 1,5 4"` lights those up on the board that `data-board` names,
// and a click brings that board into view.
// `data-solved="ID"` shows a hidden remark for as long as that board's task is done.
// `data-restarts` on a board has Start over bring back the marks of its `state`.

import type { GridProof } from "../element/interface.js";

const boardWith = (id = ""): GridProof => document.getElementById(id) as GridProof;

for (const mention of document.querySelectorAll<HTMLElement>("[data-board]")) {
  const { board, names, squares } = mention.dataset;
  const square = (text: string): { x: number; y: number } => {
    const [x = 0, y = 0] = text.split(" ").map(Number);
    return { x, y };
  };
  const targets = names?.split(",") ?? squares?.split(",").map(square) ?? [];
  mention.tabIndex = 0;
  for (const type of ["mouseenter", "focus"])
    mention.addEventListener(type, () => boardWith(board).highlight(targets));
  const clear = (): void => boardWith(board).highlight([]);
  mention.addEventListener("blur", clear);
  // Scrolling takes the word from under the pointer, so a word with the focus keeps its light.
  mention.addEventListener("mouseleave", () => mention.matches(":focus") || clear());
  const showBoard = (): void => {
    // On a phone the element is taller than the screen, and has its board at the top.
    const { height } = boardWith(board).getBoundingClientRect();
    boardWith(board).scrollIntoView({ block: height > innerHeight ? "start" : "nearest" });
  };
  mention.addEventListener("click", showBoard);
  mention.addEventListener("keydown", ({ key }) => key === "Enter" && showBoard());
}

for (const remark of document.querySelectorAll<HTMLElement>("[data-solved]")) {
  const board = boardWith(remark.dataset.solved);
  const show = (): void => {
    remark.hidden = !(board.goal ? board.goalMet : board.attempt?.grade === "best");
  };
  for (const type of ["change", "result", "goal", "attempt"]) board.addEventListener(type, show);
}

for (const board of document.querySelectorAll<GridProof>("[data-restarts]")) {
  board.addEventListener("attempt", () => {
    const { attempt, value } = board;
    // Setting the value loads the board again, with its `state`.
    if (Object.keys(attempt?.marks ?? {}).length === 0) board.value = value;
  });
}
