// Loads the atlas's files, which scripts/atlas-site.mjs puts beside the site.

import { type AtlasMap, atlasOf, type Places } from "../content/atlas.js";
import { refusal } from "../engine/errors.js";
import type { Model } from "../engine/model.js";
import { message } from "../messages/message.js";
import { HAS_SITE, loadText } from "./files.js";
import { withOpener } from "./puzzles.js";

/** Throws a refusal if there is no such map. */
export function atlasMap(puzzle: string, id: string): AtlasMap {
  const map = atlasOf(puzzle).find((other) => other.id === id);
  if (!map) throw refusal(message("atlas-no-map", { name: id }));
  return map;
}

/** The text of the map's file. Throws a refusal if that can't be had. */
export function loadMap({ id }: AtlasMap): Promise<string> {
  return load(id);
}

export async function loadPlaces(): Promise<Places> {
  return JSON.parse(await load("places"));
}

/** A map of the atlas and the changes to it, as the words of the engine's `Recipe`. */
export interface ChangedMap {
  atlas: string;
  changes: number[];
}

/** The model's board as a `ChangedMap`, if it began as a map of the atlas and that map can be loaded. */
export async function asAtlasMap(model: Model): Promise<ChangedMap | undefined> {
  const recipe = model.ask((playground) => playground.recipe());
  if (!recipe) return undefined;
  const { size } = new Blob([recipe.text]);
  for (const map of atlasOf(model.puzzle).filter(({ bytes }) => bytes === size)) {
    const text = await loadMap(map).catch(() => undefined);
    if (text === recipe.text) return { atlas: map.id, changes: recipe.changes };
  }
  return undefined;
}

/** The text of a changed map, for an element to open. The changes are applied on a board that is never shown. */
export async function textOfMap(puzzle: string, { atlas, changes }: ChangedMap): Promise<string> {
  const text = await loadMap(atlasMap(puzzle, atlas));
  if (changes.length === 0) return text;
  const changed = await withOpener(puzzle, async (opener) => {
    const isOpen = await opener.open(text, { options: { changes } });
    return isOpen && opener.model.ask((board) => board.text());
  });
  if (!changed) throw refusal(message("link-damaged"));
  return changed;
}

async function load(name: string): Promise<string> {
  const text = await loadText(`atlas/${name}`);
  if (!text) throw refusal(HAS_SITE ? message("atlas-not-loaded") : message("atlas-needs-site"));
  return text;
}
