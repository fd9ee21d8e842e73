// The work that is too slow for the main thread. It runs in a worker, or inline where none may start.

import type { Chore, Core, Message, Options } from "../../build/wasm/glue.js";
import { pixelsOf } from "./pixels.js";

export type Job =
  | { kind: "read"; puzzle: string; file: Blob; options: Options }
  | { kind: "solve"; puzzle: string; board: Parcel; colors: Uint32Array; effort: number }
  | { kind: "count"; puzzle: string; board: Parcel; effort: number }
  | { kind: "chore"; puzzle: string; board: Parcel; chore: Chore }
  | { kind: "generate"; puzzle: string; side: number; count: number; seed: number }
  | ({ kind: "trace"; puzzle: string; bitmap: ImageBitmap } & TraceSettings);

/** A board on its way to a worker. A blob is handed over without a copy. */
interface Parcel {
  snapshot: Blob;
  edits: Uint32Array;
}

export interface TraceSettings {
  /** The contrast from which a line counts, in percent. Without one, it suits the picture. */
  threshold?: number;
  /** The x and y of each point whose area turns from sea to country or back, from 0 to 1. */
  toggled?: number[];
}

export interface Progress {
  /** From 0 to 1. */
  progress: number;
  /** What is known so far. */
  news?: Message;
}

/** From this size on, a file's answer comes noticeably sooner than its board. */
const LARGE_FILE = 20_000_000;

/** What a worker sends back. Its first word is always a progress report. */
export type Reply =
  | Progress
  | { packed: Uint32Array }
  | { refused: Message; line: number | undefined }
  | { fault: string };

const blobs = new WeakMap<Uint32Array, Blob>();

export function parcelOf({
  snapshot,
  edits,
}: {
  snapshot: Uint32Array;
  edits: Uint32Array;
}): Parcel {
  const blob = blobs.get(snapshot) ?? new Blob([snapshot as Uint32Array<ArrayBuffer>]);
  blobs.set(snapshot, blob);
  return { snapshot: blob, edits };
}

async function unwrap({ snapshot, edits }: Parcel): Promise<[Uint32Array, Uint32Array]> {
  return [new Uint32Array(await snapshot.arrayBuffer()), edits];
}

/** Does the waiting part of a job, and gives back the computing part. */
export async function prepare(
  job: Job,
  onProgress: (progress: Progress) => void,
): Promise<(core: typeof Core) => Uint32Array> {
  switch (job.kind) {
    case "solve": {
      const board = await unwrap(job.board);
      return (core) => core.solveBackup(job.puzzle, ...board, job.colors, job.effort);
    }
    case "count": {
      const board = await unwrap(job.board);
      return (core) => core.countBackup(job.puzzle, ...board, job.effort);
    }
    case "chore": {
      const board = await unwrap(job.board);
      return (core) => core.doChore(job.puzzle, ...board, job.chore);
    }
    case "generate":
      return (core) => core.generatePacked(job.puzzle, job.side, job.count, job.seed);
    case "trace": {
      const { width, height, data } = pixelsOf(job.bitmap);
      const [rgba, toggled] = [new Uint8Array(data.buffer), new Float32Array(job.toggled ?? [])];
      const report = (progress: number): void => onProgress({ progress });
      return (core) =>
        core.tracePacked(job.puzzle, width, height, rgba, job.threshold, toggled, report);
    }
    case "read": {
      const bytes = new Uint8Array(await job.file.arrayBuffer());
      let reported = 0;
      const progress = (done: number): void => {
        if (done / bytes.length < reported + 0.02) return;
        reported = done / bytes.length;
        onProgress({ progress: reported });
      };
      const tell = (news: Message): void => {
        if (bytes.length > LARGE_FILE) onProgress({ progress: reported, news });
      };
      return (core) => core.readPacked(job.puzzle, bytes, job.options, progress, tell);
    }
  }
}
