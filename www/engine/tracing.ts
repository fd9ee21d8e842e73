// A picture, and the countries that the worker has last found in it.

import { message } from "../messages/message.js";
import type { Job } from "./job.js";
import type { Context, Model } from "./model.js";
import { decodePicture } from "./picture-file.js";
import { pixelSizeOf } from "./pixels.js";

interface TraceSettings {
  /** The contrast from which a line counts, in percent. Without one, the engine chooses. */
  threshold?: number;
  /** The points whose areas turn from sea to country or back, each coordinate from 0 to 1. */
  toggled?: [x: number, y: number][];
}

export interface Area {
  /** The index in `labels` of a pixel that is well inside the area. */
  center: number;
  isCountry: boolean;
  /** Whether the area was taken for lettering. Any other area that is no country is sea. */
  isMark: boolean;
}

export interface Found {
  threshold: number;
  /** The size of `labels`, which cover the whole picture at a resolution of their own. */
  width: number;
  height: number;
  areas: Area[];
  /** For each pixel, its index in `areas`, or a larger number if it has none. */
  labels: Uint32Array;
  /** The board, for `openPacked`. */
  packed: Uint32Array;
}

export class Tracing {
  readonly bitmap: ImageBitmap;
  found: Found;

  readonly #model: Model;

  private constructor(model: Model, bitmap: ImageBitmap, found: Found) {
    this.#model = model;
    this.bitmap = bitmap;
    this.found = found;
  }

  /** Traces a file. Resolves to nothing if that is canceled, or if it fails and the model has the problem. */
  static async of(file: Blob, model: Model, context: Context): Promise<Tracing | undefined> {
    const bitmap = decodePicture(file);
    const found = await trace(model, bitmap, {}, context);
    return found && new Tracing(model, await bitmap, found);
  }

  /** Traces with other settings, and resolves to whether `found` follows them. */
  async again(settings: TraceSettings): Promise<boolean> {
    this.#model.dismiss();
    const found = await trace(this.#model, Promise.resolve(this.bitmap), settings, {});
    this.found = found ?? this.found;
    return found !== undefined;
  }

  /** Stops the work, and frees the picture's memory. */
  close(): void {
    this.#model.jobs.cancel("load");
    this.bitmap.close();
  }
}

async function trace(
  model: Model,
  decoding: Promise<ImageBitmap>,
  { threshold, toggled = [] }: TraceSettings,
  context: Context,
): Promise<Found | undefined> {
  const job = decoding.then(
    (input): Job => ({
      puzzle: model.puzzle,
      task: { trace: [pixelSizeOf(input), threshold ?? null, toggled] },
      input,
    }),
  );
  const report = (error: unknown): void => model.report(error, context);
  const words = await model.jobs.run("load", message("picture-finding"), job, report);
  return words && unpack(words);
}

/** Reads what `pack_preview` in src/session/worker.rs has written, and then the board. */
function unpack(words: Uint32Array): Found {
  let position = 0;
  const take = (count: number): Uint32Array => {
    position += count;
    return words.subarray(position - count, position);
  };
  const [threshold = 0, width = 0, height = 0, count = 0] = take(4);
  const areas = Array.from({ length: count }, (): Area => {
    const [center = 0, isCountry, isMark] = take(3);
    return { center, isCountry: isCountry === 1, isMark: isMark === 1 };
  });
  const labels = take(width * height);
  return { threshold, width, height, areas, labels, packed: words.slice(position) };
}
