// Only type-checked: what is public has its types, and what is private has none.

import { type InputError, type MapResult, solveFriendly, solveMap, testSolver } from "gridproof";
import type { GridProof, Result } from "gridproof/element";

const board: GridProof = document.createElement("grid-proof");
board.mode = "why";
export const result: Result | null = board.result;
export const map: MapResult = solveMap(board.value, { pieces: true });
export const proof: string[] = map.proof.countries;
export const columns: Uint32Array = solveFriendly("1 1", { size: 8 }).coloring.x;
export const lineOf = (error: InputError): number | undefined => error.line;
export const failing = testSolver("raging", (rooks) => rooks[0]?.x).then(
  (it) => it.verdict !== "passed" && it.board,
);

// @ts-expect-error There is no such puzzle.
board.puzzle = "chess";
// @ts-expect-error There is no such kind of proof.
map.proof.kind = "guess";
// @ts-expect-error That the element is made with Lit is private.
board.requestUpdate();
