// Times the embed script and the command line against those of an earlier release.

import fs from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browser.mjs";
import { siteFolder, startServer } from "../tests/browser/server.js";
import * as bench from "./harness.mjs";
import { buildRelease, printAgainst, RELEASE } from "./old-release.mjs";

const LOADS = 41;
const RUNS = 9;

export default async function run() {
  const folder = buildRelease();
  bench.heading(`Against release ${RELEASE}`);
  await firstPaint([siteFolder, `${folder}/dist/site`]);
  await commandLine([bench.gridproof(), `${folder}/target/release/gridproof`]);
}

/** Runs in the page: the seconds from adding the script until the board, with its labels, has pixels. */
async function timeFirstPaint(src) {
  const board = document.querySelector("grid-proof");
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { src }));
  const { fillText } = CanvasRenderingContext2D.prototype;
  const context = await new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      if (this.canvas.getRootNode() === board.shadowRoot) resolve(this);
      fillText.apply(this, args);
    };
  });
  context.getImageData(0, 0, 1, 1);
  return (performance.now() - start) / 1000;
}

async function firstPaint(sites) {
  const server = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  const host = server.add('<!doctype html><grid-proof puzzle="map">BBCC FAAD FEED</grid-proof>');
  const scripts = sites.map((site) =>
    server.add(fs.readFileSync(`${site}/gridproof.js`), { extension: ".js" }),
  );
  const times = scripts.map(() => []);
  try {
    // The two scripts take turns, so that a busy moment of the machine costs both alike.
    for (let load = 0; load < LOADS; load++) {
      for (const [index, script] of scripts.entries()) {
        const page = await browser.newPage();
        await page.goto(host);
        await page.waitForTimeout(200);
        times[index].push(await page.evaluate(timeFirstPaint, script));
        await page.close();
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
  const medians = times.map((all) => ({ seconds: all.sort((a, b) => a - b)[LOADS >> 1] }));
  printAgainst("Script to first painted board", medians);
}

async function commandLine(programs) {
  const works = [
    ["Raging, 10 million rooks", "raging", "rooks", 1_000_000, 1, 10_000_000],
    ["Friendly, 1 million rooks", "friendly", "rooks", 1_000_000, 1, 1_000_000],
    ["Map, Voronoi on 1024×1024", "map", "voronoi", 1024, 1],
    ["Map, grown on 2048×2048", "map", "grown", 2048, 1],
    ["Map, a million cells and countries", "map", "cells", 1024, 1],
  ];
  for (const [work, puzzle, ...input] of works) {
    const file = bench.generated(...input);
    const runs = programs.map(() => ({ seconds: Number.POSITIVE_INFINITY }));
    for (let turn = 0; turn < RUNS; turn++) {
      for (const [index, program] of programs.entries()) {
        const run = await bench.measure([program, puzzle, file], { repeats: 1 });
        if (run.seconds < runs[index].seconds) runs[index] = run;
      }
    }
    // Two releases may color a map differently, but must use the same colors.
    const [now, release] = runs.map(({ output }) =>
      puzzle === "map" ? [...new Set(output)].sort() : output,
    );
    bench.agree(work, { now, release });
    printAgainst(work, runs);
  }
}
