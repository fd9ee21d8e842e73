// One puzzle's tab of the page: the editor with its buttons, beside the outcome.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { COMMAND_KEY } from "../element/view/keys.js";
import { button, checkbox, inputOf, menu } from "../element/view/view.js";
import { message } from "../messages/message.js";
import { downloadBackup } from "../site/library/backup-file.js";
import type { Program } from "../site/library/program-store.js";
import { language, say } from "../site/page-language.js";
import { PUZZLES } from "../site/puzzles.js";
import { Editor } from "./editor.js";
import { Outcome, revealFindings } from "./outcome.js";
import type { Testable } from "./puzzles.js";
import { Trial } from "./trial.js";
import { Versions } from "./versions.js";

const RUN_KEYS = `${COMMAND_KEY}+Enter`;

export class Workbench {
  readonly versions: Versions;
  readonly trial: Trial;
  readonly #testable: Testable;
  readonly #refresh: () => void;
  readonly #editor: Editor;
  readonly #outcome: Outcome;

  constructor(puzzle: string, testable: Testable, refresh: () => void) {
    [this.#testable, this.#refresh] = [testable, refresh];
    this.versions = new Versions(puzzle, testable.starter);
    this.trial = new Trial(() => {
      if (!this.trial.progress) this.#editor.markLine(this.trial.faultyLine);
      refresh();
    });
    const save = (code: string): void => {
      // A pass was about the code as it was.
      this.trial.ending = undefined;
      if (code !== this.versions.current.code) this.versions.change({ code });
    };
    this.#editor = new Editor(save, () => void this.#run());
    this.#editor.open(this.versions.current.code);
    this.#outcome = new Outcome(this.trial, (board) =>
      this.trial.tryOn(this.versions.current, board),
    );
  }

  render(): TemplateResult {
    const { puzzle, current, isStarter } = this.versions;
    const { contract, side, option } = this.#testable;
    if (this.#editor.code !== current.code) this.#editor.open(current.code);
    const question = PUZZLES.get(puzzle)?.about.question;
    const stop = (): void => this.#act(() => this.trial.stop());
    const resize = (event: Event): void => this.versions.change({ size: inputOf(event).value });
    return html`<div class="workbench">
      <section class="program">
        <p>${question ? say(question) : ""}<br><small class="aside">${say(contract)}</small></p>
        <div class="row">
          ${button(say("program-run"), () => this.#run(), { primary: true, disabled: Boolean(this.trial.progress) })}
          ${button(say("program-stop"), stop, { disabled: !this.trial.progress })}
          <label class="field">${say("program-size")} <input dir="ltr" .value=${live(current.size)} placeholder=${side} @input=${resize}></label>
          ${option ? checkbox(say(option.title), current[option.name], (on) => this.versions.change({ [option.name]: on })) : nothing}
        </div>
        <span id="editor-label" class="unseen">${say("program-editor")}</span>
        <div class="editor" dir="ltr">${this.#editor.element}</div>
        <small class="aside">${say("program-keys", { run: RUN_KEYS })}</small>
        ${this.#versionButtons()}
      </section>
      ${this.#outcome.render(puzzle, current.size.trim() || String(side), isStarter ? say("program-invitation") : "")}
      ${this.#otherLanguages(current)}
    </div>`;
  }

  async #run(): Promise<void> {
    const program = this.versions.current;
    this.#outcome.forgetEdits();
    const failed = await this.trial.test(program);
    if (failed && program.id === this.versions.current.id) this.versions.rememberFailure(failed);
    if (!failed) revealFindings();
  }

  #act(change: () => void): void {
    change();
    this.#refresh();
  }

  #versionButtons(): TemplateResult {
    const { versions } = this;
    const { all, current, note } = versions;
    const reset = (): void => {
      versions.reset();
      this.#editor.replace(versions.current.code);
    };
    const download = async (): Promise<void> => {
      const text = await downloadBackup();
      this.#act(() => {
        versions.note = { text: message("program-downloaded", { report: text }) };
      });
    };
    const titled = all.map((it): [Program, string] => [
      it,
      say("program-dated", { date: language.date(it.time), length: it.code.length }),
    ]);
    return html`<div class="row">
        ${button(say("program-reset"), () => this.#act(reset), { disabled: versions.isStarter })}
        ${button(say("boards-download"), download)}
        ${all.length > 1 ? menu(say("program-version"), titled, current, (it) => this.#act(() => versions.choose(it))) : nothing}
        ${all.length > 1 ? button(say("boards-delete"), () => this.#act(() => versions.delete()), { shifts: true }) : nothing}
      </div>
      <div class="row note"><span role="status">${note ? say(note.text) : ""}</span>${note?.undo ? button(say("undo"), () => this.#act(() => note.undo?.()), { shifts: true }) : nothing}</div>`;
  }

  #otherLanguages(program: Program): TemplateResult {
    const { option } = this.#testable;
    // Only digits and an x may reach the command.
    const size = /^\d+(x\d+)?$/.exec(program.size.trim())?.[0];
    const flags = [
      size ? `--size ${size} ` : "",
      option && program[option.name] ? `${option.flag} ` : "",
    ];
    const paste = (event: Event): void => {
      this.#outcome.forgetEdits();
      const board = boardIn(inputOf(event).value);
      if (board) void this.trial.tryOn(program, board, true);
    };
    return html`<section class="other-languages">
      <h2>${say("program-other-languages")}</h2>
      <p>${say("program-command")}</p>
      <pre dir="ltr">gridproof test ${program.puzzle} ${flags.join("")}-- python3 mine.py</pre>
      <label>${say("program-paste")}<textarea rows="3" dir="ltr" spellcheck="false" @input=${paste}></textarea></label>
    </section>`;
  }
}

/** The board in what the command has printed, with or without `--json`; or else the text itself. */
function boardIn(text: string): string {
  const inJson = /"board": ?"([\w .\\]*)"/.exec(text)?.[1]?.replaceAll("\\n", "\n");
  const inReport = /^(?:wrong|crashed|timeout): .*?\n\s*\n(.*?)(?:\n\s*\n|$(?!\n))/ms.exec(
    text,
  )?.[1];
  return inJson ?? inReport ?? text.trim();
}
