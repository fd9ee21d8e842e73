// Builds dist/site/ and dist/lib/. With --quick, the WebAssembly is not optimized.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildLib } from "./lib.mjs";
import { root } from "./shell.mjs";
import { buildSite } from "./site.mjs";
import { buildWasm } from "./wasm.mjs";

// Another checkout's build/wasm/ saves minutes. `buildWasm` keeps it only if it has the same sources.
const cached = process.env.GRIDPROOF_WASM_CACHE;
if (cached) cpSync(cached, join(root, "build", "wasm"), { recursive: true });

buildWasm({ quick: process.argv.includes("--quick") });
rmSync(join(root, "dist"), { recursive: true, force: true });
await buildSite();
await buildLib();
