// One run of an experiment, spread over workers.

import workerSource from "bundle:./worker.ts";
import { compiledModule } from "../engine/instance.js";
import { countsOf, firstSeed, type Plan, sampleOf } from "./plan.js";
import { Tally } from "./tally.js";
import type { Batch } from "./worker.js";

const BATCH_BOARDS = 25;
const MOST_WORKERS = 8;
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

export class Run {
  readonly plan: Plan;
  readonly tallies: Tally[];
  hasFailed = false;
  readonly #workers = new Set<Worker>();
  readonly #onChange: () => void;

  constructor(plan: Plan, onChange: () => void) {
    this.plan = plan;
    this.tallies = countsOf(plan).map((count) => new Tally(count));
    this.#onChange = onChange;
    const batches = this.#batches();
    const workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    for (let started = 0; started < workers; started++) this.#startWorker(batches);
  }

  get isRunning(): boolean {
    return this.#workers.size > 0;
  }

  get solved(): number {
    return this.tallies.reduce((sum, { boards }) => sum + boards, 0);
  }

  stop(): void {
    for (const worker of this.#workers) worker.terminate();
    this.#workers.clear();
    this.#onChange();
  }

  /** Every point gets a batch before any gets another, so the whole chart fills in at once. */
  *#batches(): Generator<[Tally, Batch], undefined> {
    const { plan } = this;
    for (let done = 0; done < plan.boards; done += BATCH_BOARDS) {
      const boards = Math.min(BATCH_BOARDS, plan.boards - done);
      for (const [point, tally] of this.tallies.entries()) {
        const first = (firstSeed(plan, point) + done) % 2 ** 32;
        yield [tally, { sample: sampleOf(plan, tally.count), first, boards }];
      }
    }
  }

  #startWorker(batches: Iterator<[Tally, Batch], undefined>): void {
    const worker = new Worker(workerUrl);
    this.#workers.add(worker);
    worker.onerror = () => {
      this.hasFailed = true;
      this.stop();
    };
    const goOn = (): void => {
      const [tally, batch] = batches.next().value ?? [];
      if (!tally || !batch) {
        worker.terminate();
        this.#workers.delete(worker);
        return;
      }
      worker.onmessage = ({ data }: MessageEvent<Int32Array>) => {
        tally.add(batch.first, data);
        goOn();
        this.#onChange();
      };
      worker.postMessage(batch);
    };
    worker.postMessage(compiledModule());
    goOn();
  }
}
