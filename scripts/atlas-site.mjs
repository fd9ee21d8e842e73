// Makes the site's folder atlas/: a script and a thumbnail for each map, and the places to search.

import { loadModule } from "./bundle.mjs";
import { readCatalogs } from "./catalogs.mjs";
import { asScript } from "./site-files.mjs";
import { draw, loadEngine, readAtlasMap } from "./thumbnails.mjs";

/** @typedef {import("../www/content/atlas.js").AtlasMap} AtlasMap */

const PUZZLE = "map";
const LANGUAGES = [...readCatalogs().keys()];

/** @type {typeof import("../www/content/atlas.js")} */
const { atlasOf, namePropertyIn } = await loadModule("www/content/atlas.ts");

/** The text of each of the atlas's files, by its path in the site. */
export async function atlasFiles() {
  const engine = await loadEngine();
  const maps = atlasOf(PUZZLE);
  const places = Object.fromEntries(maps.map((map) => [map.id, placesOn(map)]));
  /** @type {Record<string, string>} */
  const files = { "atlas/places.js": asScript("atlas/places", JSON.stringify(places)) };
  for (const { id } of maps) {
    files[`atlas/${id}.js`] = mapScript(id);
    files[`atlas/${id}.svg`] = draw(engine, PUZZLE, { atlas: id });
  }
  return files;
}

/** The scripts of the maps that are also examples, for the one-file playground to carry. */
export async function exampleScripts() {
  /** @type {typeof import("../www/content/examples/index.js")} */
  const { examplesOf } = await loadModule("www/content/examples/index.ts");
  return examplesOf(PUZZLE).flatMap(({ board }) =>
    typeof board === "object" && "atlas" in board ? mapScript(board.atlas) : [],
  );
}

/** @param {string} id */
function mapScript(id) {
  return asScript(`atlas/${id}`, readAtlasMap(id).toString());
}

/**
 * The names of a map's countries in the site's languages, except for the names that equal the English one.
 * @param {AtlasMap} map
 */
function placesOn(map) {
  /** @type {{ properties: Record<string, string> }[]} */
  const countries = JSON.parse(readAtlasMap(map.id).toString()).objects.countries.geometries;
  return countries.map(({ properties }) => {
    const others = LANGUAGES.map((code) => [code, properties[namePropertyIn(map, code) ?? "name"]]);
    const different = others.filter(([, name]) => name !== properties.name);
    return { en: properties.name, ...Object.fromEntries(different) };
  });
}
