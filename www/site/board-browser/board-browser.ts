// The dialog Boards: shelves of boards to choose from, and one search through all of them.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { problemAlert } from "../../dialog/dialog.js";
import { button, inputOf } from "../../element/view/view.js";
import type { Refusal } from "../../engine/errors.js";
import { type Message, message } from "../../messages/message.js";
import { PageDialog } from "../dialogs/page-dialog.js";
import { say } from "../page-language.js";
import type { Card, Shelf } from "./shelf.js";

/** The name of the shelf that the user was last at, since the next board is likely to be there too. */
let lastShelf: string | undefined;

export class BoardBrowser {
  readonly dialog = new PageDialog(say("page-boards"), "wide");
  #shelves: Shelf[] = [];
  #query = "";
  #loading: Card | undefined;
  #problem: Message | undefined;

  show(shelves: Shelf[], shelf = lastShelf): void {
    [this.#shelves, lastShelf] = [shelves, shelf];
    this.dialog.show(() => this.#body());
  }

  /** The cards that fit the query, the best first, or nothing while the field is empty. */
  get #found(): Card[] | undefined {
    const query = this.#query.trim();
    if (!query) return undefined;
    const cards = this.#shelves.flatMap((shelf) => shelf.find(query));
    return cards.sort((a, b) => (a.fit ?? 0) - (b.fit ?? 0));
  }

  async #open(card: Card): Promise<void> {
    [this.#loading, this.#problem] = [card, undefined];
    this.dialog.refresh();
    const failure = await card.load?.().then(
      () => undefined,
      (error: Refusal) => error.reason,
    );
    // The user may have chosen another board meanwhile, or closed the dialog.
    if (this.#loading !== card || this.dialog.closed.aborted) return;
    this.#loading = undefined;
    if (failure) {
      this.#problem = message("link-refused", { reason: failure });
      this.dialog.refresh();
    } else {
      this.dialog.close();
      card.take();
    }
  }

  async #openFirstFound(event: Event): Promise<void> {
    event.preventDefault();
    await Promise.all(this.#shelves.map(({ ready }) => ready));
    const [first] = this.#found ?? [];
    if (first) await this.#open(first);
  }

  #turnTo(query: string, shelf = lastShelf): void {
    [this.#query, lastShelf, this.#problem] = [query, shelf, undefined];
    this.dialog.refresh();
    this.dialog.find(".shelf")?.scrollTo(0, 0);
  }

  #body(): TemplateResult {
    const found = this.#found;
    const chosen = this.#shelves.find(({ name }) => name === lastShelf) ?? this.#shelves[0];
    const shown = found ? undefined : chosen;
    const tab = (shelf: Shelf): TemplateResult =>
      button(shelf.title, () => this.#turnTo("", shelf.name), { pressed: shelf === shown });
    // On a touch screen, a field with the focus would hide the boards behind the keyboard.
    const hasKeys = !matchMedia("(pointer: coarse)").matches;
    return html`
      <div class="browser" @keydown=${moveFocus}>
        <div class="row">
          <div class="segments" role="group" aria-label=${say("page-boards")}>${this.#shelves.map(tab)}</div>
          <form role="search" @submit=${(event: Event) => this.#openFirstFound(event)}>
            <input type="search" ?autofocus=${hasKeys} autocomplete="off" spellcheck="false" enterkeyhint="go"
              aria-label=${say("boards-search")} placeholder=${say("boards-search")} .value=${live(this.#query)}
              @input=${(event: Event) => this.#turnTo(inputOf(event).value)}>
          </form>
        </div>
        <div class="shelf">${found ? this.#list(found) : shown?.render((cards) => this.#list(cards))}</div>
        ${problemAlert(this.#problem && say(this.#problem))}
        <div class="foot">
          <div><p aria-live="polite">${this.#status(found)}</p>${shown?.footer?.()}</div>
          ${button(say("close"), this.dialog.close)}
        </div>
      </div>`;
  }

  #status(found: Card[] | undefined): string {
    if (this.#loading?.load) return say("loading-named", { name: this.#loading.title });
    if (!found) return "";
    const [first] = found;
    return first
      ? say("boards-found", { count: found.length, name: first.title })
      : say("boards-not-found", { query: this.#query.trim() });
  }

  #list(cards: Card[]): TemplateResult {
    const picture = (address: string): TemplateResult =>
      html`<span class="picture">${address ? html`<img src=${address} alt="" loading="lazy">` : nothing}</span>`;
    const item = (card: Card): TemplateResult => html`<li>
      <button type="button" @click=${() => this.#open(card)}>
        ${card.picture === undefined ? nothing : picture(card.picture)}
        <b><bdi>${card.title}</bdi></b>
        <small>${card.note}</small>
      </button>
    </li>`;
    return html`<ul class="cards" ?hidden=${cards.length === 0}>${cards.map(item)}</ul>`;
  }
}

/**
 * Lets the arrow keys move from the search field through the cards. In the field, Left and Right
 * move the caret.
 */
function moveFocus(event: KeyboardEvent): void {
  const dialog = event.currentTarget as Element;
  const stops = [...dialog.querySelectorAll<HTMLElement>("[type=search], .cards button")];
  const at = stops.indexOf(event.target as HTMLElement);
  const sideways = at > 0 ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const steps: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1, ...sideways };
  const step = steps[event.key];
  if (!step || at < 0 || event.altKey || event.isComposing) return;
  event.preventDefault();
  stops[at + step]?.focus();
}
