// What the board browser needs of each kind of board that it offers.

import type { TemplateResult } from "lit";
import { fit, NO_FIT } from "./name-fit.js";

/** A board to choose. */
export interface Card {
  title: string;
  note: string;
  /** The picture's address. It is empty while the picture is on its way, and missing if there is none. */
  picture?: string;
  /** How well the board fits the query that found it. See `fit`. */
  fit?: number;
  /** Gets the board while the browser is still open. Throws a refusal if it can't be had. */
  load?(): Promise<unknown>;
  /** Called once the browser has closed. */
  take(): unknown;
}

export interface Shelf {
  /** It is part of an address, so it must stay. */
  readonly name: string;
  readonly title: string;
  /** All that is on the shelf. `list` lays cards out. */
  render(list: (cards: Card[]) => TemplateResult): unknown;
  /** What stays in view under the shelf. */
  footer?(): unknown;
  find(query: string): Card[];
  /** Resolves once `find` knows all that it will. */
  readonly ready?: Promise<unknown>;
}

/** The cards of the items whose names fit a query. */
export function matching<Item>(
  items: Item[],
  query: string,
  nameOf: (item: Item) => string,
  cardOf: (item: Item) => Card,
): Card[] {
  return items.flatMap((item) => {
    const found = fit(nameOf(item), query);
    return found === NO_FIT ? [] : { ...cardOf(item), fit: found };
  });
}
