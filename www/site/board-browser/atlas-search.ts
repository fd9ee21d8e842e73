// Finds maps of the atlas by their names, or by the name of a place on them.

import { ALIASES, type AtlasMap, nameIn, type Places } from "../../content/atlas.js";
import { fit, NO_FIT } from "./name-fit.js";

/** Countries that have taken another name than the atlas has for them, or are still known by an old one. */
const PLACE_ALIASES: Record<string, string[]> = {
  Turkey: ["Türkiye"],
  "Ivory Coast": ["Côte d'Ivoire"],
  "Cape Verde": ["Cabo Verde"],
  "East Timor": ["Timor-Leste"],
  Czechia: ["Czech Republic"],
  Eswatini: ["Swaziland"],
  Myanmar: ["Burma"],
};

export interface Match {
  map: AtlasMap;
  /** See `fit`. */
  fit: number;
  /** The country or region that matched, if the map's own name didn't. */
  place?: string;
}

/** Returns the matching maps, the best first. Names are compared in `language` and in English. */
export function search(maps: AtlasMap[], places: Places, query: string, language: string): Match[] {
  const fitOf = (names: AtlasMap["names"], aliases: string[] = []): number =>
    Math.min(...[nameIn(names, language), names.en, ...aliases].map((it) => fit(it, query)));
  const candidates = maps.flatMap((map) => {
    const all = [
      { map, place: undefined, fit: fitOf(map.names, ALIASES[map.id]) },
      ...(places[map.id] ?? []).map((names) => ({
        map,
        place: nameIn(names, language),
        fit: fitOf(names, PLACE_ALIASES[names.en]),
      })),
    ];
    return all.filter(({ fit }) => fit !== NO_FIT).sort(byRank)[0] ?? [];
  });
  return candidates.sort(byRank);
}

/** A place is easier to find on a map with fewer countries, so Kenya leads to Africa first. */
function byRank(a: Match, b: Match): number {
  const crowd = ({ map, place }: Match): number => (place ? map.countries : 0);
  return a.fit - b.fit || crowd(a) - crowd(b);
}
