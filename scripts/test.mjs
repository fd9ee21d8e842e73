// Runs the checks of `npm test`, the quickest first. The site is built already.

import { join } from "node:path";
import { setUpHeadlessShell } from "./browser.mjs";
import { putFirstOnPath, root, run, runSideBySide } from "./shell.mjs";
import { filesOfSuite } from "./suites.mjs";
import { DENY_WARNINGS, setUpLinters } from "./toolchain.mjs";

putFirstOnPath(join(root, "node_modules", ".bin"));
setUpLinters();
setUpHeadlessShell();

run(["cargo", "fmt", "--all", "--check"]);
run(["biome", "ci", "--error-on-warnings"]);
run(["tsc"]);

// Most of these use one core. The commands of the first list share Cargo's lock, so they take turns.
await runSideBySide(
  [
    ["cargo", "clippy", "--locked", "--all-targets", "--all-features", ...DENY_WARNINGS],
    ["cargo", "clippy", "--locked", "--no-default-features", ...DENY_WARNINGS],
    ["cargo", "clippy", "--locked", "--package", "gridproof-xz", ...DENY_WARNINGS],
    ["cargo", "test", "--locked", "--features", "generators"],
  ],
  [
    ["node", "--test", ...filesOfSuite("source")],
    ["node", "scripts/lint-module.mjs"],
    ["node", "--test", ...filesOfSuite("package")],
    ["node", "scripts/package-test.mjs", "tarball"],
  ],
);

run(["playwright", "test", "--project", "browser"]);
