// What the atlas holds. The maps themselves are loaded on demand, by www/site/atlas-files.ts.

import { type Message, message } from "../messages/message.js";
import index from "./atlas-index.json";

export interface AtlasMap {
  /** It is part of an address, so it must stay. */
  id: string;
  /** The id of the map of its continent. A continent and the world are their own groups. */
  group: string;
  /** By language code. Its countries have names in the same languages. */
  names: { en: string } & Record<string, string>;
  countries: number;
  /** The size of its file. */
  bytes: number;
}

/** For each map's id, its countries, each with its names by language code. */
export type Places = Record<string, AtlasMap["names"][]>;

export const NATURAL_EARTH = "https://www.naturalearthdata.com/";

/** Other names that people search for, in any language. */
export const ALIASES: Record<string, string[]> = {
  world: ["Earth", "Globe", "Tierra", "Mapamundi", "Planisferio"],
  europe: ["EU", "UE", "UK", "Great Britain", "England", "Holland", "Inglaterra", "Holanda"],
  "north-america": [
    "America",
    "Central America",
    "Caribbean",
    "Norteamérica",
    "Centroamérica",
    "Caribe",
  ],
  "south-america": ["America", "Latin America", "Sudamérica", "Suramérica", "Latinoamérica"],
  "united-states": ["USA", "America", "United States of America", "EE. UU.", "EEUU", "EUA"],
  "saudi-arabia": ["KSA", "Arabia Saudí"],
  "south-africa": ["RSA"],
  "new-zealand": ["NZ", "Aotearoa"],
  asia: ["Middle East", "Oriente Medio"],
  austria: ["Österreich"],
  china: ["PRC"],
  germany: ["Deutschland"],
  india: ["Bharat"],
  japan: ["Nippon"],
  mexico: ["Méjico"],
  poland: ["Polska"],
  switzerland: ["Schweiz", "Suisse", "Svizzera"],
};

/** What there is to see on some of the maps. */
export const ABOUT: Record<string, Message> = {
  world: message("atlas-world-about"),
  europe: message("atlas-europe-about"),
  "south-america": message("atlas-south-america-about"),
};

const ATLASES: Record<string, AtlasMap[]> = { map: index };

/** Most puzzles have none. */
export function atlasOf(puzzle: string): AtlasMap[] {
  return ATLASES[puzzle] ?? [];
}

export function nameIn(names: AtlasMap["names"], language: string): string {
  return names[language] ?? names.en;
}

/** The property that names the map's countries in a language, unless the usual one will do. */
export function namePropertyIn({ names }: AtlasMap, language: string): string | undefined {
  return language !== "en" && language in names ? `name_${language}` : undefined;
}
