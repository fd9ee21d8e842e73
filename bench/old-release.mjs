// Builds an earlier release from the repository's history, and prints times against it.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { cache, root } from "../scripts/shell.mjs";
import * as bench from "./harness.mjs";

export const RELEASE = process.env.RELEASE ?? "114a93d";

/** The folder of the release's checkout, with its site and its binary built. It is kept for later runs. */
export function buildRelease() {
  // Inside this checkout, Cargo would take the release for a member of this workspace.
  const folder = path.join(cache, `release-${RELEASE}`);
  if (!fs.existsSync(`${folder}/target/release/gridproof`)) {
    fs.mkdirSync(folder, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASE], { cwd: root, maxBuffer: 2 ** 30 });
    execFileSync("tar", ["-x"], { cwd: folder, input });
    const { CARGO_TARGET_DIR: _, ...env } = process.env;
    const options = { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] };
    execFileSync("npm", ["ci", "--ignore-scripts"], options);
    execFileSync("npm", ["run", "build"], options);
    execFileSync("cargo", ["build", "--quiet", "--release"], options);
  }
  return folder;
}

/** Prints this checkout's measurement beside the release's. */
export function printAgainst(work, [ours, theirs]) {
  const ratio = `${(ours.seconds / theirs.seconds).toFixed(2)} of its time`;
  bench.row({ work, ours: bench.cost(ours), against: bench.cost(theirs), ratio });
}
