// Every small board, for finding by brute force the smallest on which a solver fails.

import { isUnsplit } from "./index.js";

const range = (count) => Array.from({ length: count }, (_, at) => at);

/** Every list of `length` items, each from those that `choices` gives for the items before it. */
const lists = (length, choices) =>
  range(length).reduce(
    (all) => all.flatMap((list) => choices(list).map((it) => [...list, it])),
    [[]],
  );

/** Up to four rooks on up to 4×4 squares, and up to one rook on every board. */
function friendly() {
  const onSize = (width, height) => {
    const later = (cells) => range(width * height).slice((cells.at(-1) ?? -1) + 1);
    const placings = range(width > 4 || height > 4 ? 2 : 5).flatMap((count) => lists(count, later));
    const row = (cells, y) =>
      range(width)
        .map((x) => (cells.includes(y * width + x) ? "R" : "."))
        .join("");
    return placings.map((cells) => range(height).map((y) => row(cells, y)));
  };
  return range(20).flatMap((width) => range(20).flatMap((height) => onSize(width + 1, height + 1)));
}

/** Up to three rooks in the first three lines, and up to two in some lines that are often special. */
function raging() {
  const onLines = (lines, most) => {
    const squares = lines.flatMap((x) => lines.map((y) => ({ x, y })));
    return range(most).flatMap((count) => lists(count + 1, () => squares));
  };
  return [
    ...onLines([1, 2, 3], 3),
    ...onLines([1, 2, 10, 11, 12, 65_536, 65_537, 999_999, 1e6], 2),
  ];
}

/** Every map of 3×3 blocks, and with up to four countries under every order of the first letters. */
function map() {
  const patterns = lists(9, (cells) => range(Math.max(-1, ...cells) + 2));
  const drawn = (cells, letters) => {
    const block = (at) => Math.floor(at * 0.3);
    return range(10).map((y) =>
      range(10)
        .map((x) => "ABCDEFGHI"[letters[cells[3 * block(y) + block(x)]]])
        .join(""),
    );
  };
  return patterns
    .filter((cells) => isUnsplit([0, 3, 6].map((at) => cells.slice(at, at + 3).join(""))))
    .flatMap((cells) => {
      const count = new Set(cells).size;
      const unused = (letters) => range(count).filter((it) => !letters.includes(it));
      return (count <= 4 ? lists(count, unused) : [range(count)]).map((letters) =>
        drawn(cells, letters),
      );
    });
}

export const SMALL_BOARDS = { friendly: friendly(), raging: raging(), map: map() };
