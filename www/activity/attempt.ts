// Finds the work that belongs to the attempt that a course system has launched.

import { upgradeSuspendedWorks } from "../storage/migrations.js";
import { hashOf } from "../storage/task-key.js";
import { mergedWorks, type Works } from "../storage/work.js";
import type { Attempt } from "./course.js";
import { newRecordId, personOf, type WorkStore } from "./work-store.js";

/** Merges what the course system has `kept` with this browser's record of the same attempt. */
export function resumeAttempt(
  student: string,
  kept: Attempt | undefined,
  store: WorkStore,
): { id: string; works: Works } {
  const person = `course-${hashOf(student)}`;
  // Suspend data of version 1 names the person, and no attempt.
  if (kept?.learner === person)
    return {
      id: newRecordId(person),
      works: upgradeSuspendedWorks(kept.works, store.works(person)),
    };
  // An attempt that the course system never heard of is still the current one.
  const here = store
    .learners()
    .find(({ id, course }) =>
      kept ? id === kept.learner : course === "unsent" && personOf(id) === person,
    );
  const id = here?.id ?? (kept?.learner || newRecordId(person));
  const [ours, theirs] = [store.works(id), kept?.works ?? {}];
  const isOursNewer = (here?.time ?? 0) >= (kept?.time ?? 0);
  return { id, works: isOursNewer ? mergedWorks(ours, theirs) : mergedWorks(theirs, ours) };
}
