// The shelf Atlas: real maps, grouped by continent.

import { html, type TemplateResult } from "lit";
import {
  ABOUT,
  type AtlasMap,
  atlasOf,
  NATURAL_EARTH,
  nameIn,
  type Places,
} from "../../content/atlas.js";
import { loadMap, loadPlaces } from "../atlas-files.js";
import type { PageDialog } from "../dialogs/page-dialog.js";
import { HAS_SITE } from "../files.js";
import { language, say } from "../page-language.js";
import { PUZZLES } from "../puzzles.js";
import { search } from "./atlas-search.js";
import type { Card, Shelf } from "./shelf.js";

type Take = (puzzle: string, map: AtlasMap) => unknown;

const nameOf = (map: AtlasMap): string => nameIn(map.names, language.code);

export class AtlasShelf implements Shelf {
  readonly name = "atlas";
  readonly title = say("atlas-title");
  readonly ready: Promise<void>;
  readonly #take: Take;
  readonly #puzzle = [...PUZZLES.keys()].find((puzzle) => atlasOf(puzzle).length > 0) ?? "";
  readonly #maps = HAS_SITE ? atlasOf(this.#puzzle) : [];
  /** The countries on each map. Until they have loaded, only the maps' own names are searched. */
  #places: Places = {};

  constructor(dialog: PageDialog, take: Take) {
    this.#take = take;
    this.ready = this.#loadPlaces().then(dialog.refresh);
  }

  /** The world and each continent head a group, which goes on in alphabetical order. */
  render(list: (cards: Card[]) => TemplateResult): unknown {
    if (!HAS_SITE) return html`<p>${say("atlas-needs-site")}</p>`;
    const byName = (a: AtlasMap, b: AtlasMap): number =>
      nameOf(a).localeCompare(nameOf(b), language.code);
    return this.#maps.filter(isGroupHead).map((head) => {
      const members = this.#maps.filter((map) => map.group === head.id && map !== head);
      const cards = [head, ...members.sort(byName)].map((map) => {
        const about = ABOUT[map.id];
        return this.#card(map, about ? say(about) : sizeOf(map));
      });
      return html`<h3>${nameOf(head)}</h3>${list(cards)}`;
    });
  }

  footer(): TemplateResult {
    return html`<details class="credits"><summary>${say("atlas-credit")}</summary>
      <p>${say("atlas-disputed")} <a href=${NATURAL_EARTH} target="_blank">${new URL(NATURAL_EARTH).host}</a></p>
    </details>`;
  }

  find(query: string): Card[] {
    return search(this.#maps, this.#places, query, language.code).map(({ map, place, fit }) => ({
      ...this.#card(map, place ? say("atlas-includes", { place }) : sizeOf(map)),
      fit,
    }));
  }

  async #loadPlaces(): Promise<void> {
    this.#places = await loadPlaces().catch(() => ({}));
  }

  #card(map: AtlasMap, note: string): Card {
    return {
      title: nameOf(map),
      note,
      picture: `atlas/${map.id}.svg`,
      load: () => loadMap(map),
      take: () => this.#take(this.#puzzle, map),
    };
  }
}

function isGroupHead({ id, group }: AtlasMap): boolean {
  return id === group;
}

function sizeOf(map: AtlasMap): string {
  const count = map.countries;
  return isGroupHead(map) ? say("atlas-countries", { count }) : say("atlas-regions", { count });
}
