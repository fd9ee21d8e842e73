// The Atlas dialog: a search field over the maps, which are grouped by continent.

import { html, nothing, type TemplateResult } from "lit";
import { type AtlasMap, atlasOf, NATURAL_EARTH, nameIn, type Places } from "../../content/atlas.js";
import { closeRow, problemAlert } from "../../dialog/dialog.js";
import { button, inputOf } from "../../element/view/view.js";
import type { Refusal } from "../../engine/errors.js";
import { type Message, message } from "../../messages/message.js";
import { loadMap, loadPlaces } from "../atlas-files.js";
import { type Match, search } from "../atlas-search.js";
import { HAS_SITE } from "../files.js";
import { language, say } from "../page-language.js";
import { PageDialog } from "./page-dialog.js";

const nameOf = (map: AtlasMap): string => nameIn(map.names, language.code);

/** Called with the chosen map, once its file has loaded. */
type Take = (map: AtlasMap) => unknown;

export function showAtlas(puzzle: string, take: Take): void {
  if (HAS_SITE) return void new AtlasDialog(puzzle, take);
  const dialog = new PageDialog(say("atlas-title"));
  dialog.show(() => html`<p>${say("atlas-needs-site")}</p>${closeRow(say, dialog.close)}`);
}

class AtlasDialog {
  readonly #take: Take;
  readonly #maps: AtlasMap[];
  readonly #dialog = new PageDialog(say("atlas-title"), "wide");
  readonly #placesLoaded: Promise<void>;
  /** The countries on each map. Until they have loaded, only the maps' own names are searched. */
  #places: Places = {};
  #query = "";
  #loading: AtlasMap | undefined;
  #problem: Message | undefined;

  constructor(puzzle: string, take: Take) {
    this.#take = take;
    this.#maps = atlasOf(puzzle);
    this.#dialog.show(() => this.#body());
    this.#placesLoaded = this.#loadPlaces();
  }

  async #loadPlaces(): Promise<void> {
    this.#places = await loadPlaces().catch(() => ({}));
    this.#dialog.refresh();
  }

  /** The maps that match the query, or nothing while the field is empty. */
  get #matches(): Match[] | undefined {
    return this.#query ? search(this.#maps, this.#places, this.#query, language.code) : undefined;
  }

  async #open(map: AtlasMap): Promise<void> {
    [this.#loading, this.#problem] = [map, undefined];
    this.#dialog.refresh();
    const failure = await loadMap(map).then(
      () => undefined,
      (error: Refusal) => error.reason,
    );
    // The user may have chosen another map meanwhile, or closed the dialog.
    if (this.#loading !== map || this.#dialog.closed.aborted) return;
    this.#loading = undefined;
    if (failure) {
      this.#problem = message("link-refused", { reason: failure });
      this.#dialog.refresh();
    } else {
      this.#dialog.close();
      this.#take(map);
    }
  }

  async #openFirstMatch(event: Event): Promise<void> {
    event.preventDefault();
    await this.#placesLoaded;
    const [first] = this.#matches ?? [];
    if (first) await this.#open(first.map);
  }

  #setQuery(event: Event): void {
    [this.#query, this.#problem] = [inputOf(event).value.trim(), undefined];
    this.#dialog.refresh();
    this.#dialog.find(".atlas-maps")?.scrollTo(0, 0);
  }

  #body(): TemplateResult {
    const matches = this.#matches;
    return html`
      <div class="atlas" @keydown=${moveFocus}>
        <form role="search" @submit=${(event: Event) => this.#openFirstMatch(event)}>
          <input type="search" autofocus autocomplete="off" spellcheck="false" enterkeyhint="go"
            aria-label=${say("atlas-search")} placeholder=${say("atlas-search")}
            @input=${(event: Event) => this.#setQuery(event)}>
        </form>
        <p role="status">${this.#status(matches)}</p>
        ${problemAlert(this.#problem && say(this.#problem))}
        <div class="atlas-maps">${matches ? this.#list(matches) : this.#groups()}</div>
        <div class="atlas-footer">
          <details><summary>${say("atlas-credit")}</summary>
            <p>${say("atlas-disputed")} <a href=${NATURAL_EARTH} target="_blank">${new URL(NATURAL_EARTH).host}</a></p>
          </details>
          ${button(say("close"), this.#dialog.close)}
        </div>
      </div>`;
  }

  #status(matches: Match[] | undefined): string {
    if (this.#loading) return say("loading-named", { name: nameOf(this.#loading) });
    if (!matches) return say("atlas-count", { count: this.#maps.length });
    const [first] = matches;
    return first
      ? say("atlas-found", { count: matches.length, name: nameOf(first.map) })
      : say("atlas-none", { query: this.#query });
  }

  /** The world and each continent head a group, which goes on in alphabetical order. */
  #groups(): TemplateResult[] {
    const byName = (a: AtlasMap, b: AtlasMap): number =>
      nameOf(a).localeCompare(nameOf(b), language.code);
    return this.#maps.filter(isGroupHead).map((head) => {
      const members = this.#maps.filter((map) => map.group === head.id && map !== head);
      const list = this.#list([head, ...members.sort(byName)].map((map) => ({ map })));
      return html`<h3>${nameOf(head)}</h3>${list}`;
    });
  }

  #list(matches: Match[]): TemplateResult | typeof nothing {
    const item = ({ map, place }: Match): TemplateResult => html`<li>
      <button type="button" @click=${() => this.#open(map)}>
        <img src="atlas/${map.id}.svg" alt="" loading="lazy">
        <b>${nameOf(map)}</b>
        <small>${place ? say("atlas-includes", { place }) : sizeOf(map)}</small>
      </button>
    </li>`;
    return matches.length > 0 ? html`<ul>${matches.map(item)}</ul>` : nothing;
  }
}

function isGroupHead({ id, group }: AtlasMap): boolean {
  return id === group;
}

function sizeOf(map: AtlasMap): string {
  const count = map.countries;
  return isGroupHead(map) ? say("atlas-countries", { count }) : say("atlas-regions", { count });
}

/**
 * Lets the arrow keys move from the search field through the maps. In the field, Left and Right
 * move the caret.
 */
function moveFocus(event: KeyboardEvent): void {
  const dialog = event.currentTarget as Element;
  const stops = [...dialog.querySelectorAll<HTMLElement>("input, li button")];
  const at = stops.indexOf(event.target as HTMLElement);
  const sideways = at > 0 ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const steps: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1, ...sideways };
  const step = steps[event.key];
  if (!step || at < 0 || event.altKey || event.isComposing) return;
  event.preventDefault();
  stops[at + step]?.focus();
}
