// The page Experiments. Its address holds the plan of the run that it shows.

import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Question } from "../../build/wasm/glue.js";
import { problemAlert } from "../dialog/dialog.js";
import { download } from "../element/files.js";
import { copyField } from "../element/view/copy-field.js";
import { button, checkbox, inputOf, menu } from "../element/view/view.js";
import { engine } from "../engine/instance.js";
import { type Message, message } from "../messages/message.js";
import { packLink } from "../site/link.js";
import { say, translatePage } from "../site/page-language.js";
import { loadPuzzles } from "../site/puzzles.js";
import { drawChart, progressOf } from "./chart.js";
import {
  addressOf,
  expectedEmptyRows,
  firstPlan,
  isOfMaps,
  type Plan,
  planAt,
  QUESTIONS,
  rangesOf,
  sampleOf,
} from "./plan.js";
import { Run } from "./run.js";
import { table } from "./table.js";
import { asCsv, type Outcome } from "./tally.js";

/** While answers come in, the chart is drawn this often, which leaves the cores to the workers. */
const REDRAW_MS = 150;

const main = document.getElementById("screen") as HTMLElement;
/** What the fields say, which may be ahead of the run. */
let wanted = firstPlan("groups");
let run: Run | undefined;
let chart: Element | undefined;
let note: Message | undefined;
let redraw: ReturnType<typeof setTimeout> | undefined;

function start(plan: Plan, problem?: Message): void {
  run?.stop();
  [wanted, note] = [{ ...plan }, problem];
  history.replaceState(null, "", addressOf(plan));
  run = new Run(plan, () => {
    if (run?.isRunning) redraw ??= setTimeout(draw, REDRAW_MS);
    else draw();
  });
  draw();
}

function followAddress(): void {
  const plan = planAt(location.hash);
  start(plan ?? firstPlan("groups"), !plan && location.hash ? message("link-damaged") : undefined);
}

function tell(text: Message): void {
  note = text;
  draw();
}

async function openBoard({ count, seed }: Outcome): Promise<void> {
  if (!run) return;
  const { question } = run.plan;
  const { puzzle } = QUESTIONS[question];
  const board = engine().sampleBoard(sampleOf(run.plan, count), seed);
  const state = question === "greedy" ? '{"mode":"steps"}' : "{}";
  const link = await packLink(puzzle, { board, state });
  if (link) open(`index.html${link}`);
  else {
    download(`${puzzle}-${count}.txt`, board);
    tell(message("experiment-saved-board"));
  }
}

function controls({ isRunning }: Run): TemplateResult {
  const { question } = wanted;
  const questions = Object.entries(QUESTIONS).map(([name, { title }]): [Question, string] => [
    name as Question,
    say(title),
  ]);
  const choose = (next: Question): void => {
    const plan = run?.plan;
    start(
      plan && isOfMaps(next) === isOfMaps(question) ? { ...plan, question: next } : firstPlan(next),
    );
  };
  const number = (name: "side" | "boards" | "seed", label: string): TemplateResult => {
    const [least, most] = rangesOf(question)[name];
    const type = (event: Event): unknown =>
      Object.assign(wanted, { [name]: inputOf(event).valueAsNumber });
    return html`<label class="field">${label} <input type="number" required min=${least} max=${most} .valueAsNumber=${live(wanted[name])} @input=${type}></label>`;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    start({ ...wanted });
  };
  const wrap = (wraps: boolean): void => {
    wanted.wraps = wraps;
    main.querySelector("form")?.requestSubmit();
  };
  return html`<form class="row" @submit=${submit}>
    ${menu(say("experiment-question"), questions, question, choose)}
    ${number("side", say("experiment-side"))}${number("boards", say("experiment-boards"))}${number("seed", say("random-seed"))}
    ${isOfMaps(question) ? checkbox(say("wrap-switch"), wanted.wraps, wrap) : nothing}
    <button class="primary">${say("program-run")}</button>
    ${button(say("program-stop"), () => run?.stop(), { disabled: !isRunning })}
  </form>`;
}

function caption({ plan: { question, side }, tallies }: Run): string {
  if (isOfMaps(question)) return say("experiment-bars");
  const { count = 0, mean = 0 } = tallies.at(-1) ?? {};
  const rounded = (value: number): number => Math.round(value * 10) / 10 || 0;
  const rows = rounded(expectedEmptyRows(side, count));
  const expected =
    question === "extra" ? say("experiment-expected", { rows, count, mean: rounded(mean) }) : "";
  return `${say("experiment-dots")} ${expected}`;
}

function saveButtons({ plan, tallies }: Run): TemplateResult {
  const name = `${plan.question}-${plan.side}`;
  const savePicture = (): unknown =>
    chart && download(`${name}.svg`, new XMLSerializer().serializeToString(chart), "image/svg+xml");
  const action = say("share-copy-field", { field: "link" });
  return html`<div class="row">
      ${button(say("experiment-save-picture"), savePicture)}
      ${button(say("experiment-save-table"), () => download(`${name}.csv`, asCsv(tallies), "text/csv"))}
    </div>
    ${copyField({ id: "run", label: say("experiment-link"), action, text: location.href }, say, tell)}`;
}

function draw(): void {
  clearTimeout(redraw);
  redraw = undefined;
  if (!run) return;
  chart = drawChart(run, main.clientWidth, openBoard);
  render(
    html`${controls(run)}
      ${problemAlert(run.hasFailed && say("experiment-failed"))}
      <figure aria-busy=${run.isRunning}>${chart}<figcaption class="aside">${caption(run)}</figcaption></figure>
      <p role="status"><span class="unseen">${run.isRunning ? "" : progressOf(run)}</span> ${note && say(note)}</p>
      ${saveButtons(run)}
      <details><summary>${say("experiment-table")}</summary>${run.isRunning ? nothing : table(run, openBoard)}</details>`,
    main,
  );
}

void translatePage(draw).then(async () => {
  if (!(await loadPuzzles(main))) return;
  addEventListener("hashchange", followAddress);
  addEventListener("resize", draw);
  followAddress();
});
