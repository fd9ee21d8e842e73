// Times a first visit to the playground on a slow line and a slow processor, against an earlier
// release. RELEASE_SITE names the folder of a built site to use in place of that release's.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browser.mjs";
import { siteFolder, startServer } from "../tests/browser/server.js";
import * as bench from "./harness.mjs";
import { buildRelease, printAgainst, RELEASE } from "./old-release.mjs";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
/** Lighthouse's "slow 4G": 1.6 Mbit/s down and 750 kbit/s up, in bytes, with round trips of 150 ms. */
const LINE = {
  offline: false,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
  latency: 150,
};

export default async function run() {
  const other = process.env.RELEASE_SITE;
  const folders = [siteFolder, other ?? `${buildRelease()}/dist/site`];
  const servers = await Promise.all(
    folders.map((folder) => startServer({ folder, encode: gzipText() })),
  );
  const browser = await chromium.launch(chromiumOptions());
  const visits = servers.map(() => []);
  try {
    // The two sites take turns, so that a busy moment of the machine costs both alike.
    for (let turn = 0; turn < VISITS; turn++) {
      for (const [index, { url }] of servers.entries())
        visits[index].push(await visit(browser, url));
    }
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
  const medians = visits.map((all) => all.sort((a, b) => a.seconds - b.seconds)[VISITS >> 1]);
  bench.heading(`A first visit, against ${other ?? `release ${RELEASE}`}`);
  printAgainst(`First answer at 1.6 Mbit/s, ${CPU_SLOWDOWN}× slower CPU`, medians);
  const [ours, against] = medians.map(({ bytes }) => `${(bytes / 1000).toFixed(0)} kB`);
  bench.row({ work: "Downloaded until then", ours, against });
}

/** Gzips text as a common host does, but each file only once, which keeps that work out of the median. */
function gzipText() {
  const files = new Map();
  return (name, file) => {
    if (!/\.(html|js|css|svg)$/.test(name)) return undefined;
    if (!files.has(name)) files.set(name, gzipSync(file));
    return files.get(name);
  };
}

async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(firstAnswer).finally(() => page.close());
}

/** Runs in the page: the seconds from navigation until the first example's answer shows, and the bytes. */
async function firstAnswer() {
  const hasAnswer = () => {
    const answer = document.querySelector("grid-proof")?.shadowRoot?.querySelector("[role=status]");
    // An empty board, whose answer is 0, may come first.
    return (
      /^\s*[1-9]/.test(answer?.textContent) && getComputedStyle(answer).visibility === "visible"
    );
  };
  while (!hasAnswer()) await new Promise(requestAnimationFrame);
  const bytes = performance
    .getEntries()
    .reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0);
  return { seconds: performance.now() / 1000, bytes };
}
