// The buttons that add a task, and the dialogs behind them.

import { html, nothing, type TemplateResult } from "lit";
import type { Level } from "../../build/wasm/glue.js";
import type { Recipe } from "../content/activities.js";
import { cancelRow } from "../dialog/dialog.js";
import { LEVELS, randomSeed } from "../element/view/try-it.js";
import { button, menu } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import type { Task } from "../site/activities/format.js";
import { AtlasShelf } from "../site/board-browser/atlas-shelf.js";
import { BoardBrowser } from "../site/board-browser/board-browser.js";
import { challengeShelf } from "../site/board-browser/example-shelves.js";
import { savedCard } from "../site/board-browser/saved-card.js";
import { type Card, matching, type Shelf } from "../site/board-browser/shelf.js";
import { PageDialog } from "../site/dialogs/page-dialog.js";
import { lastShown, recordKey, type SavedBoard } from "../site/library/board-database.js";
import { BoardPreviews } from "../site/library/board-previews.js";
import { myBoards } from "../site/library/board-store.js";
import { say } from "../site/page-language.js";
import { PUZZLES, withOpener } from "../site/puzzles.js";
import { makeTask } from "./recipes.js";
import { checkOpened, taskOf, tidied } from "./task-board.js";

type Add = (task: Promise<Task>) => unknown;
type AddRecipe = (recipe: Recipe) => unknown;

export function taskSources(language: Language, add: Add): TemplateResult {
  const addRecipe: AddRecipe = (recipe) => add(makeTask(recipe, language));
  return html`<div class="row">
    ${button(say("page-boards"), () => pickBoard(add, addRecipe))}
    ${button(say("fresh-new"), () => pickPuzzle(addRecipe))}
  </div>`;
}

async function pickBoard(add: Add, addRecipe: AddRecipe): Promise<void> {
  await myBoards.refresh();
  const current = await currentBoards();
  const browser = new BoardBrowser();
  const { dialog } = browser;
  const previews = new BoardPreviews(dialog);
  const card = (saved: SavedBoard): Card =>
    savedCard(saved, previews, () => void add(taskFrom(saved)));
  const saved = (name: string, title: string, boards: SavedBoard[]): Shelf => ({
    name,
    title,
    render: (list) =>
      boards.length > 0 ? list(boards.map(card)) : html`<p>${say("class-no-boards")}</p>`,
    find: (query) => (name === "mine" ? matching(boards, query, ({ name }) => name, card) : []),
  });
  browser.show([
    new AtlasShelf(dialog, (puzzle, { id }) => addRecipe({ puzzle, atlas: id })),
    challengeShelf((puzzle, { id }) => addRecipe({ puzzle, example: id })),
    saved("mine", say("boards-title"), myBoards.listed),
    saved("current", say("class-from-current"), current),
  ]);
}

/** The board that the playground last showed of each puzzle. */
async function currentBoards(): Promise<SavedBoard[]> {
  const keys = await Promise.all([...PUZZLES.keys()].map(lastShown));
  return myBoards.all.filter((board) => !board.deleted && keys.includes(recordKey(board)));
}

function taskFrom(saved: SavedBoard): Promise<Task> {
  return withOpener(saved.puzzle, async (opener) => {
    const backup = await myBoards.read(saved);
    checkOpened(opener, backup !== undefined && opener.restore(backup, true));
    const task = await taskOf(opener.model);
    // A board that was left in Edit is most likely meant to be solved.
    return task.mode === "edit" ? tidied({ ...task, mode: "try" }) : task;
  });
}

/** The last choices in the dialog New puzzle, since the next puzzle is likely to be similar. */
const settings = { puzzle: "", level: "easy" as Level, size: 20 };

function pickPuzzle(add: AddRecipe): void {
  const puzzles = [...PUZZLES.values()].map(({ about }) => about);
  settings.puzzle ||= puzzles.at(-1)?.name ?? "";
  const dialog = new PageDialog(say("fresh-new"));
  dialog.show(() => {
    const set = (change: Partial<typeof settings>): void => {
      Object.assign(settings, change);
      dialog.refresh();
    };
    const make = (): void => {
      dialog.close();
      add({ puzzle: settings.puzzle, fresh: { ...settings, seed: randomSeed() } });
    };
    const sizes = PUZZLES.get(settings.puzzle)?.about.freshSizes ?? [];
    const titles = puzzles.map(({ name, title }): [string, string] => [name, say(title)]);
    const levels = LEVELS.map(([level, title]): [Level, string] => [level, say(title)]);
    const numbers = sizes.map((size): [number, string] => [size, String(size)]);
    return html`
      ${menu(say("class-puzzle"), titles, settings.puzzle, (puzzle) => set({ puzzle }))}
      ${menu(say("fresh-level"), levels, settings.level, (level) => set({ level }))}
      ${sizes.length > 0 ? menu(say("fresh-size"), numbers, settings.size, (size) => set({ size })) : nothing}
      ${cancelRow(say, dialog.close, button(say("class-add"), make, { primary: true }))}`;
  });
}
