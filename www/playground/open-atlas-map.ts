// Puts a map of the atlas on the board, with its names in the page's language.

import { type AtlasMap, nameIn, namePropertyIn } from "../content/atlas.js";
import type { How, Opener } from "../engine/opener.js";
import { loadMap } from "../site/atlas-files.js";
import { language } from "../site/page-language.js";
import { openWhenLoaded } from "./open-when-loaded.js";

/** The atlas map that each `How` opened, so that the map can be opened again in another language. */
const opened = new WeakMap<How, AtlasMap>();

/** The state for a board that is chosen from a menu. In Try it, the new board's answer stays hidden too. */
export function stateForNext({ model }: Opener): string {
  return JSON.stringify(model.status.mode === "try" ? { mode: "try" } : {});
}

/** Returns whether the map opened. Throws a refusal if its file can't be loaded. */
export async function openAtlasMap(opener: Opener, map: AtlasMap, state = "{}"): Promise<boolean> {
  const how = {
    name: nameIn(map.names, language.code),
    options: { nameProperty: namePropertyIn(map, language.code) },
    opening: { state },
  };
  opened.set(how, map);
  return openWhenLoaded(opener, loadMap(map), how);
}

/** Renames the countries after a change of language, unless the user has edited the map. */
export async function translateAtlasMap(opener: Opener): Promise<void> {
  const map = opener.unedited && opened.get(opener.unedited);
  if (map) await openAtlasMap(opener, map, opener.model.board.backup?.state);
}
