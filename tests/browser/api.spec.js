// The JavaScript functions in a browser. tests/package/api.test.js checks their answers in Node.

import * as gridproof from "gridproof";
import { filesIn, read } from "../source/files.js";
import { expect, test } from "./support.js";

const SOLVERS = { friendly: "solveFriendly", raging: "solveRaging", map: "solveMap" };

test("the script has the package's functions but the tester, and their answer to every case", async ({
  embed,
  page,
}) => {
  await embed("");
  await Promise.all([gridproof.init(), page.evaluate(() => window.gridproof.init())]);
  expect(await page.evaluate(() => Object.keys(window.gridproof).sort())).toEqual(
    Object.keys(gridproof)
      .filter((name) => name !== "testSolver")
      .sort(),
  );
  for (const path of filesIn("tests/cases", ".txt")) {
    const [solver, text] = [SOLVERS[path.split("/")[2]], read(path)];
    const inBrowser = ([solver, text]) => window.gridproof[solver](text);
    expect(await page.evaluate(inBrowser, [solver, text]), path).toEqual(
      Reflect.get(gridproof, solver)(text),
    );
  }
});
