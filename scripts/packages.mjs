// Installs the npm packages if they are missing or out of date, so this script must import none of them.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

const stamp = join(root, "node_modules", ".gridproof-lock");
const lock = readFileSync(join(root, "package-lock.json"));
const wanted = createHash("sha256").update(lock).digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
  // Scripts are off because our own `prepare` would start a second build.
  run(["npm", "ci", "--ignore-scripts", "--include=dev"]);
  writeFileSync(stamp, wanted);
}
