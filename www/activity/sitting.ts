// Who is at work on an activity's tasks, on which one, and the keeping of that work.

import type { GridProof } from "../element/interface.js";
import { randomId } from "../engine/random-id.js";
import type { Course } from "./course.js";
import type { HandIn } from "./hand-in.js";
import type { Progress } from "./interface.js";
import { Task } from "./task.js";
import { hashOf, hasMoves, type Works } from "./work.js";
import type { Learner, WorkStore } from "./work-store.js";

/** Someone whose work is in this browser. */
export interface Earlier extends Learner {
  done: number;
}

export class Sitting {
  readonly name: string;
  readonly course: Course | undefined;
  tasks: Task[] = [];
  /** Missing while the page asks whose work to go on with. */
  learner: Learner | undefined;
  /** Whether the course system has taken the last report whole. */
  isReported = true;

  readonly #store: WorkStore;
  readonly #onChange: () => void;
  /** With the work on tasks that have yet to load, or that this version of the activity lacks. */
  #works: Works = {};

  constructor(name: string, store: WorkStore, course: Course | undefined, onChange: () => void) {
    this.name = name;
    this.course = course;
    this.#store = store;
    this.#onChange = onChange;
  }

  get progress(): Progress {
    return { done: this.tasks.filter((task) => task.isDone).length, total: this.tasks.length };
  }

  get at(): number {
    return Math.max(Math.min(this.learner?.at ?? 0, this.tasks.length - 1), 0);
  }

  /** Whether a reload would lose something. */
  get isAtRisk(): boolean {
    return this.#store.failing && !(this.course && this.isReported);
  }

  /** Those who have done more than look. */
  get earlier(): Earlier[] {
    return this.#store.learners().flatMap((learner) => {
      const works = Object.values(this.#store.works(learner.id));
      const hasWork = learner.name || works.some((it) => hasMoves(it) || it.hints);
      return hasWork ? { ...learner, done: works.filter(({ done }) => done).length } : [];
    });
  }

  /** Goes on with this tab's learner. A new tab asks first, if there is anyone's work to see. */
  async begin(): Promise<void> {
    if (this.course) return this.#resumeCourse(this.course);
    const present = this.#store.learners().find(({ id }) => id === this.#store.present);
    if (present || this.earlier.length === 0) this.seat(present);
  }

  /** Hands the tasks to `learner`, or to someone new. */
  seat(learner?: Learner, works = learner ? this.#store.works(learner.id) : {}): void {
    const { id = randomId(), name = "", at = 0 } = learner ?? {};
    this.learner = { id, name, at, time: Date.now() };
    this.#store.present = id;
    this.#works = works;
    for (const task of this.tasks) void this.#restore(task);
    this.go(at);
  }

  /** Puts the work away, where its owner can find it again. */
  leave(): void {
    this.learner = this.#store.present = undefined;
    for (const task of this.tasks) void task.show(undefined);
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

  /** Follows another tab in which the same learner works. */
  noticeStorage(event: StorageEvent): void {
    const { id } = this.learner ?? {};
    const key = id && this.#store.changedTask(event, id);
    const work = key && this.#store.works(id)[key];
    if (!work) return;
    this.#works[key] = work;
    const task = this.tasks.find((it) => it.key === key);
    if (task) void this.#restore(task);
  }

  async handIn(name: string): Promise<HandIn> {
    if (this.learner) this.#saveLearner({ ...this.learner, name });
    await this.#report(true);
    return this.#snapshot();
  }

  async #resumeCourse({ learner, kept, at }: Course): Promise<void> {
    const id = `course-${hashOf(learner.id)}`;
    const [there, here] = [await kept, this.#store.learners().find((it) => it.id === id)];
    const [theirs, ours] = [there?.works ?? {}, this.#store.works(id)];
    // The course system has little room, and may hold a task's verdict without its moves.
    const whole = Object.entries(theirs).filter(([key, it]) => hasMoves(it) || !ours[key]);
    const isOursNewer = (here?.time ?? 0) > (there?.time ?? 0);
    const works = isOursNewer ? { ...theirs, ...ours } : { ...ours, ...Object.fromEntries(whole) };
    // Without anything there, the course system has begun a new attempt.
    this.seat({ id, name: learner.name, at, time: 0 }, there ? works : {});
  }

  #adopt(element: GridProof): Task {
    const task = new Task(element, () => this.#save(task));
    void task
      .load(() => this.tasks)
      .then(() => this.#restore(task))
      .then(() => this.#report(false));
    return task;
  }

  async #restore(task: Task): Promise<void> {
    if (this.learner && task.key) await task.show(this.#works[task.key]);
    this.#showCurrent();
  }

  #showCurrent(): void {
    const current = this.learner && this.tasks[this.at];
    for (const task of this.tasks) task.element.hidden = task !== current;
    if (current?.key && !this.#works[current.key]) current.see();
    this.#onChange();
  }

  #save({ key, work }: Task): void {
    if (!this.learner || !key || !work) return;
    this.#works[key] = work;
    this.#store.saveWork(this.learner.id, key, work);
    this.#saveLearner(this.learner);
    this.#onChange();
  }

  #saveLearner(learner: Learner): void {
    this.learner = { ...learner, time: Date.now() };
    this.#store.saveLearner(this.learner);
    void this.#report(false);
  }

  async #report(isFinal: boolean): Promise<void> {
    // Before all tasks have loaded, the score would be too low.
    if (!this.course || !this.learner || !this.tasks.every((task) => task.key)) return;
    const snapshot = this.#snapshot();
    const done = Object.values(snapshot.works).filter((work) => work.done).length;
    const progress = { done, total: this.tasks.length };
    this.isReported = await this.course.report(snapshot, progress, this.at, isFinal);
    this.#onChange();
  }

  #snapshot(): HandIn {
    const { id = "", name = "", time = 0 } = this.learner ?? {};
    const tasks = this.tasks.flatMap(({ key }) => key ?? []);
    const works = Object.entries(this.#works).filter(([key]) => tasks.includes(key));
    return {
      activity: this.name,
      tasks,
      learner: id,
      name,
      time,
      works: Object.fromEntries(works),
    };
  }
}
