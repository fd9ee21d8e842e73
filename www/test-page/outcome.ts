// The half of the page that shows how a test went: the verdict, both answers, and the live board.

import { html, nothing, type TemplateResult } from "lit";
import type { Finding } from "../../build/wasm/tester/glue.js";
import { problemAlert } from "../dialog/dialog.js";
import type { GridProof } from "../element/interface.js";
import { inputOf } from "../element/view/view.js";
import type { Puzzle } from "../engine/public-types.js";
import { say } from "../site/page-language.js";
import { coloring } from "./coloring.js";
import type { Trial } from "./trial.js";

/** On a board a million squares wide, rooks within this many squares of the corner are shown close up. */
const CORNER = 8;

export class Outcome {
  readonly #trial: Trial;
  readonly #tryOn: (board: string) => Promise<void>;
  readonly #field = Object.assign(document.createElement("textarea"), {
    spellcheck: false,
    dir: "ltr",
  });
  #board: GridProof | undefined;
  #shown: Finding | undefined;
  /** What the user is changing. It keeps its own text, and its undo history. */
  #edited: EventTarget | null = null;

  constructor(trial: Trial, tryOn: (board: string) => Promise<void>) {
    [this.#trial, this.#tryOn] = [trial, tryOn];
    this.#field.addEventListener("input", (event) => this.#follow(event));
  }

  /** Has the next finding replace both the board and its text. */
  forgetEdits(): void {
    this.#edited = null;
  }

  render(puzzle: string, size: string, idle: string): TemplateResult {
    const { progress, ending, problem, finding, isForeign } = this.#trial;
    if (finding && finding !== this.#shown) this.#show(finding, puzzle, size);
    const isJudged = finding && !isForeign;
    const status = progress
      ? ""
      : ending
        ? say(ending)
        : isJudged
          ? say(finding.headline)
          : finding || problem
            ? ""
            : idle;
    const verdict = problem
      ? "outdated"
      : isJudged
        ? finding.verdict
        : ending?.id === "tester-passed"
          ? "passed"
          : "";
    // The board comes first, so that no change of the sentences moves it under the pointer.
    return html`<section class="outcome ${verdict}">
      ${finding ? this.#board : nothing}
      <div class="findings">
        ${progress ? html`<label>${progress.isShrinking ? say("tester-shrinking") : say("tester-trying", { done: progress.done + 1, most: progress.most })}<progress max=${progress.most} value=${progress.done}></progress></label>` : nothing}
        ${problemAlert(problem && say(problem))}
        <p class="verdict" role="status">${status}</p>
        ${finding ? details(finding, puzzle === "map", isForeign) : nothing}
      </div>
      ${finding ? html`<label class="input">${isForeign ? nothing : say("program-input")}${this.#field}</label>` : nothing}
    </section>`;
  }

  #follow(event: Event): void {
    this.#edited = event.currentTarget;
    void this.#tryOn(inputOf(event).value);
  }

  #show(finding: Finding, puzzle: string, size: string): void {
    this.#shown = finding;
    if (this.#edited !== this.#field) this.#field.value = finding.board;
    this.#field.rows = Math.max(3, Math.min(10, finding.board.split("\n").length));
    this.#field.ariaLabel = say("program-input");
    if (!this.#board || this.#edited !== this.#board) {
      this.#board = boardOf(puzzle, finding.board, size);
      this.#board.addEventListener("change", (event) => this.#follow(event));
      const board = this.#board;
      const shown = (): void => {
        board.highlight(this.#marked());
        if (!this.#edited) requestAnimationFrame(revealFindings);
      };
      board.addEventListener("result", shown, { once: true });
    } else this.#board.highlight(this.#marked());
  }

  #marked(): Finding["marked"] {
    return this.#trial.isForeign ? [] : (this.#shown?.marked ?? []);
  }
}

/** On a narrow screen, the findings lie under the editor and the board. */
export function revealFindings(): void {
  document.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
}

function boardOf(puzzle: string, input: string, size: string): GridProof {
  const board = document.createElement("grid-proof");
  // Only a friendly board may change its size.
  const controls = `modes tools history view ${puzzle === "friendly" ? "board" : ""}`;
  Object.assign(board, { puzzle: puzzle as Puzzle, controls });
  if (puzzle === "raging") {
    board.size = size;
    const isInCorner = input.split(/\s/).every((it) => Number(it) <= CORNER);
    const view = [1, CORNER].map((it) => ({ x: it, y: it }));
    if (isInCorner && Number.parseInt(size, 10) > 4 * CORNER)
      board.state = JSON.stringify({ view });
  }
  board.value = input;
  return board;
}

function details(
  { board, output, expected, colors, marked, notes, log }: Finding,
  isMap: boolean,
  isForeign: boolean,
): TemplateResult {
  const answer = (
    title: string,
    text: string,
    cells: number[],
    marks: Finding["marked"],
  ): TemplateResult =>
    html`<figure><figcaption>${title}</figcaption>${cells.length > 0 ? coloring(board, cells, marks, text) : html`<pre class=${text.length < 10 ? "short" : ""}><bdi>${text.slice(0, 500) || "–"}</bdi></pre>`}</figure>`;
  const rightColors = isMap ? Array.from(expected.replaceAll("\n", ""), Number) : [];
  return html`
    <div class="answers">
      ${isForeign ? nothing : answer(say("program-yours"), output, colors, marked)}
      ${answer(say("program-right"), expected, rightColors, [])}
    </div>
    ${notes.map((note) => html`<p>${say(note)}</p>`)}
    ${log ? html`<figure class="log"><figcaption>${say("program-log")}</figcaption><pre dir="ltr" tabindex="0">${log}</pre></figure>` : nothing}`;
}
