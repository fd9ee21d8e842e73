// The screen that lays an activity out for paper: the tasks, and the answer key on sheets of its own.

import { html, nothing, type TemplateResult } from "lit";
import { kindOf } from "../activity/task-start.js";
import { button, checkbox, menu } from "../element/view/view.js";
import type { Model } from "../engine/model.js";
import { type Language, usableLanguage } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { Activity, Task } from "../site/activities/format.js";
import { say } from "../site/page-language.js";
import { tellFailure } from "./note.js";
import { type Pagination, paginate } from "./pagination.js";
import type { Screen } from "./screen.js";
import { withTask } from "./task-board.js";

/** The most room in pixels for a board in half a page's width, and for one in the whole width. */
const HALF_SIDE = 310;
const WHOLE = { width: 640, height: 460 };
/** The largest side of a square in pixels, so that a small board leaves room for other tasks. */
const LARGEST_SQUARE = 60;
/** A board with more squares on a side needs the whole width, unless it is upright. */
const MOST_ON_HALF = 21;
/** A board counts as upright up to this ratio of width to height. */
const UPRIGHT = 0.8;
/** The regions that use Letter paper, after the Unicode CLDR. */
const USES_LETTER = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;
/** The height of each paper between the margins of print.css, less a little, in millimeters. */
const ROOM: Record<string, number> = { a4: 265, letter: 247 };
const PIXELS_PER_MM = 96 / 25.4;

interface Figure {
  lines: Message[];
  /** A `data:` address. */
  picture?: string;
  isWide: boolean;
}

type Sheet = Record<"task" | "key", Figure>;

export class PrintScreen implements Screen {
  readonly #refresh: () => void;
  readonly #activity: Activity;
  readonly #settings = { paper: USES_LETTER.test(navigator.language) ? "letter" : "a4", key: true };
  #sheets: Sheet[] | undefined;
  #layout: Partial<Record<keyof Sheet, Pagination>> = {};

  constructor(refresh: () => void, activity: Activity) {
    this.#refresh = refresh;
    this.#activity = activity;
    this.#draw().catch(tellFailure);
  }

  render(): TemplateResult {
    const { paper, key } = this.#settings;
    const set = (change: Partial<{ paper: string; key: boolean }>): void => {
      Object.assign(this.#settings, change);
      this.#refresh();
      this.#layOut();
    };
    const papers: [string, string][] = [
      ["a4", "A4"],
      ["letter", say("class-letter")],
    ];
    const language = usableLanguage(this.#activity.lang);
    return html`
      <div class="row options">
        ${button(say("export-print"), () => print(), { primary: true, disabled: !this.#sheets })}
        ${menu(say("class-paper"), papers, paper, (paper) => set({ paper }))}
        ${checkbox(say("class-with-key"), key, (key) => set({ key }))}
      </div>
      <div class="pack ${paper}" lang=${language.code} dir=${language.direction}>
        ${this.#pages("task", language)}
        ${key && (this.#layout.task?.sides ?? 0) % 2 ? html`<div class="page blank"></div>` : nothing}
        ${key ? this.#pages("key", language) : nothing}
      </div>`;
  }

  #pages(part: keyof Sheet, { say }: Language): TemplateResult[] {
    const figures = this.#sheets?.map(({ [part]: { lines, picture, isWide } }, at) => {
      const title = say("class-task", { number: at + 1 });
      return html`<section class=${isWide ? "wide" : ""}>
        <h3>${title}</h3>
        ${lines.map((line) => html`<p dir="auto">${say(line)}</p>`)}
        ${picture ? html`<img src=${picture} alt=${title} @load=${() => this.#layOut()}>` : nothing}
      </section>`;
    });
    const pages = this.#layout[part]?.pages.map((page) => page.map((at) => figures?.[at]));
    return (pages?.length ? pages : [figures ?? say("loading")]).map(
      (content) => html`<div class="page ${part}">
        <header>
          <h2><bdi>${this.#activity.name}</bdi></h2>
          ${part === "key" ? html`<b>${say("class-key")}</b>` : html`<span class="name">${say("class-learner")}</span>`}
        </header>
        ${content}
      </div>`,
    );
  }

  /** Measures the tasks as they are shown, once their pictures are in, and shares them among pages. */
  #layOut(): void {
    const all = (selector: string): HTMLElement[] => [
      ...document.querySelectorAll<HTMLElement>(`.pack ${selector}`),
    ];
    if (all("img").some((picture) => !(picture as HTMLImageElement).complete)) return;
    const measure = (part: keyof Sheet): Pagination => {
      const blocks = all(`.${part} section`).map((it) => ({
        height: it.offsetHeight,
        isWide: it.matches(".wide"),
      }));
      const header = all(`.${part} header`)[0]?.offsetHeight ?? 0;
      return paginate(blocks, (ROOM[this.#settings.paper] ?? 0) * PIXELS_PER_MM - header);
    };
    const layout = { task: measure("task"), key: measure("key") };
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;
    this.#layout = layout;
    this.#refresh();
  }

  async #draw(): Promise<void> {
    const [sheets, language] = [[] as Sheet[], usableLanguage(this.#activity.lang)];
    for (const task of this.#activity.tasks)
      sheets.push(await withTask(task, (model) => sheetOf(task, model, language)));
    this.#sheets = sheets;
    this.#refresh();
  }
}

function sheetOf(task: Task, model: Model, { digitSeparator }: Language): Sheet {
  const { board, answer, challenge } = model.status;
  const { size } = board;
  const squares = Math.max(size.width, size.height);
  const isLarge = squares > MOST_ON_HALF;
  const isWide = isLarge && size.width > UPRIGHT * size.height;
  const scale = isLarge
    ? Math.min((isWide ? WHOLE.width : HALF_SIDE) / size.width, WHOLE.height / size.height)
    : Math.min(HALF_SIDE, LARGEST_SQUARE * Math.max(squares, 3)) / squares;
  const draw = (solved: boolean): string => {
    const picture = { solved, numbered: true, side: scale * squares, digitSeparator };
    const svg = model.ask((it) => it.svg(picture, ""));
    return `data:image/svg+xml,${encodeURIComponent(svg ?? "")}`;
  };
  const words = (solved: boolean): Message[] => model.ask((it) => it.pictureWords(solved)) ?? [];
  switch (kindOf(task)) {
    case "solve":
      return {
        task: {
          lines: [...(task.prompt ? words(false) : []), answer.task],
          picture: draw(false),
          isWide,
        },
        key: { lines: words(true).slice(-1), picture: draw(true), isWide },
      };
    case "goal":
      return {
        task: { lines: words(false), picture: draw(false), isWide },
        key: {
          lines: [
            ...words(false).slice(-1),
            challenge.isHopeless ? message("class-hopeless") : message("class-key-goal"),
          ],
          isWide: false,
        },
      };
    case "explore":
      return {
        task: { lines: words(true), picture: draw(true), isWide },
        key: { lines: [message("class-key-explore")], isWide: false },
      };
  }
}
