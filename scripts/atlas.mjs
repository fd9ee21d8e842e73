// Writes the atlas: atlas/ID.json for each map, and www/content/atlas-index.json.
//
//   node scripts/atlas.mjs FOLDER
//
// FOLDER holds the .shp and .dbf files of two public-domain sets from Natural Earth, version 5.1,
// at https://www.naturalearthdata.com/downloads/ under "Cultural":
//
//   ne_50m_admin_0_countries
//   ne_10m_admin_1_states_provinces_lakes
//
// Natural Earth draws disputed borders by who controls the ground, and so does the atlas.
//
// The build doesn't run this. Links name a map by its id and a country by the order of the polygons,
// so a published file must not change: give a new version a new id.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAPS } from "./atlas/maps.mjs";
import { countriesOf, readSource } from "./atlas/source.mjs";
import { simplifiedTopology } from "./atlas/topology.mjs";
import { root } from "./shell.mjs";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: node scripts/atlas.mjs FOLDER");
const source = await readSource(folder);

const index = MAPS.map((map) => {
  const { id, group, names } = map;
  const countries = countriesOf(map, source);
  const { topology, borders } = simplifiedTopology(countries, map);
  const text = `${JSON.stringify(topology)}\n`;
  const bytes = Buffer.byteLength(text);
  writeFileSync(join(root, "atlas", `${id}.json`), text);
  console.log(`${id}: ${countries.length} countries, ${borders} borders, ${bytes} bytes`);
  return { id, group, names, countries: countries.length, bytes };
});
const lines = index.map((entry) => `  ${JSON.stringify(entry)}`);
writeFileSync(join(root, "www/content/atlas-index.json"), `[\n${lines.join(",\n")}\n]\n`);
