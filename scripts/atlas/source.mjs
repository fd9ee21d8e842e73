// Reads Natural Earth's shapefiles, and picks the countries of a map from them.

import { join } from "node:path";
import { read } from "shapefile";
import { merge } from "topojson-client";
import { topology } from "topojson-server";
import { acrossTheDelaware, isWithin, westOfUrals, withLoopsAsHoles } from "./mend.mjs";
import { namesOf } from "./names.mjs";

/** @typedef {import("./mend.mjs").Polygon} Polygon */
/** @typedef {{ record: Record<string, string>, polygons: Polygon[] }} Row */
/** @typedef {{ properties: Record<string, string>, polygons: Polygon[] }} Country */

/** @param {string} folder */
export async function readSource(folder) {
  return {
    countries: await readRows(join(folder, "ne_50m_admin_0_countries")),
    regions: await readRows(join(folder, "ne_10m_admin_1_states_provinces_lakes")),
  };
}

/** @type {(path: string) => Promise<Row[]>} */
async function readRows(path) {
  const { features } = await read(`${path}.shp`, `${path}.dbf`, { encoding: "utf-8" });
  return features.map(({ properties, geometry }) => ({
    // Fields are padded with zero bytes, and only one of the two sets names them in capitals.
    record: Object.fromEntries(
      Object.entries(properties ?? {}).map(([field, value]) => [
        field.toLowerCase(),
        String(value ?? "")
          .replaceAll("\0", "")
          .trim(),
      ]),
    ),
    polygons: polygonsOf(geometry),
  }));
}

/** @type {(geometry: any) => Polygon[]} */
function polygonsOf(geometry) {
  if (geometry.type === "Polygon") return [geometry.coordinates];
  return geometry.type === "MultiPolygon" ? geometry.coordinates : [];
}

/**
 * The countries of a map, in the order of their English names.
 * @param {import("./maps.mjs").AtlasMap} map
 * @param {{ countries: Row[], regions: Row[] }} source
 * @returns {Country[]}
 */
export function countriesOf(map, source) {
  const { id, country, box, adds = [], omits = [] } = map;
  /** @type {(row: Row) => boolean} */
  const belongs = ({ record }) =>
    country
      ? record.adm0_a3 === country
      : id === "world" || record.continent === map.names.en || adds.includes(record.name_en ?? "");
  const keyField = map.dissolves ? "region" : country ? "name" : "name_en";
  const rows = (country ? source.regions : source.countries).filter(belongs);
  // A row without a name is a scrap of an island.
  const keys = new Set(rows.flatMap(({ record }) => record[keyField] || []));

  const rowsOf = (/** @type {string} */ key) =>
    rows.filter(({ record }) => record[keyField] === key);
  const shapeOf = (/** @type {string} */ key) => rowsOf(key).flatMap((row) => row.polygons);

  const countries = [...keys].flatMap((key) => {
    let polygons = shapeOf(key).map(withLoopsAsHoles);
    if (key === "Delaware") polygons = acrossTheDelaware(polygons, shapeOf("New Jersey"));
    if (map.dissolves) polygons = dissolved(polygons);
    if (id === "europe" && key === "Russia") polygons = polygons.map(westOfUrals);
    polygons = polygons.filter(([ring]) => !box || ring.every((point) => isWithin(box, point)));
    if (id === "north-america") polygons = polygons.filter(([ring]) => !ring.some(isInHawaii));
    if (omits.includes(key) || polygons.length === 0) return [];
    return {
      properties: namesOf(id, key, (!map.dissolves && rowsOf(key)[0]?.record) || {}),
      polygons,
    };
  });
  for (const field of Object.keys(countries[0]?.properties ?? {})) {
    const names = countries.map(({ properties }) => properties[field]);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new Error(`${id}: two countries have the ${field} ${repeated}`);
  }
  // The order must be the same on every machine, which that of `localeCompare` is not.
  const order = (/** @type {Country} */ { properties }) =>
    String(properties.name).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace("ł", "l");
  return countries.sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** @type {(point: import("./mend.mjs").Point) => boolean} */
const isInHawaii = (point) => isWithin([-180, 15, -150, 30], point);

/** @type {(coordinates: Polygon[]) => Polygon[]} */
function dissolved(coordinates) {
  /** @type {import("geojson").MultiPolygon} */
  const all = { type: "MultiPolygon", coordinates };
  /** @type {any} */
  const parts = topology({ all });
  return polygonsOf(merge(parts, [parts.objects.all]));
}
