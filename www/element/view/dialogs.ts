// What each of the element's dialogs shows and does. After bad input, a dialog stays open with that input.

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { cancelRow, closeRow, dialogFrame, problemAlert } from "../../dialog/dialog.js";
import { plainDigits } from "../../messages/digits.js";
import { message } from "../../messages/message.js";
import { saveBoard } from "../files.js";
import { colorChoice } from "./color-choice.js";
import { exportPanel } from "./export-panel.js";
import { KEYS } from "./keys.js";
import { previewBody } from "./preview.js";
import { review } from "./review.js";
import { newPuzzle } from "./try-it.js";
import { button, type DialogName, filePicker, type View } from "./view.js";

/** A board that takes more bytes than this is too long for a text field. */
const MOST_BYTES_AS_TEXT = 480_000;

interface DialogContent {
  title: string;
  body: TemplateResult;
  /** The main button. `act` reads the fields by name, and returns whether the dialog may close. */
  submit?: [label: string, act: (field: (name: string) => string) => boolean | Promise<boolean>];
}

const DIALOGS: Record<DialogName, (view: View) => DialogContent> = {
  resize: ({ model, say }) => ({
    title: say("resize-title"),
    body: html`<div class="row">
      ${numberField(say("resize-columns"), "width", model.status.board.size.width)}
      ${numberField(say("resize-rows"), "height", model.status.board.size.height)}
    </div>`,
    submit: [
      say("resize-submit"),
      (field) => model.send({ resize: `${field("width")}x${field("height")}` }),
    ],
  }),

  random: (view) => {
    const { model, say } = view;
    const isPuzzle = model.status.mode === "try";
    const make = (field: (name: string) => string): boolean => {
      const [seed] = wholeNumbers(field("seed"), 1, view) ?? [];
      if (seed === undefined) {
        model.refuse(message("random-bad-seed"));
        return false;
      }
      view.seed = seed;
      if (isPuzzle) return newPuzzle(view, seed);
      // The engine refuses 0, and names the range.
      const [count = 0] = wholeNumbers(field("count"), 1, view) ?? [];
      return model.send({ random: [seed, field("count").trim() ? count : null] });
    };
    const things = say("random-count", { map: model.info.board.hasLabels ? "yes" : "no" });
    return {
      title: isPuzzle ? say("fresh-new") : say("random-title"),
      body: html`<p>${isPuzzle ? say("fresh-seed-about") : say("random-about")}</p>
        <div class="row">${numberField(say("random-seed"), "seed", view.seed)}${isPuzzle ? "" : numberField(things, "count", "")}</div>`,
      submit: [say("random-submit"), make],
    };
  },

  review: (view) => {
    const { model, say } = view;
    const pick = async (file: File): Promise<unknown> =>
      (await review(model, file)) && view.show(undefined);
    return {
      title: say("review-button"),
      body: html`<p>${say("review-about")}</p>
        <textarea name="answer" dir="ltr" aria-label=${say("review-field")} rows="8" wrap="off" spellcheck="false"></textarea>
        <div class="row">${filePicker(say("review-file"), pick)}</div>`,
      submit: [say("review-submit"), (field) => review(model, field("answer"))],
    };
  },

  reveal: ({ model, say }) => ({
    title: say("try-reveal"),
    body: html`<p>${say("try-reveal-warning")}</p>`,
    submit: [say("try-reveal"), () => model.send({ reveal: true })],
  }),

  find: (view) => ({
    title: view.say("find-title"),
    body: html`<label class="field">${view.say("action-field")} <input name="name" dir="auto" autocomplete="off" spellcheck="false"></label>`,
    submit: [
      view.say("go-to-submit"),
      (field) => {
        view.surface.stopGliding();
        return view.model.send({ find: field("name") });
      },
    ],
  }),

  goTo: (view) => ({
    title: view.say("go-to-title"),
    body: html`<label class="field">${view.say("go-to-field")} <input name="square" dir="ltr" placeholder="3 7" autocomplete="off"></label>`,
    submit: [
      view.say("go-to-submit"),
      (field) => {
        const [x, y] = wholeNumbers(field("square"), 2, view) ?? [];
        if (x === undefined || y === undefined) {
          const isName = view.model.info.board.hasLabels && /\p{L}/u.test(field("square"));
          if (isName) return view.model.send({ find: field("square") });
          view.model.refuse(message("go-to-bad-square"));
          return false;
        }
        view.surface.stopGliding();
        return view.model.send({ goTo: { x, y } });
      },
    ],
  }),

  text: ({ model, opener, surface, say }) => {
    const title = say("as-text-title");
    if (model.status.board.bytes > MOST_BYTES_AS_TEXT) {
      const body = html`<p>${say("as-text-too-long")}</p>${button(say("save-text"), () => saveBoard(model))}`;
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
      return opener.open(field("text"), { isEdit: !root.querySelector("[data-replaced]") });
    };
    const body = html`<textarea name="text" dir="ltr" aria-label=${title} rows="14" wrap="off" spellcheck="false" @beforeinput=${noteReplacing}
      ?readonly=${model.status.readonly} .value=${guard([model], () => model.ask((board) => board.text()) ?? "")}></textarea>`;
    return model.status.readonly
      ? { title, body }
      : { title, body, submit: [say("as-text-submit"), apply] };
  },

  export: (view) => ({ title: view.say("export-title"), body: exportPanel(view) }),

  colors: (view) => ({ title: view.say("colors"), body: colorChoice(view) }),

  picture: ({ preview, model, say }) => ({
    title: say("picture-title"),
    body: html`${preview && previewBody(preview, model.jobs.running.get("load"), say)}`,
    submit: [say("picture-accept"), () => preview?.accept() ?? false],
  }),

  keys: ({ say }) => ({
    title: say("keys-title"),
    body: html`<dl class="keys" tabindex="0">${KEYS.map(([keys, action]) => html`<dt>${say(keys)}</dt><dd>${say(action)}</dd>`)}</dl>`,
  }),
};

export function dialog(view: View, name: DialogName): TemplateResult {
  const { title, body, submit } = DIALOGS[name](view);
  const { say } = view;
  const { problem } = view.model;
  const close = (): void => view.show(undefined);
  // The event comes late, and must not close a dialog that has taken this one's place.
  const onClose = ({ target }: Event): unknown => (target as Element).isConnected && close();
  const confirm = async (event: Event): Promise<void> => {
    event.preventDefault();
    const shown = (event.target as Element).closest("dialog");
    const field = (name: string): string =>
      shown?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
    if (await submit?.[1](field)) close();
  };
  const buttons = submit
    ? cancelRow(
        say,
        close,
        html`<button type="button" class="primary" @click=${confirm}>${submit[0]}</button>`,
      )
    : closeRow(say, close);
  return dialogFrame(
    { title, className: `${name}-dialog`, onClose, onEnter: confirm },
    html`${body}${problemAlert(problem && say(problem.reason))}${buttons}`,
  );
}

function numberField(label: string, name: string, value: number | ""): TemplateResult {
  return html`<label class="field">${label} <input name=${name} value=${value} inputmode="numeric" autocomplete="off"></label>`;
}

/** Reads `count` numbers from "3 7", "(3, 7)", "3,7", or "500,000 12" with grouped thousands. */
function wholeNumbers(typed: string, count: number, { language }: View): number[] | undefined {
  const text = plainDigits(typed);
  const separator = `[${language.digitSeparator}]`;
  const grouped = new RegExp(`\\d{1,3}(${separator}\\d{3})+(?!\\d)|\\d+`, "g");
  if (/[^\s,;()x×]/.test(text.replace(grouped, ""))) return undefined;
  // Where a point parts the thousands, "500.000" is one number and never two.
  const bare = /[^\d\s,;()x×]/.test(text) ? [] : [/\d+/g];
  return [...bare, grouped]
    .map((pattern) => (text.match(pattern) ?? []).map((it) => Number(it.replace(/\D/g, ""))))
    .find((numbers) => numbers.length === count && numbers.every((number) => number < 2 ** 32));
}
