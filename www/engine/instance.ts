// The one WebAssembly instance that all boards share.

import { compileModule } from "wasm-module";
import { type Core, createGlue, type PuzzleInfo } from "../../build/wasm/glue.js";
import { isRefusal } from "./errors.js";

export type Engine = typeof Core;

let compiling: Promise<void> | undefined;
let module: WebAssembly.Module | undefined;
let instance: Engine | undefined;
let infos: PuzzleInfo[] | undefined;

/** Compiles the module. Later calls wait for the first. */
export function init(): Promise<void> {
  compiling ??= compile();
  return compiling;
}

async function compile(): Promise<void> {
  module = await compileModule();
}

export function compiledModule(): WebAssembly.Module {
  if (!module) throw new Error("Wait for init() before you use the solvers.");
  return module;
}

export function engine(): Engine {
  if (!instance) {
    const glue = createGlue();
    glue.initSync({ module: compiledModule() });
    instance = glue;
  }
  return instance;
}

/** Calls into the engine. A panic leaves its memory unsound, so the next call gets a new one. */
export function withEngine<T>(work: (engine: Engine) => T): T {
  const current = engine();
  try {
    return work(current);
  } catch (error) {
    if (!isRefusal(error)) instance = undefined;
    throw error;
  }
}

export function puzzles(): PuzzleInfo[] {
  infos ??= engine().puzzles();
  return infos;
}

/** `name` must be the name of a puzzle. */
export function puzzleNamed(name: string): PuzzleInfo {
  return puzzles().find(({ about }) => about.name === name) as PuzzleInfo;
}
