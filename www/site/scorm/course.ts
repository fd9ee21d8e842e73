// The script of a SCORM 1.2 package: connects its activity to the course system around it.

import {
  type Attempt,
  type Boards,
  COURSE,
  type Course,
  type Delivery,
} from "../../activity/course.js";
import type { Progress } from "../../activity/interface.js";
import { findApi, ScormSession } from "./session.js";
import { SuspendData } from "./suspend-data.js";

/** Commits of moves are batched, since a commit may block the page while it talks to the server. */
const COMMIT_AFTER_MS = 1000;
const RETRY_AFTER_MS = 5000;

const [STATUS, SCORE] = ["core.lesson_status", "core.score.raw"];

class ScormCourse implements Course {
  readonly student: Course["student"];
  readonly at: number;
  knowsAttempt: boolean;
  onChange = (): void => {};

  readonly #session: ScormSession;
  readonly #isForCredit: boolean;
  #data = new SuspendData({});
  #isWhole = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: ScormSession) {
    const { values } = session;
    const { "core.student_id": id, "core.student_name": name = "" } = values;
    this.#session = session;
    this.student = id === undefined ? undefined : { id, name };
    this.at = Number(values["core.lesson_location"]) || 0;
    this.knowsAttempt = session.isOpen && Boolean(values.suspend_data);
    this.#isForCredit =
      values["core.credit"] !== "no-credit" &&
      !["browse", "review"].includes(values["core.lesson_mode"] ?? "");

    // Unless the exit is `suspend`, a course system may drop the suspend data.
    if (this.#isForCredit || values.suspend_data) session.set({ "core.exit": "suspend" });
    // LMSFinish would turn `not attempted` into `completed`.
    if (["", "not attempted"].includes(values[STATUS] ?? ""))
      session.set({ [STATUS]: this.#isForCredit ? "incomplete" : "browsed" });
  }

  get delivery(): Delivery {
    if (!this.#isForCredit) return "no-credit";
    if (!this.#session.isOpen) return "closed";
    if (this.#session.isFailing) return "failing";
    return this.#isWhole ? "sent" : "partial";
  }

  resume(boards: Boards): Promise<Attempt | undefined> {
    this.#data = new SuspendData(boards);
    return this.#data.unpack(this.#session.values.suspend_data ?? "");
  }

  report(attempt: Attempt, { done, total }: Progress, at: number, isFinal: boolean): void {
    const session = this.#session;
    if (!this.#isForCredit || !session.isOpen) return;
    const { [STATUS]: status = "", [SCORE]: earned = "" } = session.values;
    const score = Math.round((100 * done) / total);
    const isBetter = earned === "" || score > Number(earned);
    // `passed` and `failed` are the course system's verdict on the score so far.
    const stands = ["passed", "completed"].includes(status) || (status === "failed" && !isBetter);
    const { text, isWhole } = this.#data.pack(attempt);
    this.#isWhole = isWhole;
    const changed = session.set({
      suspend_data: text,
      "core.lesson_location": String(at),
      "core.score.min": "0",
      "core.score.max": "100",
      ...(isBetter && { [SCORE]: String(score) }),
      ...(!stands && { [STATUS]: isFinal || done === total ? "completed" : "incomplete" }),
    });
    if (isFinal || changed.includes(SCORE) || changed.includes(STATUS)) this.#commit();
    else this.#timer ??= setTimeout(() => this.#commit(), COMMIT_AFTER_MS);
  }

  #commit(): void {
    clearTimeout(this.#timer);
    this.#session.commit();
    const { isFailing } = this.#session;
    this.#timer = isFailing ? setTimeout(() => this.#commit(), RETRY_AFTER_MS) : undefined;
    this.knowsAttempt ||= !isFailing;
    this.onChange();
  }
}

// Without a course system, the package works as the offline file does.
const api = findApi(window) ?? findApi(window.opener);
const activity = document.querySelector("grid-proof-activity");
if (api && activity) {
  const session = new ScormSession(api, activity.getAttribute("name") ?? "");
  Object.assign(activity, { [COURSE]: new ScormCourse(session) });
  addEventListener("pagehide", () => session.finish());
  // The Back button may bring the page back with its session finished.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
