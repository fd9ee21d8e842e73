// The element's dialogs. A dialog that fails stays open with what was typed.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { inputError } from "../errors.js";
import { print, savePng, saveSvg } from "../export.js";
import { saveBoard } from "../files.js";
import { KEYS } from "../keys.js";
import { button, type DialogName, type Host } from "./host.js";

/** A board that takes more words than this is too long for a text field. */
const MOST_WORDS_AS_TEXT = 120_000;

interface Dialog {
  title: string;
  body: TemplateResult;
  /** The main button. Its action tells whether the dialog is done. */
  submit?: [label: string, act: (field: (name: string) => string) => boolean | Promise<boolean>];
}

const DIALOGS: Record<DialogName, (host: Host) => Dialog> = {
  resize: ({ model }) => ({
    title: "Resize the board",
    body: html`<div class="row">
      ${numberField("Columns", "width", model.status.size.width)}
      ${numberField("Rows", "height", model.status.size.height)}
    </div>`,
    submit: ["Resize", (field) => model.send({ resize: `${field("width")}x${field("height")}` })],
  }),

  random: ({ model }) => ({
    title: "Random board",
    body: html`<p>The same seed and size always give the same board.</p>${numberField("Seed", "seed", model.seed)}`,
    submit: [
      "Make it",
      (field) => {
        const [seed] = wholeNumbers(field("seed"), 1) ?? [];
        if (seed === undefined) model.report(inputError("A seed is a whole number, such as 42."));
        else model.seed = seed;
        return seed !== undefined && model.send({ random: seed });
      },
    ],
  }),

  goTo: (host) => ({
    title: "Go to a square",
    body: html`<label class="field">Column and row <input name="square" placeholder="3 7" autocomplete="off"></label>`,
    submit: [
      "Go",
      (field) => {
        const [x, y] = wholeNumbers(field("square"), 2) ?? [];
        if (x === undefined || y === undefined) {
          host.model.report(inputError("Type the column and then the row, such as 3 7."));
          return false;
        }
        host.surface.stopGliding();
        return host.model.send({ goTo: { x, y } });
      },
    ],
  }),

  text: ({ model, surface }) => {
    const title = "The board as text";
    if ((model.backup?.snapshot.length ?? 0) > MOST_WORDS_AS_TEXT) {
      const body = html`<p>This board is too long to show here.</p>${button("Save as text", () => saveBoard(model))}`;
      return { title, body };
    }
    // Typing or pasting over all of the text makes another board, and leaves this one as it is.
    const noteReplacing = ({ target }: Event): void => {
      const field = target as HTMLTextAreaElement;
      const selected = field.value.slice(field.selectionStart, field.selectionEnd);
      if (selected.trim() === field.value.trim()) field.dataset.replaced = "";
    };
    const apply = (field: (name: string) => string): Promise<boolean> => {
      const root = surface.canvas.getRootNode() as ShadowRoot;
      return model.open(field("text"), { isEdit: !root.querySelector("[data-replaced]") });
    };
    const body = html`<textarea name="text" aria-label=${title} rows="14" wrap="off" spellcheck="false" @beforeinput=${noteReplacing}
      ?readonly=${model.readonly} .value=${guard([model], () => model.ask((board) => board.text()) ?? "")}></textarea>`;
    return model.readonly ? { title, body } : { title, body, submit: ["Apply", apply] };
  },

  export: (host) => {
    const { model, surface } = host;
    const trying = model.status.mode === "try";
    const root = surface.canvas.getRootNode() as ShadowRoot;
    const solved = (): boolean =>
      root.querySelector<HTMLInputElement>("[name=solved]")?.checked ?? false;
    return {
      title: "Export or print",
      body: html`
        <label class="check"><input type="checkbox" name="solved" ?checked=${!trying}
          ?disabled=${trying && !host.offers("hints")}>With the solution</label>
        <p>Without it, the picture is a worksheet. It shows the part of the board that is in view.</p>
        <div class="row">
          ${button("SVG", () => saveSvg(model, solved()))}
          ${button("PNG", () => savePng(model, solved()))}
          ${button("Print", () => print(model, solved()))}
        </div>`,
    };
  },

  keys: () => ({
    title: "Keys",
    body: html`<dl class="keys" tabindex="0">${KEYS.map(([keys, action]) => html`<dt>${keys}</dt><dd>${action}</dd>`)}</dl>`,
  }),
};

export function dialog(host: Host, name: DialogName): TemplateResult {
  const { title, body, submit } = DIALOGS[name](host);
  const { problem } = host.model;
  const close = (): void => host.show(undefined);
  // A sandboxed frame may forbid forms, so this one is never really submitted.
  const confirm = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = (event.target as Element).closest("dialog");
    const field = (name: string): string =>
      form?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
    if (await submit?.[1](field)) close();
  };
  const keyDown = (event: KeyboardEvent): unknown =>
    event.key === "Enter" &&
    !event.isComposing &&
    (event.target as Element).localName === "input" &&
    confirm(event);
  return html`<dialog aria-labelledby="title" @close=${close} @keydown=${keyDown}>
    <h2 id="title">${title}</h2>
    ${body}
    <div role="alert">${problem ? html`<p class="message problem">${problem.message}</p>` : nothing}</div>
    <div class="row end">
      ${button(submit ? "Cancel" : "Close", close)}
      ${submit ? html`<button type="button" class="primary" @click=${confirm}>${submit[0]}</button>` : nothing}
    </div>
  </dialog>`;
}

function numberField(label: string, name: string, value: number): TemplateResult {
  return html`<label class="field">${label} <input name=${name} value=${value} inputmode="numeric" autocomplete="off"></label>`;
}

/** Reads "3 7", "(3, 7)" or "3,7", and "500,000 12" as the rulers write it. */
function wholeNumbers(text: string, count: number): number[] | undefined {
  if (/[^\d\s,;()x×]/.test(text)) return undefined;
  return [/\d+/g, /\d{1,3}(,\d{3})+(?!\d)|\d+/g]
    .map((pattern) =>
      (text.match(pattern) ?? []).map((digits) => Number(digits.replaceAll(",", ""))),
    )
    .find((numbers) => numbers.length === count && numbers.every((number) => number < 2 ** 32));
}
