// The buttons that add a task, and the dialogs behind them.

import { html, nothing, type TemplateResult } from "lit";
import type { Level } from "../../build/wasm/glue.js";
import type { Recipe } from "../content/activities.js";
import { atlasOf } from "../content/atlas.js";
import { examplesOf } from "../content/examples/index.js";
import { cancelRow } from "../dialog/dialog.js";
import { LEVELS, randomSeed } from "../element/view/try-it.js";
import { button, menu } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import type { Task } from "../site/activities/format.js";
import { showAtlas } from "../site/dialogs/atlas.js";
import { PageDialog } from "../site/dialogs/page-dialog.js";
import { lastShown, recordKey, type SavedBoard } from "../site/library/board-database.js";
import { BoardPreviews } from "../site/library/board-previews.js";
import { myBoards } from "../site/library/board-store.js";
import { say } from "../site/page-language.js";
import { PUZZLES, withOpener } from "../site/puzzles.js";
import { makeTask } from "./recipes.js";
import { puzzleTitle, thumbnail } from "./screen.js";
import { checkOpened, taskOf, tidied } from "./task-board.js";

type Add = (task: Promise<Task>) => unknown;
type AddRecipe = (recipe: Recipe) => unknown;

export function taskSources(language: Language, add: Add): TemplateResult {
  const addRecipe: AddRecipe = (recipe) => add(makeTask(recipe, language));
  const withAtlas = [...PUZZLES.keys()].find((puzzle) => atlasOf(puzzle).length > 0) ?? "";
  const atlas = (): void =>
    showAtlas(withAtlas, ({ id }) => addRecipe({ puzzle: withAtlas, atlas: id }));
  return html`<div class="row">
    ${button(say("class-from-current"), () => pickBoard(say("class-from-current"), currentBoards, add))}
    ${button(say("boards-title"), () => pickBoard(say("boards-title"), () => myBoards.listed, add))}
    ${button(say("atlas-button"), atlas)}
    ${button(say("page-challenges"), () => pickChallenge(addRecipe))}
    ${button(say("fresh-new"), () => pickPuzzle(addRecipe))}
  </div>`;
}

/** The board that the playground last showed of each puzzle. */
async function currentBoards(): Promise<SavedBoard[]> {
  const keys = await Promise.all([...PUZZLES.keys()].map(lastShown));
  return myBoards.all.filter((board) => !board.deleted && keys.includes(recordKey(board)));
}

async function pickBoard(
  title: string,
  offer: () => SavedBoard[] | Promise<SavedBoard[]>,
  add: Add,
): Promise<void> {
  await myBoards.refresh();
  const boards = await offer();
  const dialog = new PageDialog(title);
  const previews = new BoardPreviews(dialog);
  previews.request(boards);
  const item = (saved: SavedBoard): TemplateResult => {
    const label = html`${thumbnail(previews.of(saved)?.picture)}
      <span><b><bdi>${saved.name}</bdi></b> <small>${puzzleTitle(saved.puzzle)}</small></span>`;
    return choice(label, dialog, () => add(taskFrom(saved)));
  };
  const list = (): TemplateResult =>
    boards.length > 0
      ? html`<ul class="choices">${boards.map(item)}</ul>`
      : html`<p>${say("class-no-boards")}</p>`;
  dialog.show(() => [list(), cancelRow(say, dialog.close)]);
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

function pickChallenge(add: AddRecipe): void {
  const dialog = new PageDialog(say("page-challenges"));
  const items = [...PUZZLES.keys()].flatMap((puzzle) =>
    examplesOf(puzzle).flatMap(({ id, title, prompt }) => {
      const label = prompt && html`<span><b>${say(title)}</b> <small>${say(prompt)}</small></span>`;
      return label ? choice(label, dialog, () => add({ puzzle, example: id })) : [];
    }),
  );
  dialog.show(() => html`<ul class="choices">${items}</ul>${cancelRow(say, dialog.close)}`);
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

function choice(label: TemplateResult, dialog: PageDialog, take: () => unknown): TemplateResult {
  const click = (): void => {
    dialog.close();
    take();
  };
  return html`<li><button type="button" @click=${click}>${label}</button></li>`;
}
