// The playground's shelves in the board browser, and what choosing a board from each does.

import type { AtlasMap } from "../content/atlas.js";
import type { Example } from "../content/examples/example.js";
import { AtlasShelf } from "../site/board-browser/atlas-shelf.js";
import { BoardBrowser } from "../site/board-browser/board-browser.js";
import { challengeShelf, exampleShelf } from "../site/board-browser/example-shelves.js";
import type { SavedBoard } from "../site/library/board-database.js";
import { MyBoardsShelf } from "./my-boards.js";
import { openAtlasMap, stateForNext } from "./open-atlas-map.js";
import { openExample, type Tab } from "./tab.js";

interface Page {
  /** The tab that is on the screen. */
  tab: Tab;
  turnTo(puzzle: string): Promise<Tab>;
  onRefused(error: unknown): void;
}

/** Whether an address such as `#challenges` names a shelf. */
export function isShelf(name: string): boolean {
  return ["examples", "atlas", "challenges"].includes(name);
}

/** Opens the browser, and returns its shelf My boards. */
export function browseBoards({ tab, turnTo, onRefused }: Page, shelf?: string): MyBoardsShelf {
  const takeExample = async (puzzle: string, example: Example): Promise<void> => {
    const { opener } = (await turnTo(puzzle)).view;
    // A challenge is played in Edit, so it never opens in Try it.
    const state = example.goal ? "{}" : stateForNext(opener);
    await openExample(opener, example, { state }).catch(onRefused);
  };
  const takeMap = async (puzzle: string, map: AtlasMap): Promise<void> => {
    const { opener } = (await turnTo(puzzle)).view;
    await openAtlasMap(opener, map, stateForNext(opener)).catch(onRefused);
  };
  const openSaved = async (board: SavedBoard): Promise<boolean> => {
    const { autosave } = await turnTo(board.puzzle);
    return autosave.shown?.stamp === board.stamp || autosave.open(board);
  };
  const browser = new BoardBrowser();
  const { dialog } = browser;
  const mine = new MyBoardsShelf(dialog, openSaved, () => tab.autosave.shown);
  browser.show(
    [
      exampleShelf(dialog, takeExample, tab.puzzle),
      new AtlasShelf(dialog, takeMap),
      challengeShelf(takeExample, tab.puzzle),
      mine,
    ],
    shelf,
  );
  return mine;
}
