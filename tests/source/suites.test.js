// No file of tests is left out by the commands that run them.

import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import playwright from "../../playwright.config.js";
import { filesOfSuite } from "../../scripts/suites.mjs";
import { filesIn, read } from "./files.js";

const commands = Object.entries(JSON.parse(read("package.json")).scripts).filter(([name]) =>
  /^test\b/.test(name),
);
const scriptOf = (command) => /scripts\/\S+$/.exec(command)[0];
const scripts = commands.map(([, command]) => read(scriptOf(command))).join("\n");

test("a test command finds every JavaScript file that has tests", () => {
  const byNode = [...scripts.matchAll(/"--test",.*filesOfSuite\("(\w+)"\)/g)].flatMap(([, suite]) =>
    filesOfSuite(suite),
  );
  const byPlaywright = playwright.projects
    .filter(({ name }) => scripts.includes(`"--project", "${name}"`))
    .flatMap(({ testDir }) => filesIn(testDir, ".spec.js"));
  const withTests = ["tests", "www", "scripts", "bench"]
    .flatMap((folder) => filesIn(folder, "s"))
    .filter((path) => /\.m?[jt]s$/.test(path) && /^\s*(test|it|describe)\(/m.test(read(path)));
  assert.deepEqual([...byNode, ...byPlaywright].sort(), withTests.sort());
});

test("Cargo compiles every Rust file", () => {
  const files = [...filesIn("src", ".rs"), ...filesIn("tests", ".rs")];
  const isRoot = (path) => /^(src\/(lib|main)|tests\/\w+)\.rs$/.test(path);
  const isDeclared = (path) => {
    const { dir, base } = posix.parse(path.replace(/(\/mod)?\.rs$/, ""));
    const parents = [`${dir}.rs`, `${dir}/mod.rs`, `${dir}/lib.rs`];
    const declaration = new RegExp(`^(pub\\S* )?mod ${base};`, "m");
    return parents.some((parent) => files.includes(parent) && declaration.test(read(parent)));
  };
  assert.deepEqual(
    files.filter((path) => !isRoot(path) && !isDeclared(path)),
    [],
  );
});

test("CI runs the script of every test command", () => {
  const ci = read(".ci/run").replace(/^npm test$/m, "node scripts/test.mjs");
  assert.deepEqual(
    ci.match(/(?<=^node )\S+/gm).sort(),
    commands.map(([, command]) => scriptOf(command)).sort(),
  );
});
