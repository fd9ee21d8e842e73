// Times real maps on the command line, from GeoJSON to a proven coloring.

import fs from "node:fs";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import * as bench from "./harness.mjs";

const atlas = createRequire(import.meta.url)("us-atlas/counties-10m.json");

/** The path of a GeoJSON file of the US counties, with each segment cut into `parts`. */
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

const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Outlines whose borders are slow to find, as their bounding boxes overlap and their vertices differ. */
const AWKWARD = {
  "1,500 slanted strips": (scale) =>
    range(1500 * scale).map((x) => [
      [
        [x, 0],
        [x + 1, 0],
        [x + 1 + 750 * scale, 750 * scale],
        [x + 1 + 1500 * scale, 1500 * scale],
        [x + 1500 * scale, 1500 * scale],
      ],
    ]),
  "500 discs, each over its neighbors": (scale) =>
    range(500 * scale).map((index) => {
      const [x, y] = [index % 25, Math.floor(index / 25)];
      const at = (turn) => [x + 0.65 * Math.cos(turn), y + 0.65 * Math.sin(turn)];
      return [range(64).map((corner) => at((corner * Math.PI) / 32))];
    }),
  "A star of 10,000 spikes in its hole": (scale) => {
    const star = (size) =>
      range(20_000 * scale).map((index) => {
        const angle = (index * Math.PI) / (10_000 * scale);
        return [Math.cos(angle), Math.sin(angle)].map((part) => part * size * (index % 2 || 100));
      });
    const frame = range(4).map((corner) => [corner % 3 ? 2000 : -2000, corner < 2 ? -2000 : 2000]);
    return [[star(10)], [frame, star(10.00001)]];
  },
  "Two shapes of 30,000 unmatched vertices": (scale) =>
    [-900, 900].map((far, side) => {
      const count = 30_000 * scale + 11 * side;
      const wave = range(count + 1).map((index) => (index / count) * 1000);
      return [[...wave.map((y) => [Math.sin(y / 9), y]), [far, 1000], [far, 0]]];
    }),
};

function solveAwkward(make, scale) {
  const file = bench.scratch("awkward.geojson");
  const polygons = make(scale).map((coordinates) => ({ type: "Polygon", coordinates }));
  fs.writeFileSync(file, JSON.stringify(polygons));
  return bench.measure([bench.gridproof(), "map", "--json", file]);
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
  bench.compare({ work, ours, peer: `mapclassify, ${colors} colors`, theirs, faster: 5 });
  bench.scaling({ work: "The same with 10 times the vertices", small: ours, large: dense });
  bench.scaling({ work: "The same with 100 times", small: dense, large: denser });

  for (const [name, make] of Object.entries(AWKWARD)) {
    const [small, large] = [await solveAwkward(make, 1), await solveAwkward(make, 10)];
    bench.agree(name, { given: 2, small: answer(small)[1], large: answer(large)[1] });
    bench.scaling({ work: `${name}, and ten times as many`, small, large });
  }
}
