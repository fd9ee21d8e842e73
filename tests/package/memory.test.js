// Undo keeps to its 256 MB, as measured by the memory of the built module.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { createGlue } from "../../build/wasm/glue.js";
import { root } from "../../scripts/shell.mjs";

const MB = 2 ** 20;

/** GeoJSON with `side` by `side` squares, each edge of which has so many `segments`. */
function quilt(side, segments) {
  const steps = Array.from({ length: segments }, (_, step) => step);
  const features = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)].map((it) => it * segments);
    const ring = [
      ...steps.map((step) => [x + step, y]),
      ...steps.map((step) => [x + segments, y + step]),
      ...steps.map((step) => [x + segments - step, y + segments]),
      ...steps.map((step) => [x, y + segments - step]),
      [x, y],
    ];
    const geometry = { type: "Polygon", coordinates: [ring] };
    return { type: "Feature", properties: { name: `Area ${index}` }, geometry };
  });
  return Buffer.from(JSON.stringify({ type: "FeatureCollection", features }));
}

function newEngine() {
  const engine = createGlue();
  const module = readFileSync(join(root, "build/wasm/gridproof_bg.wasm"));
  return { engine, memory: engine.initSync({ module }).memory };
}

for (const [name, side, segments] of [
  ["many small countries", 107, 1],
  ["a few detailed countries", 7, 720],
]) {
  test(`opening 1.6 MB of ${name} again and again stays within undo's limit`, () => {
    const packed = newEngine().engine.work("map", { read: {} }, quilt(side, segments), () => {});
    const { engine, memory } = newEngine();
    const board = new engine.Playground("map");
    const before = memory.buffer.byteLength;
    for (let opening = 0; opening < 100; opening++) {
      board.openPacked(packed, {});
      board.status();
    }
    const growth = (memory.buffer.byteLength - before) / MB;
    expect(growth).toBeLessThan(256);
    expect(growth, "undo uses the room that it has").toBeGreaterThan(200);
  });
}
