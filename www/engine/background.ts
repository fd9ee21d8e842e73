// Runs a job off the main thread, if the host allows it.

import workerSource from "bundle:./worker.ts";
import { refusal } from "./errors.js";
import { compiledModule, withEngine } from "./instance.js";
import { type Job, type Progress, prepare, type Reply } from "./jobs.js";

let workerUrl: string | undefined;
let workersForbidden = false;

/** Rejects with the signal's reason once that is aborted. */
export async function runJob(
  job: Job,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Uint32Array> {
  if (!workersForbidden) {
    const packed = await inWorker(job, signal, onProgress);
    if (packed) return packed;
    workersForbidden = true;
  }
  // Nobody has asked for a count, so it is not worth freezing the page for.
  if (job.kind === "count") throw new Error(job.kind);
  const work = await prepare(job, () => {});
  // Lets the page say that it is busy before it goes still.
  await new Promise((resolve) => setTimeout(resolve, 30));
  signal.throwIfAborted();
  return withEngine(work);
}

/** Gives nothing if no worker can start. */
function inWorker(
  job: Job,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Uint32Array | undefined> {
  let worker: Worker;
  try {
    workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    worker = new Worker(workerUrl);
    worker.postMessage({ module: compiledModule(), job });
  } catch {
    return Promise.resolve(undefined);
  }
  let started = false;
  return new Promise<Uint32Array | undefined>((resolve, reject) => {
    signal.onabort = () => reject(signal.reason);
    worker.onerror = (event) => {
      event.preventDefault();
      if (started) reject(new Error(event.message));
      else resolve(undefined);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      started = true;
      if ("progress" in data) onProgress(data);
      else if ("packed" in data) resolve(data.packed);
      else reject("refused" in data ? refusal(data.refused, data.line) : new Error(data.fault));
    };
  }).finally(() => worker.terminate());
}
