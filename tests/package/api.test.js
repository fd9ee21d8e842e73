// The JavaScript functions of the built package, in Node.

import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { expect } from "@playwright/test";
import * as gridproof from "gridproof";
import { feature, neighbors } from "topojson-client";
import { root } from "../../scripts/shell.mjs";
import { filesIn, read, snippets } from "../source/files.js";

const { checkAnswer, countFriendly, countMap, countRaging, getMinFriendlyColoring } = gridproof;
const { init, solveFriendly, solveMap, solveRaging, withClues } = gridproof;
const readCase = (name) => read(`tests/cases/${name}.txt`);
const named = (name) => expect.objectContaining({ name });

const SOLVERS = { friendly: "solveFriendly", raging: "solveRaging", map: "solveMap" };
const colored = (countries, colors) => ({ countries, colors, minimal: true, status: "colored" });
const CASES = {
  "friendly/chain": { colors: 1 },
  "friendly/cross": { colors: 6 },
  "friendly/empty": { colors: 0 },
  "friendly/one-row": { colors: 1 },
  "friendly/two-groups": { colors: 2 },
  "map/greedy-trap": colored(4, 2),
  "map/island": colored(12, 4),
  "map/island-with-caps": colored(14, 4),
  "map/nine-countries": colored(9, 4),
  "map/odd-wheel": colored(6, 4),
  "map/one-given-five": { colors: 5 },
  "map/provinces": colored(26, 4),
  "map/puzzle-2002": { countries: 10, colors: 4, status: "colored" },
  "map/split-needs-five": { colors: 5, status: "impossible" },
  "map/walled-bricks": { countries: 2329, colors: 4, status: "colored" },
  "raging/sample-4x4": { extra: 999_997 },
};

await Promise.all([init(), init()]);

test("the package exports these names and no others", () => {
  expect(Object.keys(gridproof).sort()).toEqual([
    "checkAnswer",
    "colorGeoJson",
    "countFriendly",
    "countMap",
    "countRaging",
    "getMinFriendlyColoring",
    "init",
    "mapNeighbors",
    ...Object.values(SOLVERS).sort(),
    "testSolver",
    "withClues",
  ]);
});

test("every case has its answer", () => {
  expect(filesIn("tests/cases", ".txt")).toHaveLength(Object.keys(CASES).length);
  for (const [name, expected] of Object.entries(CASES)) {
    const [solver, text] = [SOLVERS[name.split("/")[0]], readCase(name)];
    expect(Reflect.get(gridproof, solver)(text), name).toMatchObject(expected);
    if (solver === "solveFriendly") {
      expect(getMinFriendlyColoring(text.trim().split("\n")), name).toBe(expected.colors);
    }
  }
});

test("results have the documented fields, and options take effect", () => {
  const of = (...numbers) => Uint32Array.from(numbers);
  expect(solveFriendly(Buffer.from("##.R\nR.").subarray(2))).toEqual({
    colors: 2,
    rooks: 2,
    coloring: { x: of(2, 1), y: of(1, 2), color: of(1, 2) },
    notices: [],
  });
  expect(solveRaging(readCase("raging/sample-4x4"), { size: "5x4" })).toEqual({
    extra: 1,
    emptyRows: 1,
    emptyColumns: 2,
    unattacked: 2,
    placements: [{ x: 3, y: 1, length: 1 }],
    notices: [],
  });
  expect(solveMap("A.")).toEqual({
    ...colored(1, 1),
    coloring: { A: 0 },
    proof: { kind: "one-country", countries: ["A"] },
    notices: [],
  });
  expect(solveMap("aA")).toMatchObject({
    countries: 1,
    notices: [expect.stringContaining("case")],
  });
  expect(solveMap("aA", { matchCase: true }).countries).toBe(2);
  expect(solveMap("ABA", { pieces: true }).countries).toBe(3);
  expect(Object.keys(solveMap("__proto__,B").coloring)).toEqual(["__proto__", "B"]);
});

test("bad input throws an Error with its line, and the solvers go on working", () => {
  for (const [solve, line, words] of [
    [() => solveFriendly("R..\nR..\nR."), 3, /./],
    [() => solveRaging("1 1\n0 2"), 2, /count from 1/],
    [() => solveRaging("1 1\n\n9 9", { size: 8 }), 3, /8/],
    [() => solveMap("AAB\nAAB\nAB"), 3, /./],
    [() => solveMap(Uint8Array.of(65, 10, 0xe9)), 2, /UTF-8/],
    [() => solveRaging("1 1", { size: 0.5 }), undefined, /0.5/],
    [() => solveMap(undefined), undefined, /string/],
    [
      () => solveMap({ width: 1, height: 1, data: new Uint8Array(4) }, { wrap: true }),
      undefined,
      /can wrap/,
    ],
  ]) {
    expect(solve).toThrow(Error);
    expect(solve).toThrow(words);
    expect(solve).toThrow(expect.objectContaining({ name: "InputError", line }));
    expect(solveMap("AB").colors).toBe(2);
  }
});

test("a solver that is called before init() says so", () => {
  const early =
    'import("gridproof").then((it) => it.solveMap("A")).catch((error) => console.log(error.message))';
  const printed = execFileSync(process.execPath, ["-e", early], { cwd: root });
  expect(printed.toString()).toContain("init()");
});

test("an effort is a whole number from 1", () => {
  expect(solveMap("AB\nCC", { effort: 3 }).colors).toBe(3);
  for (const effort of [0, 1.5, "2"])
    expect(() => solveMap("AB\nCC", { effort })).toThrow(named("InputError"));
});

test("a count is a bigint or a formula, and never a guess", () => {
  expect(countFriendly("R.\n.R")).toBe(1n);
  expect(countRaging("1 1", { size: 3 })).toBe(16n);
  expect(countRaging(read("examples/rooks-10000.txt"))).toBe("1000000^990036");
  expect(countMap("ABC", { colors: 4 })).toBe(36n);
  const squares = [...Array(40).keys()].map((y) => [...Array(40).keys()].map((x) => `${x}-${y}`));
  expect(() => countMap(JSON.stringify(squares), { colors: 4 })).toThrow(named("RangeError"));
  expect(() => countMap("ABC", { colors: -1 })).toThrow(named("InputError"));
});

test("answers are checked, and clues are made", () => {
  const puzzle = withClues("ABC\nDDD", "easy", { seed: 5 });
  expect(checkAnswer("map", puzzle, JSON.stringify(solveMap(puzzle).coloring)).grade).toBe("best");
  expect(checkAnswer("raging", "1 1", 3, { size: 3 })).toEqual({
    grade: "mistake",
    reason: "3 is not the answer.",
  });
  expect(withClues("AB", "hard")).toBeNull();
});

test("the world and the counties have the borders of their shared arcs", () => {
  for (const [path, layer, count] of [
    ["world-atlas/countries-50m.json", "countries", 327],
    ["us-atlas/counties-10m.json", "counties", 8944],
  ]) {
    const topology = JSON.parse(read(`node_modules/${path}`));
    const { geometries } = topology.objects[layer];
    for (const [index, geometry] of geometries.entries()) geometry.properties.index = `#${index}`;
    const expected = neighbors(geometries).flatMap((others, a) =>
      others.filter((b) => a < b).map((b) => [`#${a}`, `#${b}`]),
    );
    expect(expected).toHaveLength(count);
    for (const file of [topology, feature(topology, topology.objects[layer])]) {
      const [text, options] = [JSON.stringify(file), { nameProperty: "index" }];
      expect(solveMap(text, options)).toMatchObject({ colors: 4, minimal: true, notices: [] });
      expect(`${gridproof.mapNeighbors(text, options)}`).toBe(`${expected}`);
      const { features } = JSON.parse(gridproof.colorGeoJson(text, options));
      const colorOf = (name) => features[name.slice(1)].properties.color;
      expect(expected.filter(([a, b]) => colorOf(a) === colorOf(b))).toEqual([]);
    }
  }
});

test("the JavaScript in api.md prints what it is said to", () => {
  const [input] = snippets("api.md", "js");
  const options = { cwd: root, input, env: { ...process.env, FORCE_COLOR: "0" } };
  const printed = execFileSync(process.execPath, ["--input-type=module"], options);
  expect(printed.toString()).toBe(snippets("api.md", "text")[0]);
});
