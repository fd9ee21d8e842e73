// What the suites in the browser share: the built site in Chromium, on fresh pages.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browser.mjs";
import { root } from "../scripts/shell.mjs";
import { startServer } from "../tests/browser/server.js";

export const FRAME_MS = 1000 / 60;
export const ms = (time) => `${time.toFixed(1)} ms`;

/** Calls each of `parts` with `onPage`, through which it gets fresh pages of the playground. */
export async function inChromium(parts) {
  const site = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  /** Runs `work` on a playground that has nothing stored and nothing warmed up. */
  const onPage = async (puzzle, work) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(120_000);
    await page.addInitScript({ path: `${root}/bench/probe.js` });
    await page.goto(`${site.url}#${puzzle}`);
    await page.locator("#boards:enabled").waitFor();
    await page.waitForTimeout(300);
    return work(page).finally(() => page.close());
  };
  try {
    for (const part of parts) await part(onPage);
  } finally {
    await browser.close();
    site.close();
  }
}

/** Picks a file, and gives the milliseconds until its answer is painted. */
export async function pick(page, file) {
  await page.evaluate(() => probe.watchPick());
  await page.locator("input[type=file]").setInputFiles(file);
  return page.evaluate(() => probe.picked);
}
