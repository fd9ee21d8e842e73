// The maps of the atlas, and what each takes from Natural Earth. Their titles are model-written.

import { inLanguages } from "./names.mjs";

/**
 * @typedef {object} AtlasMap
 * @property {string} id
 * @property {string} group
 * @property {Record<string, string>} names
 * @property {string} [country] The code of the country whose regions it shows.
 * @property {boolean} [dissolves] Whether the source has a level below the regions.
 * @property {import("./mend.mjs").Box} [box] Pieces that reach outside are left out.
 * @property {string[]} [adds] Countries that the source puts on another continent.
 * @property {string[]} [omits] By their names in the source.
 * @property {number} [points] About how many points to keep.
 * @property {number} [steps] How many steps of longitude and of latitude it is rounded to.
 * @property {number} [borders] How many it is known to have.
 */

/** @type {(id: string, group: string, titles: string, rest: Partial<AtlasMap>) => AtlasMap} */
const map = (id, group, titles, rest) => ({ id, group, names: inLanguages(titles), ...rest });

/** @type {(id: string, titles: string, rest: Partial<AtlasMap>) => AtlasMap} */
const continent = (id, titles, rest) => map(id, id, titles, { steps: 40_000, ...rest });

/** @type {AtlasMap[]} */
export const MAPS = [
  map("world", "world", "World|Mundo|Welt|Monde|世界|العالم", {
    omits: ["Antarctica"],
    points: 20_000,
    steps: 100_000,
  }),

  continent("africa", "Africa|África|Afrika|Afrique|非洲|أفريقيا", {
    box: [-26, -36, 60, 38],
    adds: ["Mauritius", "Seychelles"],
  }),
  map("egypt", "africa", "Egypt|Egipto|Ägypten|Égypte|埃及|مصر", { country: "EGY" }),
  map("nigeria", "africa", "Nigeria|Nigeria|Nigeria|Nigeria|尼日利亚|نيجيريا", { country: "NGA" }),
  map(
    "south-africa",
    "africa",
    "South Africa|Sudáfrica|Südafrika|Afrique du Sud|南非|جنوب أفريقيا",
    {
      country: "ZAF",
      box: [16, -36, 34, -22],
    },
  ),

  continent("asia", "Asia|Asia|Asien|Asie|亚洲|آسيا", {
    box: [25, -12, 181, 78],
    adds: ["Maldives", "Russia"],
    omits: ["Australian Indian Ocean Territories"],
    points: 7500,
  }),
  map("china", "asia", "China|China|China|Chine|中国|الصين", {
    country: "CHN",
    omits: ["Paracel Islands"],
  }),
  map("india", "asia", "India|India|Indien|Inde|印度|الهند", { country: "IND" }),
  map("japan", "asia", "Japan|Japón|Japan|Japon|日本|اليابان", {
    country: "JPN",
    box: [127, 26, 146, 46],
  }),
  map(
    "saudi-arabia",
    "asia",
    "Saudi Arabia|Arabia Saudita|Saudi-Arabien|Arabie saoudite|沙特阿拉伯|السعودية",
    { country: "SAU" },
  ),

  continent("europe", "Europe|Europa|Europa|Europe|欧洲|أوروبا", {
    box: [-25, 34, 67, 71.5],
    points: 7000,
  }),
  map("austria", "europe", "Austria|Austria|Österreich|Autriche|奥地利|النمسا", { country: "AUT" }),
  map("france", "europe", "France|Francia|Frankreich|France|法国|فرنسا", {
    country: "FRA",
    dissolves: true,
    box: [-6, 41, 10, 52],
  }),
  map("germany", "europe", "Germany|Alemania|Deutschland|Allemagne|德国|ألمانيا", {
    country: "DEU",
  }),
  map("italy", "europe", "Italy|Italia|Italien|Italie|意大利|إيطاليا", {
    country: "ITA",
    dissolves: true,
    box: [6, 36, 19, 48],
  }),
  map("poland", "europe", "Poland|Polonia|Polen|Pologne|波兰|بولندا", { country: "POL" }),
  map("spain", "europe", "Spain|España|Spanien|Espagne|西班牙|إسبانيا", {
    country: "ESP",
    dissolves: true,
    box: [-10, 35.95, 5, 44],
  }),
  map("switzerland", "europe", "Switzerland|Suiza|Schweiz|Suisse|瑞士|سويسرا", { country: "CHE" }),

  continent(
    "north-america",
    "North America|América del Norte|Nordamerika|Amérique du Nord|北美洲|أمريكا الشمالية",
    { box: [-169, 7, -10, 84], points: 7000 },
  ),
  map("canada", "north-america", "Canada|Canadá|Kanada|Canada|加拿大|كندا", {
    country: "CAN",
    points: 8000,
  }),
  map("mexico", "north-america", "Mexico|México|Mexiko|Mexique|墨西哥|المكسيك", { country: "MEX" }),
  map(
    "united-states",
    "north-america",
    "United States|Estados Unidos|Vereinigte Staaten|États-Unis|美国|الولايات المتحدة",
    {
      country: "USA",
      omits: ["Alaska", "Hawaii", "District of Columbia"],
      borders: 105,
    },
  ),

  continent(
    "south-america",
    "South America|América del Sur|Südamerika|Amérique du Sud|南美洲|أمريكا الجنوبية",
    { box: [-82, -57, -34, 13], adds: ["France"] },
  ),
  map("argentina", "south-america", "Argentina|Argentina|Argentinien|Argentine|阿根廷|الأرجنتين", {
    country: "ARG",
  }),
  map("brazil", "south-america", "Brazil|Brasil|Brasilien|Brésil|巴西|البرازيل", {
    country: "BRA",
  }),
  map("colombia", "south-america", "Colombia|Colombia|Kolumbien|Colombie|哥伦比亚|كولومبيا", {
    country: "COL",
  }),

  continent("oceania", "Oceania|Oceanía|Ozeanien|Océanie|大洋洲|أوقيانوسيا", {
    box: [110, -48, 181, 21],
    omits: ["Ashmore and Cartier Islands"],
  }),
  map("australia", "oceania", "Australia|Australia|Australien|Australie|澳大利亚|أستراليا", {
    country: "AUS",
    box: [112, -44, 154, -10],
  }),
  map(
    "new-zealand",
    "oceania",
    "New Zealand|Nueva Zelanda|Neuseeland|Nouvelle-Zélande|新西兰|نيوزيلندا",
    { country: "NZL", box: [166, -47.5, 179, -34.3] },
  ),
];
