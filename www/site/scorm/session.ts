// One session with a course system's SCORM 1.2 API, from LMSInitialize to LMSFinish.

export interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** Values of SCORM's data model, by their names without `cmi.`. */
export type Values = Record<string, string>;

const READ = [
  "core.student_id",
  "core.student_name",
  "core.lesson_mode",
  "core.credit",
  "core.lesson_status",
  "core.lesson_location",
  "core.score.raw",
  "suspend_data",
];

export function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as Api;
    } catch {
      // This frame has another origin, but a frame around it may still have ours.
    }
  }
  return undefined;
}

export class ScormSession {
  /** Whether the course system takes values. */
  isOpen: boolean;
  /** Whether the last commit, or a value since, was refused. */
  isFailing = false;
  /** The values read at the start, with all that have been set since. It is empty if none could be read. */
  readonly values: Values;

  readonly #api: Api;
  readonly #start = Date.now();
  /**
   * The property of the API under which the page leaves its values, so that they outlive a reload
   * of the frame.
   */
  readonly #memory: symbol;
  /** What the course system's server is known to hold. */
  #committed: Values;

  constructor(api: Api, title: string) {
    this.#api = api;
    this.#memory = Symbol.for(`gridproof.scorm.${title}`);
    const isInitialized = succeeds(() => api.LMSInitialize(""));
    const { values = {}, isFinished } = JSON.parse(Reflect.get(api, this.#memory) ?? "{}");
    const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    // LMSInitialize is also refused while a session that was never finished is still open.
    this.isOpen = isInitialized || (!isFinished && get("core.student_id") !== "");
    this.values = this.isOpen ? Object.fromEntries(READ.map((name) => [name, get(name)])) : values;
    this.#committed = { ...this.values };
  }

  /** Sends the values that have changed, and returns their names. */
  set(values: Values): string[] {
    const changed = Object.entries(values).filter(([name, it]) => this.values[name] !== it);
    Object.assign(this.values, values);
    if (!this.#send(changed)) this.isFailing = true;
    return changed.map(([name]) => name);
  }

  commit(): void {
    if (!this.isOpen) return;
    const commit = (): boolean => succeeds(() => this.#api.LMSCommit(""));
    const owed = Object.entries(this.values).filter(([name, it]) => this.#committed[name] !== it);
    if (this.isFailing) {
      // Moodle sends only what has changed since its last commit, even if that one failed. Committing
      // what the server has makes the new values count as changes again.
      this.#send(owed.map(([name]) => [name, settable(this.#committed[name])]));
      commit();
    }
    const isTaken = !this.isFailing || this.#send(owed);
    this.isFailing = !commit() || !isTaken;
    if (!this.isFailing) this.#committed = { ...this.values };
  }

  finish(): void {
    if (!this.isOpen) return;
    const time = new Date(Date.now() - this.#start).toISOString().slice(11, 19);
    this.#send([["core.session_time", time]]);
    this.commit();
    const isFinished = succeeds(() => this.#api.LMSFinish(""));
    this.isOpen = false;
    Reflect.set(this.#api, this.#memory, JSON.stringify({ values: this.values, isFinished }));
  }

  #send(values: [name: string, value: string][]): boolean {
    const set = ([name, value]: [string, string]): boolean =>
      succeeds(() => this.#api.LMSSetValue(`cmi.${name}`, value));
    return this.isOpen && values.map(set).every(Boolean);
  }
}

/** A value that the page may set. SCORM lets only the course system set `not attempted`. */
function settable(value = ""): string {
  return value === "not attempted" ? "incomplete" : value;
}

/** Whether an API call succeeds. A course system whose server is out of reach may throw. */
function succeeds(call: () => string): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}
