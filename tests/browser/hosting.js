// What the tests of embedding and sharing have in common.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { Board, test } from "./support.js";

export const GRID = "R...\n....\n..R.\n";
export const ROOKS = `<grid-proof puzzle="friendly">\n${GRID}</grid-proof>`;
export const MAP = '<grid-proof puzzle="map">\n  AABB\n  ACCB\n</grid-proof>';

/** A country's name that any careless HTML would trip on, and a map that has it. */
export const MARKUP = '<b>&"';
export const MARKUP_MAP = JSON.stringify([
  [MARKUP, MARKUP, "B"],
  [MARKUP, MARKUP, "C"],
]);

/** A list of rooks that is long enough for the worker, with `count` colors. */
export const diagonal = (count) =>
  Array.from({ length: count }, (_, at) => `${at + 1} ${at + 1}\n`).join("");

export const boardIn = (place, index = 0) => new Board(place.locator("grid-proof").nth(index));

/** Writes a file for this test, and gives its `file:` address. */
export function onDisk(name, content) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return pathToFileURL(path).href;
}

/** A link's fragment, made without the product's own packer. */
export function linkTo(puzzle, shared) {
  return `#${puzzle}/1/${deflateSync(JSON.stringify(shared)).toString("base64url")}`;
}

/** Opens Share on the playground, and gives the dialog. */
export async function openShare(page) {
  await page.getByRole("button", { name: "Share…" }).click();
  const dialog = page.getByRole("dialog", { name: "Share this board" });
  await dialog.waitFor();
  const field = (name) => dialog.getByLabel(name).first().inputValue();
  return {
    dialog,
    link: () => field("Link"),
    element: () => field("For a web page"),
    iframe: () => field("For a course system"),
    savePage: () => dialog.getByRole("button", { name: "as one HTML page" }).click(),
    close: () => page.keyboard.press("Escape"),
  };
}

/** Collects what the page's content security policy blocks, in the array that it gives. */
export async function watchPolicy(page) {
  const blocked = [];
  await page.exposeFunction("noteBlocked", (directive) => blocked.push(directive));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => noteBlocked(event.effectiveDirective)),
  );
  return blocked;
}
