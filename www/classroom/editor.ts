// The screen on which a teacher puts an activity together. Every change is saved at once.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { kindOf, type TaskKind } from "../activity/task-start.js";
import { problemAlert } from "../dialog/dialog.js";
import { button, checkbox, inputOf, menu } from "../element/view/view.js";
import { LANGUAGES, type Language, usableLanguage } from "../messages/language.js";
import {
  checkTaskCount,
  LONGEST_PROMPT,
  LONGEST_TITLE,
  type SavedActivity,
  type Task,
} from "../site/activities/format.js";
import { editChallenge } from "../site/dialogs/challenge.js";
import { loadLanguage } from "../site/files.js";
import { listHandIns } from "../site/library/activity-database.js";
import { myActivities } from "../site/library/activity-store.js";
import { say } from "../site/page-language.js";
import { type BoardEditor, editBoard } from "./board-editor.js";
import { EarlierTasks } from "./earlier-tasks.js";
import { Inspector } from "./inspection.js";
import { tell, tellFailure } from "./note.js";
import { translate } from "./recipes.js";
import { puzzleTitle, type Screen, thumbnail } from "./screen.js";
import { tidied } from "./task-board.js";
import { taskSources } from "./task-sources.js";

export class Editor implements Screen {
  readonly #refresh: () => void;
  readonly #saved: SavedActivity;
  readonly #inspector: Inspector;
  readonly #earlier: EarlierTasks;
  #boardEditor: BoardEditor | undefined;
  #hasHandIns = false;
  #wantedLanguage: Language | undefined;

  constructor(refresh: () => void, saved: SavedActivity) {
    this.#refresh = refresh;
    this.#saved = saved;
    this.#inspector = new Inspector(refresh);
    this.#earlier = new EarlierTasks(refresh, saved);
  }

  render(): TemplateResult {
    const { activity } = this.#saved;
    const language = usableLanguage(activity.lang);
    const named = (event: Event): void => this.#change(activity, { name: inputOf(event).value });
    const languages = LANGUAGES.map((it): [Language, string] => [it, it.name]);
    return html`
      <div class="row settings">
        <label class="field title">${say("class-name")} <input dir="auto" maxlength=${LONGEST_TITLE} .value=${live(activity.name)} @input=${named}></label>
        ${menu(say("class-language"), languages, language, (to) => this.#setLanguage(to))}
      </div>
      <ol class="tasks">${repeat(
        activity.tasks,
        (task) => task,
        (task, at) => this.#card(task, at),
      )}</ol>
      <section class="sources" aria-labelledby="add-task">
        <h2 id="add-task">${say("class-add-task")}</h2>
        ${taskSources(language, (task) => this.#add(task))}
      </section>
      ${this.#earlier.render(this.#inspector, (task) => this.#add(task))}`;
  }

  async #setLanguage(to: Language): Promise<void> {
    const { activity } = this.#saved;
    this.#wantedLanguage = to;
    const isLoaded = await loadLanguage(to);
    // The teacher may have chosen again while the catalog was loading.
    if (this.#wantedLanguage !== to) return;
    if (isLoaded) translate(activity, usableLanguage(activity.lang), to);
    else tell(say("page-not-loaded"));
    this.#save();
  }

  #card(task: Task, at: number): TemplateResult {
    const { picture, conditions = [], warning } = this.#inspector.of(task) ?? {};
    const { tasks, lang } = this.#saved.activity;
    const editor = this.#boardEditor?.task === task ? this.#boardEditor : undefined;
    const typed = (event: Event): void => {
      this.#change(task, { prompt: inputOf(event).value });
      if (editor) editor.element.prompt = task.prompt;
    };
    const kinds: [TaskKind, string][] = [
      ["solve", say("class-kind-solve")],
      ["goal", say("class-kind-goal")],
      ["explore", say("class-kind-explore")],
    ];
    const toggleBoard = (): unknown => (editor ? this.#closeBoard() : this.#openBoard(task));
    return html`<li><section aria-labelledby="task-${at}">
      ${thumbnail(picture)}
      <div class="about">
        <h2 id="task-${at}">${say("class-task", { number: at + 1 })} <small>${puzzleTitle(task.puzzle)}</small></h2>
        <label class="stack">${say("editor-prompt")} <textarea dir="auto" lang=${lang} rows=${Math.max(task.prompt.split("\n").length, 2)} maxlength=${LONGEST_PROMPT} .value=${live(task.prompt)} @input=${typed}></textarea></label>
        <div class="row options">
          ${menu(say("class-kind"), kinds, kindOf(task), (kind) => this.#setKind(task, kind))}
          ${kindOf(task) === "solve" ? this.#switches(task) : nothing}
          ${task.goal ? html`<span>${conditions.map((it) => say(it)).join(" · ")}</span>${button(say("class-edit-goal"), () => this.#editGoal(task))}` : nothing}
        </div>
        ${problemAlert(warning && say(warning))}
        <div class="row">
          ${button(say("class-edit-board"), toggleBoard, { pressed: editor !== undefined })}
          ${button(say("class-up"), () => this.#move(at, at - 1), { disabled: at === 0, shifts: true })}
          ${button(say("class-down"), () => this.#move(at, at + 1), { disabled: at === tasks.length - 1, shifts: true })}
          ${button(say("editor-remove"), () => this.#remove(task, at), { shifts: true })}
        </div>
        ${editor && this.#hasHandIns ? html`<p class="message">${say("class-has-hand-ins")}</p>` : nothing}
      </div>
      ${editor?.element}
    </section></li>`;
  }

  #switches(task: Task): TemplateResult {
    return html`${checkbox(say("class-hints"), task.hints, (hints) => this.#change(task, { hints }))}
      ${checkbox(say("try-reveal"), task.reveal, (reveal) => this.#change(task, { reveal }))}`;
  }

  #setKind(task: Task, kind: TaskKind): void {
    this.#closeBoard();
    if (kind === "goal") return void this.#editGoal(task);
    const before = { ...task };
    if (before.goal) this.#earlier.keep(before);
    this.#change(task, tidied({ ...task, goal: "", mode: kind === "solve" ? "try" : "edit" }));
    if (!before.goal) return;
    const undo = (): void => this.#undo(before, () => Object.assign(task, before));
    tell(say("class-goal-removed"), button(say("undo"), undo));
  }

  async #editGoal(task: Task): Promise<void> {
    if (this.#boardEditor?.task !== task) await this.#openBoard(task);
    const model = await this.#boardEditor?.model;
    if (model) editChallenge(model);
  }

  async #openBoard(task: Task): Promise<void> {
    const follow = (before: Task): void => {
      this.#earlier.follow(before, task);
      this.#save();
    };
    this.#hasHandIns = (await listHandIns(this.#saved.id).catch(() => [])).length > 0;
    this.#boardEditor = await editBoard(task, follow, tellFailure).catch(tellFailure);
    this.#refresh();
  }

  #closeBoard(): void {
    this.#boardEditor = undefined;
    this.#refresh();
  }

  async #add(making: Task | Promise<Task>): Promise<void> {
    const { tasks } = this.#saved.activity;
    try {
      const task = await making;
      checkTaskCount(tasks.length + 1);
      tasks.push(task);
      this.#earlier.forget(task);
      this.#save();
      tell(say("class-added", { number: tasks.length }));
      document.querySelector(".sources")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      tellFailure(error);
    }
  }

  #move(from: number, to: number): void {
    const { tasks } = this.#saved.activity;
    // Moving a card takes the focus from the button that was pressed.
    const pressed = document.activeElement as HTMLElement;
    tasks.splice(to, 0, ...tasks.splice(from, 1));
    this.#save();
    pressed.focus();
    tell(say("class-moved", { number: to + 1 }));
  }

  #remove(task: Task, at: number): void {
    const { tasks } = this.#saved.activity;
    tasks.splice(at, 1);
    this.#earlier.keep(task);
    this.#save();
    const undo = (): void => this.#undo(task, () => tasks.splice(at, 0, task));
    tell(say("class-removed", { number: at + 1 }), button(say("undo"), undo));
  }

  #undo(kept: Task, restore: () => unknown): void {
    restore();
    this.#earlier.forget(kept);
    this.#save();
    tell();
  }

  #change<T extends object>(target: T, change: Partial<T>): void {
    Object.assign(target, change);
    this.#save();
  }

  #save(): void {
    myActivities.save(this.#saved);
  }
}
