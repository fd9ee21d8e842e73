// Real maps on the command line, from GeoJSON to a proven coloring.

import fs from "node:fs";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import * as bench from "./harness.mjs";

const atlas = createRequire(import.meta.url)("us-atlas/counties-10m.json");

/** The counties as a GeoJSON file, with each segment cut into `parts`. */
export function counties(parts = 1) {
  const file = bench.scratch(`counties-${parts}.geojson`);
  const cut = (ring) =>
    ring.flatMap((to, index) => {
      const from = ring[index - 1];
      if (!from || `${from}` === `${to}`) return [to];
      // Weighing both ends alike gives both sides of a border the same points.
      const at = (part) =>
        to.map((end, axis) => (from[axis] * (parts - part) + end * part) / parts);
      return [...Array.from({ length: parts - 1 }, (_, part) => at(part + 1)), to];
    });
  const deep = (list) => (typeof list[0]?.[0] === "number" ? cut(list) : list.map(deep));
  const map = feature(atlas, atlas.objects.counties);
  for (const { geometry } of map.features) geometry.coordinates = deep(geometry.coordinates);
  if (!fs.existsSync(file)) fs.writeFileSync(file, JSON.stringify(map));
  return file;
}

export default async function run() {
  bench.heading("Outlines on the command line");
  const solve = (parts) => bench.measure([bench.gridproof(), "map", "--json", counties(parts)]);
  const [ours, dense, denser] = [await solve(1), await solve(10), await solve(100)];
  const answer = ({ output }) => {
    const { countries, colors, minimal } = JSON.parse(output);
    return [countries, colors, minimal];
  };
  const work = "3,231 counties, GeoJSON to colors";
  bench.agree(work, { given: [3231, 4, true], ours: answer(ours), denser: answer(denser) });

  const peer = await bench.measure([bench.python(), bench.peer("outlines_greedy.py"), counties()]);
  const [seconds, colors] = peer.output.split(" ").map(Number);
  const theirs = { seconds };
  bench.compare({ work, ours, peer: `mapclassify, ${colors} colors`, theirs, faster: 10 });
  bench.scaling({ work: "The same with 10 times the vertices", small: ours, large: dense });
  bench.scaling({ work: "The same with 100 times", small: dense, large: denser });
}
