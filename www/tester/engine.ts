// The tester's own WebAssembly module, which neither the playground nor gridproof.js carries.

import { type Core, createGlue } from "../../build/wasm/tester/glue.js";
import base64 from "../../build/wasm/tester/module.js";
import { compileBase64 } from "../engine/packed-module.js";

let loading: Promise<typeof Core> | undefined;

export function loadTester(): Promise<typeof Core> {
  loading ??= compileBase64(base64).then((module) => {
    const glue = createGlue();
    glue.initSync({ module });
    return glue;
  });
  return loading;
}
