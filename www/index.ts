// The entry of the npm package. Unlike gridproof.js, it can also test a solver.

export * from "./solvers.js";
export * from "./tester/test-solver.js";
