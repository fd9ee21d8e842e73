// What the tests of accessibility have in common.

import { createRequire } from "node:module";
import { expect } from "./support.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** The only rules whose outcome depends on the color scheme. */
const COLOR_RULES = ["color-contrast", "link-in-text-block"];

export async function expectNoViolations(page, runOnly = TAGS) {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  const found = await page.evaluate(async (runOnly) => {
    // Describing every node that passes would take longer than the checks.
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`,
    );
  }, runOnly);
  expect(found).toEqual([]);
}

/** Checks a light page, and then its colors in the dark scheme. It leaves the page light. */
export async function expectNoViolationsInBothSchemes(page) {
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoViolations(page, COLOR_RULES);
  await page.emulateMedia({ colorScheme: "light" });
}

export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
