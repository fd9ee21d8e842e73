// Finds maps of the atlas by their names, or by the name of a place on them.

import { ALIASES, type AtlasMap, nameIn, type Places } from "../content/atlas.js";

export interface Match {
  map: AtlasMap;
  /** The country or region that matched, if the map's own name didn't. */
  place?: string;
}

/** How well a name fits a query, from best to worst. */
const [WHOLE, START, LATER_WORD, NONE] = [0, 1, 2, 3];

/** Returns the matching maps, the best first. Names are compared in `language` and in English. */
export function search(maps: AtlasMap[], places: Places, query: string, language: string): Match[] {
  const wanted = plain(query);
  const fitOf = (names: AtlasMap["names"], aliases: string[] = []): number =>
    Math.min(...[nameIn(names, language), names.en, ...aliases].map((it) => fit(it, wanted)));
  const candidates = maps.flatMap((map) => {
    const all = [
      { map, place: undefined, fit: fitOf(map.names, ALIASES[map.id]) },
      ...(places[map.id] ?? []).map((names) => ({
        map,
        place: nameIn(names, language),
        fit: fitOf(names),
      })),
    ];
    return all.filter(({ fit }) => fit !== NONE).sort(byRank)[0] ?? [];
  });
  return candidates.sort(byRank);
}

/** A place is easier to find on a map with fewer countries, so Kenya leads to Africa first. */
function byRank(a: Match & { fit: number }, b: Match & { fit: number }): number {
  const crowd = ({ map, place }: Match): number => (place ? map.countries : 0);
  return a.fit - b.fit || crowd(a) - crowd(b);
}

function fit(name: string, wanted: string): number {
  const words = plain(name);
  if (words === wanted) return WHOLE;
  if (words.startsWith(wanted)) return START;
  return words.includes(` ${wanted}`) ? LATER_WORD : NONE;
}

/** A name in lower case, without accents or the dots of "U.S.A.", and with one space between words. */
function plain(text: string): string {
  const unmarked = text.normalize("NFD").replace(/[\p{M}.]/gu, "");
  return unmarked
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
