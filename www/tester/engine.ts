// The tester's own WebAssembly module, which neither the playground nor gridproof.js carries.

import { type Core, createGlue } from "../../build/wasm/tester/glue.js";
import base64 from "../../build/wasm/tester/module.js";
import { compileGzipped } from "../engine/gzipped-module.js";

let loading: Promise<typeof Core> | undefined;

export function loadTester(): Promise<typeof Core> {
  loading ??= compileGzipped(base64).then((module) => {
    const glue = createGlue();
    glue.initSync({ module });
    return glue;
  });
  return loading;
}
