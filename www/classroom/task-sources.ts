// The buttons that add a task, and the dialogs behind them.

import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { Level } from "../../build/wasm/glue.js";
import type { Recipe } from "../content/activities.js";
import { atlasOf } from "../content/atlas.js";
import { examplesOf } from "../content/examples/index.js";
import { LEVELS, randomSeed } from "../element/view/try-it.js";
import { button, menu } from "../element/view/view.js";
import type { Language } from "../messages/language.js";
import type { Task } from "../site/activities/format.js";
import { showAtlas } from "../site/dialogs/atlas.js";
import { type Modal, openModal } from "../site/dialogs/page-dialog.js";
import { lastShown, type SavedBoard } from "../site/library/board-database.js";
import { previewOf, withOpener } from "../site/offscreen.js";
import { say } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";
import { makeTask } from "./recipes.js";
import { type Page, puzzleTitle } from "./screen.js";
import { checkOpened, taskOf, tidied } from "./task-board.js";

type Add = (task: Promise<Task>) => unknown;
type AddRecipe = (recipe: Recipe) => unknown;

export function taskSources(page: Page, language: Language, add: Add): TemplateResult {
  const addRecipe: AddRecipe = (recipe) => add(makeTask(recipe, language));
  const withAtlas = [...PUZZLES.keys()].find((puzzle) => atlasOf(puzzle).length > 0) ?? "";
  const atlas = (): void =>
    showAtlas(withAtlas, page.dialogs, ({ id }) => addRecipe({ puzzle: withAtlas, atlas: id }));
  return html`<div class="row">
    ${button(say("class-from-current"), () => pickBoard(page, say("class-from-current"), currentBoards, add))}
    ${button(say("boards-title"), () => pickBoard(page, say("boards-title"), ownBoards, add))}
    ${button(say("atlas-button"), atlas)}
    ${button(say("page-challenges"), () => pickChallenge(page, addRecipe))}
    ${button(say("fresh-new"), () => pickPuzzle(page, addRecipe))}
  </div>`;
}

/** What the playground last showed of each puzzle. */
async function currentBoards(all: SavedBoard[]): Promise<SavedBoard[]> {
  const ids = await Promise.all([...PUZZLES.keys()].map((it) => lastShown(it).catch(() => "")));
  return all.filter(({ id }) => ids.includes(id));
}

async function ownBoards(all: SavedBoard[]): Promise<SavedBoard[]> {
  return all.filter(({ listed }) => listed);
}

async function pickBoard(
  { boards, dialogs }: Page,
  title: string,
  choose: typeof ownBoards,
  add: Add,
): Promise<void> {
  await boards.refresh();
  const choices = await choose(boards.boards.filter(({ deleted }) => !deleted));
  const taskFrom = (saved: SavedBoard): Promise<Task> =>
    withOpener(saved.puzzle, async (opener) => {
      const backup = await boards.read(saved).catch(() => undefined);
      checkOpened(opener, backup !== undefined && opener.restore(backup, true));
      const task = await taskOf(opener.model);
      // A board that is left in Edit is most likely meant to be solved.
      return task.mode === "edit" ? tidied({ ...task, mode: "try" }) : task;
    });
  // One at a time, since each needs its whole board in memory.
  let drawing: Promise<unknown> = Promise.resolve();
  const item = (saved: SavedBoard, modal: Modal): TemplateResult => {
    const picture = drawing
      .then(() => (modal.closed.aborted ? undefined : previewOf(saved, boards)))
      .then((it) => (it ? html`<img src=${it.picture} alt="">` : nothing));
    drawing = picture;
    const label = html`<span class="thumbnail">${until(picture)}</span>
      <span><b><bdi>${saved.name}</bdi></b> <small>${puzzleTitle(saved.puzzle)}</small></span>`;
    return choice(label, modal, () => add(taskFrom(saved)));
  };
  const body = (modal: Modal): TemplateResult =>
    choices.length > 0
      ? html`<ul class="choices">${choices.map((it) => item(it, modal))}</ul>${cancel(modal)}`
      : html`<p>${say("class-no-boards")}</p>${cancel(modal)}`;
  openModal(dialogs, title, body);
}

function pickChallenge({ dialogs }: Page, add: AddRecipe): void {
  const items = (puzzle: string, modal: Modal): TemplateResult[] =>
    examplesOf(puzzle).flatMap(({ id, title, prompt }) => {
      const label = prompt && html`<span><b>${say(title)}</b> <small>${say(prompt)}</small></span>`;
      return label ? choice(label, modal, () => add({ puzzle, example: id })) : [];
    });
  const body = (modal: Modal): TemplateResult =>
    html`<ul class="choices">${[...PUZZLES.keys()].map((puzzle) => items(puzzle, modal))}</ul>${cancel(modal)}`;
  openModal(dialogs, say("page-challenges"), body);
}

/** The next puzzle is likely to be like the last. */
const settings = { puzzle: "", level: "easy" as Level, size: 20 };

function pickPuzzle({ dialogs }: Page, add: AddRecipe): void {
  const puzzles = [...PUZZLES.values()].map(({ about }) => about);
  settings.puzzle ||= puzzles.at(-1)?.name ?? "";
  openModal(dialogs, say("fresh-new"), (modal) => {
    const set = (change: Partial<typeof settings>): void => {
      Object.assign(settings, change);
      modal.refresh();
    };
    const make = (): void => {
      modal.close();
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
      <div class="row end">${button(say("cancel"), modal.close)}${button(say("class-add"), make, { primary: true })}</div>`;
  });
}

function choice(label: TemplateResult, modal: Modal, take: () => unknown): TemplateResult {
  const click = (): void => {
    modal.close();
    take();
  };
  return html`<li><button type="button" @click=${click}>${label}</button></li>`;
}

function cancel({ close }: Modal): TemplateResult {
  return html`<div class="row end">${button(say("cancel"), close)}</div>`;
}
