// The source files that the tests beside this one read.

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
