// Checks a copy of tests/package/app that has gridproof installed: in Node, under tsc, and in Chromium
// after a build by Vite and one by webpack, both without configuration.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium, expect } from "@playwright/test";
import { build, preview } from "vite";
import webpack from "webpack";
import { chromiumOptions } from "./browser.mjs";
import { run } from "./shell.mjs";

const PATIENCE = { timeout: 60_000 };

/** @param {string} app */
export async function checkApp(app) {
  const printed = execFileSync(process.execPath, ["server.js"], { cwd: app }).toString();
  assert.equal(printed, "4 undefined undefined\n");
  const strict = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  run(["tsc", ...strict, join(app, "typed.ts")]);

  await build({ root: app, logLevel: "warn" });
  await checkPage(app);

  const output = { path: join(app, "dist"), clean: true };
  const stats = await promisify(webpack)([{ context: app, mode: "production", output }]);
  assert.ok(stats && !stats.hasErrors(), stats?.toString());
  const page = '<!doctype html><script defer src="main.js"></script>';
  writeFileSync(join(output.path, "index.html"), page);
  await checkPage(app);
}

/** @param {string} app */
async function checkPage(app) {
  const server = await preview({ root: app, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    let workers = 0;
    page.on("worker", () => workers++);
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await expect(page).toHaveTitle("2 colors", PATIENCE);
    await expect(page.getByRole("status")).toContainText("50,000 colors", PATIENCE);
    assert.ok(workers > 0, "The worker didn't start.");
  } finally {
    await browser.close();
    await server.close();
  }
}
