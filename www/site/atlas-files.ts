// Loads the files that scripts/atlas-site.mjs puts beside the site.
//
// Each is a classic script that adds its content to a global object, because a page that is opened
// from disk or in a sandboxed frame may run a script but not fetch a file.

import { type AtlasMap, atlasOf, type Places } from "../content/atlas.js";
import { refusal } from "../engine/errors.js";
import { message } from "../messages/message.js";

/** False in the one-file playground, whose scripts are all inline. */
export const HAS_SITE = document.querySelector("script[src]") !== null;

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

/** The map whose file is exactly `text`, if there is one and it can be loaded. */
export async function atlasMapWith(puzzle: string, text: string): Promise<AtlasMap | undefined> {
  const { size } = new Blob([text]);
  for (const map of atlasOf(puzzle).filter(({ bytes }) => bytes === size)) {
    if (text === (await loadMap(map).catch(() => undefined))) return map;
  }
  return undefined;
}

async function load(name: string): Promise<string> {
  if (HAS_SITE && !loaded(name)) await runScript(`atlas/${name}.js`);
  const text = loaded(name);
  if (!text) throw refusal(HAS_SITE ? message("atlas-not-loaded") : message("atlas-needs-site"));
  return text;
}

function loaded(name: string): string | undefined {
  return Reflect.get(globalThis, Symbol.for("gridproof.atlas"))?.[name];
}

/** Resolves when the script has run, or has failed to load. */
async function runScript(src: string): Promise<void> {
  const script = document.createElement("script");
  await new Promise((done) => {
    document.head.append(Object.assign(script, { src, onload: done, onerror: done }));
  });
  script.remove();
}
