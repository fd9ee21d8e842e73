// Times the page for activities on a school's worth of hand-ins, from the paste to the table.

import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browser.mjs";
import { startServer } from "../tests/browser/server.js";
import * as bench from "./harness.mjs";

const [LEARNERS, TASKS] = [200, 30];

export default async function run() {
  const site = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  bench.heading("Activities");
  try {
    const page = await browser.newPage();
    const { results, handIn } = await solvedActivity(page, site);
    const codes = Array.from({ length: LEARNERS }, (_, learner) => codeOf(handIn, learner));
    await page.goto(results);
    await page.getByRole("button", { name: "Paste codes" }).click();
    await page.locator("dialog textarea").fill(codes.join("\n"));
    const start = performance.now();
    await page.getByRole("button", { name: "Add", exact: true }).click();
    await page.locator(".results").waitFor({ timeout: 300_000 });
    const seconds = (performance.now() - start) / 1000;
    const done = await page.locator(".results [data-outcome=done]").count();
    if (done !== (LEARNERS * TASKS) / 2) throw new Error(`${done} tasks were judged done.`);
    const work = `${LEARNERS} hand-ins of ${TASKS} puzzles with 20 countries`;
    bench.row({ work, ours: bench.cost({ seconds }) });
  } finally {
    await browser.close();
    site.close();
  }
}

/** Makes an activity of new puzzles, and gives the hand-in of a learner who has solved them all by hints. */
async function solvedActivity(page, site) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${site.url}activities.html`);
  await press("New activity");
  for (let task = 0; task < TASKS; task++)
    for (const name of ["New puzzle", "Add"]) await press(name);
  const results = page.url().replace("/tasks", "/results");
  await press("Give out…");
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await page.getByLabel("Your name").fill("A");
  await press("Start");
  for (let task = 0; task < TASKS; task++) {
    const hint = page.getByRole("button", { name: "Hint" });
    await hint.evaluate(async (button) => {
      while (button.getRootNode().host.attempt.grade !== "best") await button.click();
    });
    if (task + 1 < TASKS) await press("Next");
  }
  await press("Hand in");
  await press("Get my code");
  const code = await page.locator("#copy-code").inputValue();
  return { results, handIn: JSON.parse(inflateSync(Buffer.from(code.slice(12, -1), "base64"))) };
}

/** A learner's hand-in code. Each learner has another order of moves, and every other one lacks a move per task. */
function codeOf(handIn, learner) {
  const works = Object.entries(handIn.works).map(([key, work]) => {
    const rank = ([x, y]) => Math.sin(x * 31 + y * 17 + learner * x * y);
    const marks = JSON.parse(work.state).marks.sort((a, b) => rank(a) - rank(b));
    return [key, { ...work, state: JSON.stringify({ marks: marks.slice(learner % 2) }) }];
  });
  const content = {
    ...handIn,
    learner: `${learner}`,
    name: `${learner}`,
    works: Object.fromEntries(works),
  };
  return `gridproof(2,${deflateSync(JSON.stringify(content)).toString("base64")})`;
}
