// The script of an experiment's workers. Each solves one batch of boards after another.

import { type Core, createGlue, type Sample } from "../../build/wasm/glue.js";

export interface Batch {
  sample: Sample;
  first: number;
  boards: number;
}

let core: typeof Core | undefined;

self.onmessage = ({ data }: MessageEvent<Batch | WebAssembly.Module>) => {
  if ("sample" in data) postMessage(core?.sampleAnswers(data.sample, data.first, data.boards));
  else {
    const glue = createGlue();
    glue.initSync({ module: data });
    core = glue;
  }
};
