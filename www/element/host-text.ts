// The board that the host has given: as `value`, or else as `src`, or else as the text inside the element.

import { type InnerText, innerText } from "./inner-text.js";
import { type Source, sourceAt } from "./source.js";

export class HostText {
  /** What the host last gave as `value`. */
  value: string | undefined;

  readonly #element: Element;
  readonly #watcher: MutationObserver;
  #inner: InnerText = { text: "" };
  #isStale = true;

  constructor(element: Element, onMutation: () => void) {
    this.#element = element;
    this.#watcher = new MutationObserver(() => {
      this.#isStale = true;
      onMutation();
    });
    this.#watcher.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get text(): string {
    return this.value ?? this.#inner.text;
  }

  source(src: string | undefined): Source {
    if (this.value !== undefined) return { text: this.value };
    return src ? sourceAt(src) : this.#inner;
  }

  /** Returns whether the element's inner text has changed. Once a board is shown, new text replaces `value`. */
  notice(isPageParsed: boolean, hasBoard: boolean): boolean {
    if (this.#watcher.takeRecords().length === 0 && !this.#isStale) return false;
    // Until the page is parsed, the rest of the board may yet turn up after the element.
    this.#isStale = !isPageParsed;
    const inner = innerText(this.#element);
    if (inner.text === this.#inner.text && inner.problem === this.#inner.problem) return false;
    this.#inner = inner;
    if (hasBoard) this.value = undefined;
    return true;
  }
}
