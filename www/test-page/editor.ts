// The code editor.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export class Editor {
  readonly #view = new EditorView();
  readonly #fault = new Compartment();
  readonly #extensions: Extension;

  constructor(onChange: (code: string) => void, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": "editor-label" }),
      keymap.of([
        { key: "Mod-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      this.#fault.of([]),
      // The marked line would be another one after an edit.
      EditorState.transactionExtender.of(({ docChanged }) =>
        docChanged ? { effects: this.#fault.reconfigure([]) } : null,
      ),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange(this.code)),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows other code, with a new history. */
  open(code: string): void {
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** Replaces the code as one step for the editor's own undo. */
  replace(code: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /** Marks the line of an exception, from 1, or no line. */
  markLine(line: number | undefined): void {
    const { doc } = this.#view.state;
    const start = line && line <= doc.lines ? [doc.line(line).from] : [];
    const marks = Decoration.set(start.map((at) => Decoration.line({ class: "fault" }).range(at)));
    this.#view.dispatch({ effects: this.#fault.reconfigure(EditorView.decorations.of(marks)) });
  }
}
