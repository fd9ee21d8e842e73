// Turns countries into a small TopoJSON topology that has the same borders.

import { quantize } from "topojson-client";
import { topology as topologyOf } from "topojson-server";
import { presimplify, simplify } from "topojson-simplify";
import { areaOf, segmentsOf } from "./mend.mjs";

/** @typedef {import("./source.mjs").Country} Country */
/** @typedef {{ arcs: [x: number, y: number, weight: number][][], objects: { countries: { geometries: { arcs: number[][][] }[] } } }} Topology */

/** An island or a lake is dropped if it covers less than this part of the map's box: 2×2 pixels of 900×900. */
const SPECK = (2 / 900) ** 2;
/** However small a ring is, it keeps this many of its points besides the ends of its arcs. */
const LEAST_POINTS = 5;
/** The longest line that simplifying may leave, in degrees. A border along a parallel bends when it is projected. */
const LONGEST_LINE = 1.5;

/**
 * @param {Country[]} countries
 * @param {import("./maps.mjs").AtlasMap} map
 */
export function simplifiedTopology(countries, { id, points = 5500, steps = 20_000, borders }) {
  const exact = exactBordersOf(countries);
  /** @type {any} */
  const weighted = presimplify(toTopology(withoutSpecks(countries)));
  protectRings(weighted);
  const weights = weighted.arcs.flat().map((/** @type {number[]} */ point) => point[2]);
  const least = Float64Array.from(weights).sort().reverse()[points] || Number.MIN_VALUE;
  protectLongLines(weighted, least);
  /** @type {any} */
  const topology = quantize(simplify(weighted, least), steps);

  const kept = bordersOf(topology);
  if (String(kept) !== String(exact)) throw new Error(`${id}: simplifying changed the borders`);
  if (borders && kept.length !== borders) throw new Error(`${id}: ${kept.length} borders`);
  return { topology, borders: kept.length };
}

/** @type {(countries: Country[]) => any} */
function toTopology(countries) {
  /** @type {import("geojson").FeatureCollection} */
  const layer = {
    type: "FeatureCollection",
    features: countries.map(({ properties, polygons }) => ({
      type: "Feature",
      properties,
      geometry: { type: "MultiPolygon", coordinates: polygons },
    })),
  };
  return topologyOf({ countries: layer });
}

/**
 * Drops tiny islands and lakes, but keeps each country's largest piece and every ring that meets another.
 * @type {(countries: Country[]) => Country[]}
 */
function withoutSpecks(countries) {
  const uses = new Map();
  for (const ring of countries.flatMap(({ polygons }) => polygons.flat())) {
    for (const point of new Set(ring.map(String))) uses.set(point, (uses.get(point) ?? 0) + 1);
  }
  const [west, south, east, north] = toTopology(countries).bbox;
  const speck = SPECK * (east - west) * (north - south);
  /** @type {(ring: import("./mend.mjs").Point[], least: number) => boolean} */
  const matters = (ring, least) =>
    areaOf(ring) >= least || ring.some((point) => uses.get(String(point)) > 1);
  return countries.map(({ properties, polygons }) => {
    const least = Math.min(speck, Math.max(...polygons.map(([ring]) => areaOf(ring))));
    const pieces = polygons.filter(([ring]) => matters(ring, least));
    return {
      properties,
      polygons: pieces.map(([ring, ...holes]) => [
        ring,
        ...holes.filter((it) => matters(it, least)),
      ]),
    };
  });
}

/** A ring names an arc that it runs through backward by the complement of its index. */
const arcIndex = (/** @type {number} */ arc) => (arc < 0 ? ~arc : arc);

/**
 * Keeps simplifying from removing the most important points of each ring, by raising their weights.
 * @param {Topology} topology
 */
function protectRings({ arcs, objects }) {
  const rings = objects.countries.geometries.flatMap((country) => country.arcs.flat());
  const weightiest = rings.flatMap((ring) => {
    const inner = ring.flatMap((arc) => arcs[arcIndex(arc)]?.slice(1, -1) ?? []);
    return inner.sort((a, b) => b[2] - a[2]).slice(0, LEAST_POINTS);
  });
  for (const point of weightiest) point[2] = Infinity;
}

/** @type {(topology: Topology, least: number) => void} */
function protectLongLines({ arcs }, least) {
  for (const arc of arcs) {
    let [x, y] = [0, 0];
    for (const point of arc) {
      if (Math.hypot(point[0] - x, point[1] - y) > LONGEST_LINE) point[2] = Infinity;
      if (point[2] >= least) [x, y] = point;
    }
  }
}

/**
 * The pairs of countries that share a segment, sorted. This checks TopoJSON's arcs, so it doesn't use them.
 * @param {Country[]} countries
 */
function exactBordersOf(countries) {
  const [owners, pairs] = [new Map(), new Set()];
  countries.forEach(({ polygons }, index) => {
    for (const ends of polygons.flat().flatMap(segmentsOf)) {
      const segment = String(ends.map(String).sort());
      const other = owners.get(segment) ?? index;
      if (other !== index) pairs.add(`${other}-${index}`);
      owners.set(segment, index);
    }
  });
  return [...pairs].sort();
}

/**
 * The pairs of countries that share an arc of some length, sorted.
 * @param {Topology} topology It must be quantized.
 */
function bordersOf({ arcs, objects }) {
  /** @type {Set<number>[]} */
  const owners = arcs.map(() => new Set());
  objects.countries.geometries.forEach((country, index) => {
    for (const arc of country.arcs.flat(2)) owners[arcIndex(arc)]?.add(index);
  });
  const pairs = arcs.flatMap(([, ...steps], index) => {
    const hasLength = steps.flat().some((step) => step !== 0);
    const pair = [...(owners[index] ?? [])];
    return hasLength && pair.length > 1 ? pair.join("-") : [];
  });
  return [...new Set(pairs)].sort();
}
