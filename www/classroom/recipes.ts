// Makes tasks from the examples, the atlas and new puzzles, in an activity's language.

import { READY, type ReadyActivity, type Recipe } from "../content/activities.js";
import { namePropertyIn } from "../content/atlas.js";
import { examplesOf } from "../content/examples/index.js";
import type { Language } from "../messages/language.js";
import type { Activity, Task } from "../site/activities/format.js";
import { atlasMap, loadMap } from "../site/atlas-files.js";
import { solved } from "../site/offscreen.js";
import { PUZZLES, withOpener } from "../site/puzzles.js";
import { checkOpened, taskOf } from "./task-board.js";

/** Throws a refusal for a map of the atlas that can't be loaded. */
export function makeTask(recipe: Recipe, { code, say }: Language): Promise<Task> {
  const { puzzle, atlas, fresh, mode = "try" } = recipe;
  const example = examplesOf(puzzle).find(({ id }) => id === recipe.example);
  const prompt = recipe.prompt ?? example?.prompt;
  const map = atlas === undefined ? undefined : atlasMap(puzzle, atlas);
  return withOpener(puzzle, async (opener) => {
    const { model } = opener;
    const text = map ? await loadMap(map) : example?.board;
    const options = { nameProperty: map && namePropertyIn(map, code) };
    if (typeof text === "string") checkOpened(opener, await opener.open(text, { options }));
    if (fresh) {
      const { level, size, seed } = fresh;
      model.send(map ? { makePuzzle: [level, seed] } : { newPuzzle: [level, size, seed] });
      await solved(model);
      if (model.problem) throw model.problem;
    }
    model.send({ mode });
    model.send({ goal: example?.goal ?? "" });
    model.send({ prompt: prompt ? say(prompt) : "" });
    return taskOf(model);
  });
}

export async function makeActivity(ready: ReadyActivity, language: Language): Promise<Activity> {
  const tasks = await Promise.all(ready.tasks.map((recipe) => makeTask(recipe, language)));
  return { name: language.say(ready.title), lang: language.code, tasks };
}

/**
 * Changes an activity's language. Only the titles and prompts that are gridproof's own, word for
 * word, are translated.
 */
export function translate(activity: Activity, from: Language, to: Language): void {
  const ours = [
    ...READY.flatMap(({ title, tasks }) => [title, ...tasks.map(({ prompt }) => prompt)]),
    ...[...PUZZLES.keys()].flatMap(examplesOf).map(({ prompt }) => prompt),
  ];
  const translated = (text: string): string => {
    const original = ours.find((it) => it && from.say(it) === text);
    return original ? to.say(original) : text;
  };
  activity.lang = to.code;
  activity.name = translated(activity.name);
  for (const task of activity.tasks) task.prompt = translated(task.prompt);
}
