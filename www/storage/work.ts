// A learner's work on a task, as it is kept in the browser, in hand-ins and in suspend data.

export interface Moves {
  /** The board's text, if the learner has changed it. */
  board?: string;
  /** The marks, as the JSON of a state. */
  state?: string;
}

/** Once the task is done, `board` and `state` are the moves that solved it. */
export interface Work extends Moves {
  hints?: number;
  /** Whether the answer was on the screen before the task was done. */
  revealed?: boolean;
  /** Whether the learner's page judged the task done. The teacher's page judges anew. */
  done?: boolean;
  /** Whether the moves were left out, because a course system had no room for them. */
  missing?: boolean;
  /** The moves made since the task was done. They stay in this browser. */
  later?: Moves;
}

/** The work on each task that has been seen, by the task's key. */
export type Works = Record<string, Work>;

export function hasMoves(moves: Moves | undefined): boolean {
  return Boolean(moves?.board ?? moves?.state);
}

/** Joins two records of one learner's work, task by task. */
export function mergedWorks(newer: Works, older: Works): Works {
  const merged = Object.entries(newer).map(([key, work]) => [key, mergedWork(work, older[key])]);
  return { ...older, ...Object.fromEntries(merged) };
}

/** Of two versions of the work on one task, keeps the one that got further, or else the newer. */
export function mergedWork(newer: Work, older: Work = {}): Work {
  const rank = (work: Work): number =>
    (work.done ? 4 : 0) + (hasMoves(work) ? 2 : work.missing ? 1 : 0);
  const [best, other] = rank(newer) >= rank(older) ? [newer, older] : [older, newer];
  if (!best.done) {
    const hints = Math.max(best.hints ?? 0, other.hints ?? 0);
    return checkedWork({ ...best, hints, revealed: best.revealed || other.revealed });
  }
  const unfinished = !other.done && hasMoves(other) ? other : undefined;
  return checkedWork({ ...best, later: best.later ?? other.later ?? unfinished });
}

/** Keeps only the fields of the right type, since `value` comes from storage or from another person. */
export function checkedWork(value: unknown): Work {
  const { hints, revealed, done, missing, later } = Object(value);
  return {
    ...checkedMoves(value),
    ...(Number.isSafeInteger(hints) && hints > 0 && { hints }),
    ...(revealed === true && { revealed }),
    ...(done === true && { done }),
    ...(missing === true && { missing }),
    ...(later && { later: checkedMoves(later) }),
  };
}

function checkedMoves(value: unknown): Moves {
  const { board, state } = Object(value);
  return {
    ...(typeof board === "string" && { board }),
    ...(typeof state === "string" && { state }),
  };
}
