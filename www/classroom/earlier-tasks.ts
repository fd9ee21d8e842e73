// An activity's removed tasks, and the versions that changes have replaced. Only their author erases them.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../element/view/view.js";
import type { SavedActivity, Task } from "../site/activities/format.js";
import { myActivities } from "../site/library/activity-store.js";
import { say } from "../site/page-language.js";
import type { Inspector } from "./inspection.js";
import { askToErase } from "./note.js";
import { puzzleTitle, thumbnail } from "./screen.js";

/** These methods change the activity without saving it, which is up to the caller. */
export class EarlierTasks {
  readonly #refresh: () => void;
  readonly #saved: SavedActivity;
  /** Whether the list is unfolded. Only then are its pictures made. */
  #isOpen = false;

  constructor(refresh: () => void, saved: SavedActivity) {
    this.#refresh = refresh;
    this.#saved = saved;
  }

  keep(task: Task): void {
    this.#saved.earlier = [task, ...this.#without(task)];
  }

  forget(task: Task): void {
    this.#saved.earlier = this.#without(task);
  }

  /** Lists `before` for as long as `task` differs from it in board, mode or goal. */
  follow(before: Task, task: Task): void {
    if (isSameTask(before, task)) this.forget(before);
    else this.keep(before);
  }

  render(inspector: Inspector, putBack: (task: Task) => unknown): TemplateResult | typeof nothing {
    const { earlier = [] } = this.#saved;
    const toggled = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#refresh();
    };
    const erase = (): void => myActivities.save(Object.assign(this.#saved, { earlier: [] }));
    const confirm = (): void => askToErase(say("class-earlier-warning"), erase);
    const item = (task: Task): TemplateResult => {
      const { picture } = inspector.of(task) ?? {};
      return html`<div class="row">
        ${thumbnail(picture)}
        <p><b>${puzzleTitle(task.puzzle)}</b> <bdi>${task.prompt}</bdi></p>
        ${button(say("boards-put-back"), () => putBack(task), { shifts: true })}
      </div>`;
    };
    if (earlier.length === 0) return nothing;
    return html`<details class="deleted earlier" @toggle=${toggled}>
      <summary>${say("class-earlier", { count: earlier.length })}</summary>
      ${this.#isOpen ? earlier.map(item) : nothing}
      ${button(say("boards-empty"), confirm)}
    </details>`;
  }

  #without(task: Task): Task[] {
    return (this.#saved.earlier ?? []).filter((it) => it !== task);
  }
}

/** Whether work that was handed in for one task counts for the other. */
export function isSameTask(a: Task, b: Task): boolean {
  const essence = ({ board, mode, goal }: Task): string => JSON.stringify([board, mode, goal]);
  return essence(a) === essence(b);
}
