// The card of a board that the user has saved.

import type { SavedBoard } from "../library/board-database.js";
import type { BoardPreviews } from "../library/board-previews.js";
import { say } from "../page-language.js";
import { PUZZLES } from "../puzzles.js";
import type { Card } from "./shelf.js";

export function savedCard(board: SavedBoard, previews: BoardPreviews, take: () => unknown): Card {
  previews.request([board]);
  const puzzle = PUZZLES.get(board.puzzle)?.about.title;
  const picture = previews.of(board)?.picture ?? "";
  return { title: board.name, note: puzzle ? say(puzzle) : board.puzzle, picture, take };
}
