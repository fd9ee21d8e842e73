// How gridproof's own pages connect an activity to a course system or a preview. None of it is public.

import type { HandIn } from "./hand-in.js";
import type { Progress } from "./interface.js";

/** The element's property for a `Course`. It must be set before the page has been parsed. */
export const COURSE: unique symbol = Symbol.for("gridproof.course");

/** The element's property that makes it a teacher's preview, which stores nothing. It holds the name shown. */
export const PREVIEW_NAME: unique symbol = Symbol.for("gridproof.preview");

/** One attempt's work. `learner` is the id under which the browser keeps it too. */
export type Attempt = Pick<HandIn, "learner" | "time" | "works">;

/** The text of each task's board before any work, by the task's key. */
export type Boards = Record<string, string>;

/**
 * - `sent`: the course system has all of the work. `partial`: it has the score, but not every board.
 * - `failing`: it has refused the last report. `closed`: it takes none until the next launch.
 * - `no-credit`: it has opened the activity only to be looked at.
 */
export type Delivery = "sent" | "partial" | "failing" | "closed" | "no-credit";

/** A course system, which knows who the learner is and keeps their work. */
export interface Course {
  /** Missing if the course system has refused to name the student. */
  readonly student: { id: string; name: string } | undefined;
  /** The index of the task that was last on the screen. */
  readonly at: number;
  readonly delivery: Delivery;
  /** Whether the next launch of this attempt will bring its id. */
  readonly knowsAttempt: boolean;
  /** Called when `delivery` or `knowsAttempt` may have changed. */
  onChange: () => void;
  /** Returns the work that the course system has kept, or nothing for a new attempt. Call it before `report`. */
  resume(boards: Boards): Promise<Attempt | undefined>;
  report(attempt: Attempt, progress: Progress, at: number, isFinal: boolean): void;
}
