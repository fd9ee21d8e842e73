// Converts marks and highlights between the forms that a host page uses and the engine's.

import type { Command, Target } from "../../build/wasm/glue.js";
import type { Model } from "../engine/model.js";
import type { Attempt, Marks, Square } from "../engine/public-types.js";

export function attemptOf(model: Model): Attempt | undefined {
  const { grade, marks } = model.ask((board) => board.attempt()) ?? {};
  if (!grade || !marks) return undefined;
  const shaped = {
    names: (): Marks => Object.fromEntries(marks.map(([name, , , color]) => [name, color])),
    squares: (): Marks => marks.map(([, x, y]) => ({ x, y })),
    coloredSquares: (): Marks => marks.map(([, x, y, color]) => ({ x, y, color })),
  };
  return { grade, marks: shaped[model.info.about.marks]() };
}

export function marksCommand(marks: Marks): Command {
  const targets: Target[] = Array.isArray(marks)
    ? marks.map(({ x, y, color = 1 }) => [null, x, y, color])
    : Object.entries(marks).map(([name, color]) => [name, 0, 0, color]);
  return { marks: targets };
}

export function highlightCommand(targets: readonly (string | Square)[]): Command {
  const target = (it: string | Square): Target =>
    typeof it === "string" ? [it, 0, 0, 0] : [null, it.x, it.y, 0];
  return { highlight: Array.from(targets, target) };
}
