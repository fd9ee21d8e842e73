// What the tests of accessibility have in common.

import { createRequire } from "node:module";
import { expect } from "./support.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function expectNoViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate((tags) => axe.run({ runOnly: tags }), TAGS);
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`),
  ).toEqual([]);
}

export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
