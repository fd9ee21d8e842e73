// Runs one job in a worker, or on the main thread if the host page forbids workers.

import workerSource from "bundle:./worker.ts";
import type { News } from "../../build/wasm/glue.js";
import { refusal } from "./errors.js";
import { compiledModule, withEngine } from "./instance.js";
import { type Job, prepare, type Reply } from "./job.js";

let workerUrl: string | undefined;
let workersForbidden = false;

/**
 * Resolves to the job's outcome, or rejects with the signal's reason once that is aborted.
 * Without a worker, only a job that `mayBlock` the page is done.
 */
export async function runJob(
  job: Job,
  mayBlock: boolean,
  signal: AbortSignal,
  onNews: (news: News) => void,
): Promise<Uint32Array> {
  if (!workersForbidden) {
    const outcome = await inWorker(job, signal, onNews);
    if (outcome) return outcome;
    workersForbidden = true;
  }
  if (!mayBlock) throw new Error("No worker can start.");
  const work = await prepare(job, () => {});
  // The pause lets the page show that it is busy before it freezes.
  await new Promise((resolve) => setTimeout(resolve, 30));
  signal.throwIfAborted();
  return withEngine(work);
}

/** Resolves to nothing if no worker can start. */
function inWorker(
  job: Job,
  signal: AbortSignal,
  onNews: (news: News) => void,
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
      if ("outcome" in data) resolve(data.outcome);
      else if ("refused" in data) reject(refusal(data.refused, data.line));
      else if ("fault" in data) reject(new Error(data.fault));
      else onNews(data);
    };
  }).finally(() => worker.terminate());
}
