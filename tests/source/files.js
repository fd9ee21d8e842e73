// Reads the project's files for tests.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";

export const read = (path) => readFileSync(join(root, path), "utf8");

/** The paths from the project's root, with forward slashes. */
export function filesIn(folder, extension) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}

/** The code of each block in one language on a page of docs/. */
export function snippets(page, language) {
  const blocks = [...read(`docs/${page}`).matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.filter(([, name]) => name === language).map(([, , code]) => code);
}
