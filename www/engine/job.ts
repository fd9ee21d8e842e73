// What passes between the page and a worker: one job in, and its news and outcome out.

import type { Core, Message, News, Task } from "../../build/wasm/glue.js";
import { pixelsOf } from "./pixels.js";

/** Work that is too slow for the main thread. `work` in src/session/worker.rs describes each task's input. */
export interface Job {
  puzzle: string;
  task: Task;
  /** A worker gets either kind without a copy. */
  input: Blob | ImageBitmap;
}

export type Reply =
  | News
  | { outcome: Uint32Array }
  | { refused: Message; line: number | undefined }
  | { fault: string };

/** Reads the job's input, and returns the function that does the job. Only the reading is asynchronous. */
export async function prepare(
  { puzzle, task, input }: Job,
  onNews: (news: News) => void,
): Promise<(core: typeof Core) => Uint32Array> {
  const bytes = "arrayBuffer" in input ? await input.arrayBuffer() : pixelsOf(input).data.buffer;
  return (core) => core.work(puzzle, task, new Uint8Array(bytes), onNews);
}
