// The worker's script. It does one job and is then terminated, which frees all of its memory.

import { createGlue } from "../../build/wasm/glue.js";
import { isRefusal } from "./errors.js";
import { type Job, prepare, type Reply } from "./job.js";

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

self.onmessage = async ({ data }: MessageEvent<{ module: WebAssembly.Module; job: Job }>) => {
  // The first reply tells the page that a worker could start.
  reply({ progress: 0 });
  try {
    const core = createGlue();
    core.initSync({ module: data.module });
    const outcome = (await prepare(data.job, reply))(core);
    reply({ outcome }, [outcome.buffer]);
  } catch (error) {
    reply(isRefusal(error) ? { refused: error.reason, line: error.line } : { fault: `${error}` });
  }
};

self.onmessageerror = (): void => {
  throw new Error("The module can't be shared with a worker here.");
};
