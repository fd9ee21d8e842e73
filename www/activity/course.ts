// How our own pages tell an activity where its work is kept. None of it is public.

import type { HandIn } from "./hand-in.js";
import type { Progress } from "./interface.js";

/** The property of the element that takes a `Course`, before the page is parsed. */
export const COURSE: unique symbol = Symbol.for("gridproof.course");

/** The property that marks a teacher's preview, whose work is kept nowhere. */
export const IS_TRIAL: unique symbol = Symbol.for("gridproof.trial");

/** A course system, which knows who the learner is and keeps their work. */
export interface Course {
  learner: { id: string; name: string };
  /** What it has kept, and the place of the task that was on the screen. */
  kept: Promise<HandIn | undefined>;
  at: number;
  /** Tells whether all of the work is now kept there. */
  report(handIn: HandIn, progress: Progress, at: number, isFinal: boolean): Promise<boolean>;
}
