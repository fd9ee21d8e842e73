// The script of a SCORM 1.2 package: connects its activity to the course system around it.

import { COURSE, type Course } from "../activity/course.js";
import { type HandIn, packHandIn, unpackHandIn } from "../activity/hand-in.js";
import type { Work } from "../activity/work.js";

/** The most that SCORM 1.2 promises to keep. */
const LONGEST_SUSPEND_DATA = 4096;
/** A commit may block the page while it talks to the server. */
const COMMIT_AFTER_MS = 1000;

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as Api;
    } catch {
      // A frame of another origin, which may lie inside one of our own.
    }
  }
  return undefined;
}

/** Leaves out the moves of the largest works until the rest fits, and tells whether none had to go. */
async function fitted(handIn: HandIn): Promise<[code: string, isWhole: boolean]> {
  const sizeOf = ({ board = "", state = "" }: Work): number => board.length + state.length;
  const works = { ...handIn.works };
  const smallestFirst = Object.entries(works).sort(([, a], [, b]) => sizeOf(a) - sizeOf(b));
  for (let isWhole = true; ; isWhole = false) {
    const code = await packHandIn({ ...handIn, works }).catch(() => undefined);
    const [key, work] = smallestFirst.pop() ?? [];
    if (code && code.length <= LONGEST_SUSPEND_DATA) return [code, isWhole];
    if (!key) return ["", false];
    works[key] = { ...work, board: undefined, state: undefined };
  }
}

function connect(api: Api): Course {
  const get = (name: string): string => api.LMSGetValue(`cmi.${name}`) ?? "";
  const set = (name: string, value: string | number): boolean =>
    String(api.LMSSetValue(`cmi.${name}`, String(value))) === "true";
  const start = Date.now();
  let isComplete = ["completed", "passed"].includes(get("core.lesson_status"));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: Promise<boolean> = Promise.resolve(true);

  set("core.exit", "suspend");
  if (!isComplete) set("core.lesson_status", "incomplete");
  addEventListener("pagehide", () => {
    set("core.session_time", new Date(Date.now() - start).toISOString().slice(11, 19));
    api.LMSCommit("");
    api.LMSFinish("");
  });

  const report: Course["report"] = async (handIn, { done, total }, at, isFinal) => {
    const [code, isWhole] = await fitted(handIn);
    isComplete ||= isFinal || done === total;
    const taken = [
      set("suspend_data", code),
      set("core.lesson_location", at),
      set("core.score.min", 0),
      set("core.score.max", 100),
      set("core.score.raw", Math.round((100 * done) / total)),
      set("core.lesson_status", isComplete ? "completed" : "incomplete"),
    ];
    clearTimeout(timer);
    if (isFinal) taken.push(String(api.LMSCommit("")) === "true");
    else timer = setTimeout(() => api.LMSCommit(""), COMMIT_AFTER_MS);
    return isWhole && taken.every(Boolean);
  };
  return {
    learner: { id: get("core.student_id"), name: get("core.student_name") },
    kept: unpackHandIn(get("suspend_data")).catch(() => undefined),
    at: Number(get("core.lesson_location")) || 0,
    // In order, or an older report could overtake a newer one.
    report: (...parts) => {
      latest = latest.then(() => report(...parts));
      return latest;
    },
  };
}

// Without a course system, the package works as the offline file does.
const api = findApi(window) ?? findApi(window.opener);
const activity = document.querySelector("grid-proof-activity");
if (activity && String(api?.LMSInitialize("")) === "true" && api)
  Object.assign(activity, { [COURSE]: connect(api) });
