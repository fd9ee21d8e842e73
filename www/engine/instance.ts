// The one WebAssembly instance that all boards share.

import { type Core, createGlue, type PuzzleInfo } from "../../build/wasm/glue.js";
import packed from "../../build/wasm/module.js";
import { isRefusal } from "./errors.js";

export type Engine = typeof Core;

let compiling: Promise<void> | undefined;
let module: WebAssembly.Module | undefined;
let instance: Engine | undefined;
let infos: PuzzleInfo[] | undefined;

/** Gets the solvers ready. It may be called any number of times. */
export function init(): Promise<void> {
  compiling ??= compile();
  return compiling;
}

// The module travels inside the script, so no host has to serve a second file with the right type.
async function compile(): Promise<void> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // A blob would send the bytes to another process and back.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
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

/** `name` must be one that the engine has accepted. */
export function puzzleNamed(name: string): PuzzleInfo {
  return puzzles().find(({ about }) => about.name === name) as PuzzleInfo;
}
