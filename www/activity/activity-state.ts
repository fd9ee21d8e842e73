// The state of one <grid-proof-activity>: who is signed in, which task is shown, and the work so far.

import type { GridProof } from "../element/interface.js";
import { refusal } from "../engine/errors.js";
import { randomId } from "../engine/random-id.js";
import { message } from "../messages/message.js";
import { mergedWorks, type Works } from "../storage/work.js";
import { resumeAttempt } from "./attempt.js";
import type { Course } from "./course.js";
import { type HandIn, isSameLearner, isSameName, packHandIn } from "./hand-in.js";
import type { Progress } from "./interface.js";
import { Task } from "./task.js";
import { type Learner, newRecordId, personOf, type WorkStore } from "./work-store.js";

/** A learner whose work is in this browser, with the number of tasks that they have done. */
export interface StoredLearner extends Learner {
  done: number;
}

export class ActivityState {
  readonly name: string;
  readonly course: Course | undefined;
  tasks: Task[] = [];
  /** Missing while the page asks who is working. */
  learner: Learner | undefined;

  readonly #store: WorkStore;
  readonly #onChange: () => void;
  /** The learner's work, including that on tasks which are still loading or have been removed. */
  #works: Works = {};

  constructor(name: string, store: WorkStore, course: Course | undefined, onChange: () => void) {
    this.name = name;
    this.course = course;
    this.#store = store;
    this.#onChange = onChange;
    store.listen(onChange);
  }

  /** After a sign-out this stays the last learner's progress, so that a hand-in lowers no host's count. */
  get progress(): Progress {
    return { done: this.tasks.filter((task) => task.isDone).length, total: this.tasks.length };
  }

  get at(): number {
    return Math.max(Math.min(this.learner?.at ?? 0, this.tasks.length - 1), 0);
  }

  /** Whether a course system says who is working, so that nobody else can. */
  get isEnrolled(): boolean {
    return this.course?.student !== undefined;
  }

  /** Whether a reload would lose work, because neither the browser nor a course system has it. */
  get isAtRisk(): boolean {
    return this.#store.failing && this.course?.delivery !== "sent";
  }

  get storedLearners(): StoredLearner[] {
    return this.#store.learners().flatMap((learner) => {
      const works = Object.values(this.#store.works(learner.id));
      const hasWork = learner.name || works.some((it) => Object.keys(it).length > 0);
      const done = works.filter((it) => it.done && !it.missing).length;
      return hasWork && !learner.course ? { ...learner, done } : [];
    });
  }

  /** Signs in the course system's student, or the learner whom this tab had before a reload, if any. */
  async begin(): Promise<void> {
    const { course } = this;
    if (course?.student) return this.#resumeCourse(course, course.student);
    const current = this.storedLearners.find(
      ({ id, name }) => name && id === this.#store.currentLearner,
    );
    if (current && !current.hasLeft) this.signIn(current);
  }

  /** Shows the work of `learner`, who is new unless they have an id. `brought` replaces their stored work. */
  signIn(learner: Partial<Learner>, brought?: Works): void {
    const { id = randomId(), name = "", formerNames = [], at = 0, course } = learner;
    this.learner = { id, name, formerNames, at, course, time: Date.now() };
    this.#store.currentLearner = id;
    this.#works = brought ?? this.#store.works(id);
    if (brought) this.#store.saveWorks(id, brought);
    for (const task of this.tasks) void this.#restore(task);
    this.go(at);
  }

  /** Goes on with the work in a hand-in. Throws a refusal for one that doesn't belong here. */
  continueFrom(handIn: HandIn): void {
    const { learner: id, name, formerNames, activity, tasks, time, works } = handIn;
    if (!this.tasks.some(({ key }) => key && tasks.includes(key)))
      throw refusal(message("activity-other-activity", { activity }));
    if (this.learner) {
      if (id !== this.learner.id) throw refusal(message("activity-other-attempt"));
      this.signIn(this.learner, mergedWorks(this.#works, works));
      return;
    }
    const here = this.storedLearners.find((it) => isSameLearner({ ...it, learner: it.id }, handIn));
    const stored = here ? this.#store.works(here.id) : {};
    if (here && here.time >= time) this.signIn(here, mergedWorks(stored, works));
    // The hand-in gets a new record, so that this browser's older work stays as it is.
    else this.signIn({ id: newRecordId(id), name, formerNames }, mergedWorks(works, stored));
  }

  /** Signs the learner out in every tab. Their work stays stored. */
  leave(): void {
    if (this.learner) this.#store.saveLearner({ ...this.learner, hasLeft: true });
    this.#signOut();
  }

  /** Whether someone else has work under this name in this browser. */
  isTaken(name: string): boolean {
    const isOther = ({ id }: StoredLearner): boolean =>
      personOf(id) !== personOf(this.learner?.id ?? "");
    return this.storedLearners.some((it) => isSameName(it.name, name) && isOther(it));
  }

  #signOut(): void {
    this.learner = this.#store.currentLearner = undefined;
    this.#showCurrent();
  }

  go(at: number): void {
    if (this.learner) this.#saveLearner({ ...this.learner, at });
    this.#showCurrent();
  }

  setElements(elements: GridProof[]): void {
    const known = new Map(this.tasks.map((task) => [task.element, task]));
    this.tasks = elements.map((element) => known.get(element) ?? this.#adopt(element));
    this.#showCurrent();
  }

  /** Follows the same learner's work in another tab, and saves again if that tab has cleared the storage. */
  noticeStorage(event: StorageEvent): void {
    if (!this.learner) return;
    const { id } = this.learner;
    const [changedId, key] = this.#store.changedBy(event)?.split("/") ?? [];
    const record = this.#store.get(id);
    if (!record) this.#saveLearner(this.learner);
    else if (changedId === id && !key && record.hasLeft) this.#signOut();
    const work = changedId === id && key && this.#store.works(id)[key];
    if (!work) return;
    this.#works[key] = work;
    const task = this.tasks.find((it) => it.key === key);
    if (task) void this.#restore(task);
  }

  /**
   * Returns the work as a code under `name`, which may correct the learner's name, and signs the
   * learner out. Throws a refusal if the work is too large.
   */
  async handIn(name: string): Promise<string> {
    if (this.learner) {
      const known = [...this.learner.formerNames, this.learner.name];
      const formerNames = known.filter((it) => it && !isSameName(it, name));
      this.#saveLearner({ ...this.learner, name, formerNames }, true);
    }
    const code = await packHandIn(this.#snapshot());
    if (!this.isEnrolled) this.leave();
    return code;
  }

  async #resumeCourse(course: Course, student: { id: string; name: string }): Promise<void> {
    await Promise.all(this.tasks.map((task) => task.loading));
    const boards = Object.fromEntries(this.tasks.map((task) => [task.key, task.startingBoard]));
    const { id, works } = resumeAttempt(student.id, await course.resume(boards), this.#store);
    course.onChange = () => {
      if (course.knowsAttempt && this.learner?.course === "unsent") {
        this.learner.course = "sent";
        this.#store.saveLearner(this.learner);
      }
      this.#onChange();
    };
    const name = student.name || student.id;
    this.signIn(
      { id, name, at: course.at, course: course.knowsAttempt ? "sent" : "unsent" },
      works,
    );
  }

  #adopt(element: GridProof): Task {
    const task: Task = new Task(
      element,
      () => this.tasks,
      () => this.#save(task),
    );
    void task.loading.then(() => this.#restore(task));
    return task;
  }

  async #restore(task: Task): Promise<void> {
    if (this.learner && task.key) await task.show(this.#works[task.key]);
    this.#showCurrent();
  }

  #showCurrent(): void {
    const current = this.learner && this.tasks[this.at];
    for (const task of this.tasks) task.element.hidden = task !== current;
    // A task whose stored work is still being put back must not be saved as seen for the first time.
    if (current?.key && (current.work || !this.#works[current.key])) current.see();
    this.#onChange();
  }

  #save(task: Task): void {
    const { key, work } = task;
    if (!this.learner || !key || !work) return;
    const saved = this.#store.saveWork(this.learner.id, key, work, this.#works[key]);
    this.#works[key] = saved;
    this.#saveLearner(this.learner);
    // The saved work differs if it was merged with another tab's.
    if (saved !== work) void this.#restore(task);
    this.#onChange();
  }

  #saveLearner(learner: Learner, isFinal = false): void {
    this.learner = { ...learner, time: Date.now() };
    // Moodle clears the storage at times, and then this page has the only copy.
    if (!this.#store.get(learner.id)) this.#store.saveWorks(learner.id, this.#works);
    this.#store.saveLearner(this.learner);
    if (!this.isEnrolled) return;
    const snapshot = this.#snapshot();
    // A task whose board is missing has earned its share of the score all the same.
    const done = Object.values(snapshot.works).filter((work) => work.done).length;
    this.course?.report(snapshot, { done, total: this.tasks.length }, this.at, isFinal);
  }

  #snapshot(): HandIn {
    const { id = "", name = "", formerNames = [], time = 0 } = this.learner ?? {};
    const tasks = this.tasks.flatMap(({ key }) => key ?? []);
    const works = Object.entries(this.#works)
      .filter(([key]) => tasks.includes(key))
      .map(([key, work]) => [key, { ...work, later: undefined }]);
    return {
      activity: this.name,
      tasks,
      learner: id,
      name,
      formerNames,
      time,
      works: Object.fromEntries(works),
    };
  }
}
