// Corrects and cuts Natural Earth's shapes where the atlas needs that.

/** @typedef {[longitude: number, latitude: number]} Point */
/** @typedef {[outer: Point[], ...holes: Point[][]]} Polygon */
/** @typedef {[west: number, south: number, east: number, north: number]} Box */

/** @type {(box: Box, point: Point) => boolean} */
export const isWithin = ([west, south, east, north], [x, y]) =>
  west <= x && x <= east && south <= y && y <= north;

/**
 * Europe's eastern edge, roughly: from the Kara Sea down the Urals, and the Ural River to Orsk.
 * @type {Point[]}
 */
// biome-ignore format: one point to a line would fill the screen
const URALS = [
  [64.9, 69.3], [66.1, 68.1], [65.4, 67.2], [63.2, 66.3], [61.2, 65.2], [59.7, 64.7], [59.3, 63.2],
  [59.4, 61.5], [59.1, 59.8], [59.4, 58.3], [60, 56.8], [60, 55.5], [59.2, 54.2], [58.9, 52.6],
  [58.6, 51.1],
];

/**
 * Keeps the part of Russia's mainland that lies west of the Urals. Only the mainland reaches both ends
 * of that line, so other polygons stay whole.
 * @type {(polygon: Polygon) => Polygon}
 */
export function westOfUrals(polygon) {
  const ring = polygon[0].slice(1);
  const [north = -1, south = -1] = [...URALS.slice(0, 1), ...URALS.slice(-1)].map(([x, y]) => {
    const distances = ring.map((point) => Math.hypot(point[0] - x, point[1] - y));
    const least = Math.min(...distances);
    return least < 1 ? distances.indexOf(least) : -1;
  });
  if (north < 0 || south < 0) return polygon;
  // Rings run clockwise, so the points from the southern end to the northern one are the western part.
  const west = [...ring, ...ring].slice(south, north + 1 + (north < south ? ring.length : 0));
  return [[...west, ...URALS.slice(1, -1), ...west.slice(0, 1)]];
}

/**
 * At Wilmington, Delaware owns the river up to New Jersey's bank. The source leaves the river out,
 * and so loses the border of the two states, which this restores.
 * @type {(delaware: Polygon[], newJersey: Polygon[]) => Polygon[]}
 */
export function acrossTheDelaware(delaware, newJersey) {
  /** @type {(point: Point) => boolean} */
  const isOnBank = (point) => isWithin([-75.56, 39.66, -75.4, 39.805], point);
  const farBank = newJersey.flat(2).filter(isOnBank).reverse();
  return delaware.map(([ring, ...holes]) => {
    const [first, last] = [ring.findIndex(isOnBank), ring.findLastIndex(isOnBank)];
    return [first < 0 ? ring : ring.toSpliced(first, last - first + 1, ...farBank), ...holes];
  });
}

/**
 * Where an outer ring touches itself, as Goiás does around Brasília, the loop becomes a hole.
 * TopoJSON would otherwise miss that the enclave has the same line.
 * @type {(polygon: Polygon) => Polygon}
 */
export function withLoopsAsHoles([ring, ...holes]) {
  const seen = new Map();
  for (const [end, point] of ring.slice(0, -1).entries()) {
    const start = seen.get(String(point));
    if (start !== undefined) {
      const [rest, loop] = [ring.toSpliced(start, end - start), ring.slice(start, end + 1)];
      const isHole = areaOf(loop) < areaOf(rest);
      return withLoopsAsHoles(isHole ? [rest, loop, ...holes] : [loop, rest, ...holes]);
    }
    seen.set(String(point), end);
  }
  return [ring, ...holes];
}

/** @type {(ring: Point[]) => number} */
export function areaOf(ring) {
  const twice = segmentsOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0);
  return Math.abs(twice) / 2;
}

/** @type {(ring: Point[]) => [Point, Point][]} */
export const segmentsOf = (ring) => ring.slice(1).map((end, index) => [ring[index] ?? end, end]);
