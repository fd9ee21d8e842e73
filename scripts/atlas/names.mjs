// What the countries of the atlas are called. The names in this file are model-written; all others
// are Natural Earth's.

const LANGUAGES = ["en", "es", "de", "fr", "zh", "ar"];

/** @param {string} names One name for each language, with bars between them. */
export function inLanguages(names) {
  return Object.fromEntries(names.split("|").map((name, index) => [LANGUAGES[index], name]));
}

/**
 * Our own names, by map and by the name in the source. They are for regions that the source has only as
 * parts, and for names that it has wrong or twice.
 * A language that is left out or empty keeps the source's name.
 * @type {Record<string, Record<string, string>>}
 */
const WRITTEN = {
  france: {
    "Auvergne-Rhône-Alpes":
      "Auvergne-Rhône-Alpes|Auvernia-Ródano-Alpes|Auvergne-Rhône-Alpes|Auvergne-Rhône-Alpes|奥弗涅-罗讷-阿尔卑斯|أوفرن-رون ألب",
    "Bourgogne-Franche-Comté":
      "Bourgogne-Franche-Comté|Borgoña-Franco Condado|Burgund-Franche-Comté|Bourgogne-Franche-Comté|勃艮第-弗朗什-孔泰|بورغونيا-فرانش كونته",
    Bretagne: "Brittany|Bretaña|Bretagne|Bretagne|布列塔尼|بريتاني",
    "Centre-Val de Loire":
      "Centre-Val de Loire|Centro-Valle del Loira|Centre-Val de Loire|Centre-Val de Loire|中央-卢瓦尔河谷|سنتر-فال دو لوار",
    Corse: "Corsica|Córcega|Korsika|Corse|科西嘉|كورسيكا",
    "Grand Est": "Grand Est|Gran Este|Grand Est|Grand Est|大东部|غراند إست",
    "Hauts-de-France":
      "Hauts-de-France|Alta Francia|Hauts-de-France|Hauts-de-France|上法兰西|أو دو فرانس",
    "Île-de-France":
      "Île-de-France|Isla de Francia|Île-de-France|Île-de-France|法兰西岛|إيل دو فرانس",
    Normandie: "Normandy|Normandía|Normandie|Normandie|诺曼底|نورماندي",
    "Nouvelle-Aquitaine":
      "Nouvelle-Aquitaine|Nueva Aquitania|Neu-Aquitanien|Nouvelle-Aquitaine|新阿基坦|آكيتانيا الجديدة",
    Occitanie: "Occitania|Occitania|Okzitanien|Occitanie|奥克西塔尼|أوكسيتانيا",
    "Pays de la Loire":
      "Pays de la Loire|Países del Loira|Pays de la Loire|Pays de la Loire|卢瓦尔河地区|بايي دو لا لوار",
    "Provence-Alpes-Côte-d'Azur":
      "Provence-Alpes-Côte d’Azur|Provenza-Alpes-Costa Azul|Provence-Alpes-Côte d’Azur|Provence-Alpes-Côte d’Azur|普罗旺斯-阿尔卑斯-蓝色海岸|بروفنس ألب كوت دازور",
  },
  spain: {
    Andalucía: "Andalusia|Andalucía|Andalusien|Andalousie|安达卢西亚|أندلوسيا",
    Aragón: "Aragon|Aragón|Aragonien|Aragon|阿拉贡|أراغون",
    Asturias: "Asturias|Asturias|Asturien|Asturies|阿斯图里亚斯|أستورياس",
    Cantabria: "Cantabria|Cantabria|Kantabrien|Cantabrie|坎塔布里亚|كانتابريا",
    "Castilla y León":
      "Castile and León|Castilla y León|Kastilien und León|Castille-et-León|卡斯蒂利亚-莱昂|قشتالة وليون",
    "Castilla-La Mancha":
      "Castilla-La Mancha|Castilla-La Mancha|Kastilien-La Mancha|Castille-La Manche|卡斯蒂利亚-拉曼恰|قشتالة لا مانتشا",
    Cataluña: "Catalonia|Cataluña|Katalonien|Catalogne|加泰罗尼亚|كتالونيا",
    Extremadura: "Extremadura|Extremadura|Extremadura|Estrémadure|埃斯特雷马杜拉|إكستريمادورا",
    "Foral de Navarra": "Navarre|Navarra|Navarra|Navarre|纳瓦拉|نافارا",
    Galicia: "Galicia|Galicia|Galicien|Galice|加利西亚|غاليسيا",
    "Islas Baleares":
      "Balearic Islands|Islas Baleares|Balearen|Îles Baléares|巴利阿里群岛|جزر البليار",
    "La Rioja": "La Rioja|La Rioja|La Rioja|La Rioja|拉里奥哈|لا ريوخا",
    Madrid: "Madrid|Madrid|Madrid|Madrid|马德里|مدريد",
    Murcia: "Murcia|Murcia|Murcia|Murcie|穆尔西亚|مرسية",
    "País Vasco": "Basque Country|País Vasco|Baskenland|Pays basque|巴斯克|إقليم الباسك",
    Valenciana:
      "Valencian Community|Comunidad Valenciana|Valencianische Gemeinschaft|Communauté valencienne|瓦伦西亚|بلنسية",
  },
  italy: {
    Abruzzo: "Abruzzo|Abruzos|Abruzzen|Abruzzes|阿布鲁佐|أبروتسو",
    Apulia: "Apulia|Apulia|Apulien|Pouilles|普利亚|بوليا",
    Basilicata: "Basilicata|Basilicata|Basilikata|Basilicate|巴西利卡塔|بازيليكاتا",
    Calabria: "Calabria|Calabria|Kalabrien|Calabre|卡拉布里亚|كالابريا",
    Campania: "Campania|Campania|Kampanien|Campanie|坎帕尼亚|كامبانيا",
    "Emilia-Romagna":
      "Emilia-Romagna|Emilia-Romaña|Emilia-Romagna|Émilie-Romagne|艾米利亚-罗马涅|إميليا رومانيا",
    "Friuli-Venezia Giulia":
      "Friuli-Venezia Giulia|Friuli-Venecia Julia|Friaul-Julisch Venetien|Frioul-Vénétie Julienne|弗留利-威尼斯朱利亚|فريولي فينيتسيا جوليا",
    Lazio: "Lazio|Lacio|Latium|Latium|拉齐奥|لاتسيو",
    Liguria: "Liguria|Liguria|Ligurien|Ligurie|利古里亚|ليغوريا",
    Lombardia: "Lombardy|Lombardía|Lombardei|Lombardie|伦巴第|لومبارديا",
    Marche: "Marche|Marcas|Marken|Marches|马尔凯|ماركي",
    Molise: "Molise|Molise|Molise|Molise|莫利塞|موليزي",
    Piemonte: "Piedmont|Piamonte|Piemont|Piémont|皮埃蒙特|بييمونتي",
    Sardegna: "Sardinia|Cerdeña|Sardinien|Sardaigne|撒丁|سردينيا",
    Sicily: "Sicily|Sicilia|Sizilien|Sicile|西西里|صقلية",
    Toscana: "Tuscany|Toscana|Toskana|Toscane|托斯卡纳|توسكانا",
    "Trentino-Alto Adige":
      "Trentino-South Tyrol|Trentino-Alto Adigio|Trentino-Südtirol|Trentin-Haut-Adige|特伦蒂诺-上阿迪杰|ترينتينو ألتو أديجي",
    Umbria: "Umbria|Umbría|Umbrien|Ombrie|翁布里亚|أومبريا",
    "Valle d'Aosta": "Aosta Valley|Valle de Aosta|Aostatal|Vallée d’Aoste|瓦莱达奥斯塔|وادي أوستا",
    Veneto: "Veneto|Véneto|Venetien|Vénétie|威尼托|فينيتو",
  },
  argentina: {
    "Ciudad de Buenos Aires":
      "Buenos Aires City|Ciudad de Buenos Aires|Stadt Buenos Aires|Ville de Buenos Aires|布宜诺斯艾利斯市|مدينة بوينس آيرس",
  },
  brazil: {
    "Distrito Federal": "Federal District|Distrito Federal|Bundesdistrikt|District fédéral",
  },
  colombia: {
    "San Andrés y Providencia": "San Andrés and Providencia|San Andrés y Providencia",
  },
  egypt: { "Ash Sharqiyah": "Sharqia" },
  germany: { Bremen: "Bremen|Bremen|Bremen|Brême" },
  mexico: {
    México: "|Estado de México",
    "Distrito Federal": "Mexico City|Ciudad de México|Mexiko-Stadt|Mexico|墨西哥城|مدينة مكسيكو",
  },
  poland: {
    "Kuyavian-Pomeranian": "Kuyavia-Pomerania",
    "Lower Silesian": "Lower Silesia",
    Masovian: "Masovia",
    Pomeranian: "Pomerania",
    Silesian: "Silesia",
    Subcarpathian: "Subcarpathia",
    "Warmian-Masurian": "Warmia-Masuria",
    "West Pomeranian": "West Pomerania",
  },
  "south-africa": {
    "Eastern Cape": "|Cabo Oriental",
    "Free State": "Free State",
    "Northern Cape": "|Cabo del Norte",
    "Western Cape": "|Cabo Occidental",
  },
  "saudi-arabia": {
    "Ash Sharqiyah": "Eastern Province",
    "`Asir": "Asir",
    "Al Jawf": "Al-Jawf",
    "Al Madinah": "Medina",
    Makkah: "Mecca|||La Mecque",
    "Al Hudud ash Shamaliyah": "|Frontera del Norte",
  },
  "south-america": {
    France: "French Guiana|Guayana Francesa|Französisch-Guayana|Guyane|法属圭亚那|غويانا الفرنسية",
  },
  everywhere: {
    "People's Republic of China": "China|China|China|Chine|中国|الصين",
    "Turkish Republic of Northern Cyprus":
      "Northern Cyprus|Chipre del Norte|Nordzypern|Chypre du Nord|北塞浦路斯|قبرص الشمالية",
    Taiwan: "Taiwan|Taiwán|Taiwan|Taïwan|台湾|تايوان",
    "Sint Maarten": "|Sint Maarten||Sint Maarten",
    "Czech Republic": "Czechia",
    "United States of America": "United States",
  },
};

/** Words such as "State" or "Prefecture". They are dropped, since the source adds them to only some names. */
const RANK = / (Prefecture|State|Voivodeship)$|^(Estado de|Voivodato de|del|los) /;

/**
 * The properties of a country in the map `id`.
 * @param {string} id
 * @param {string} key Its name in the source.
 * @param {Record<string, string>} record The source's fields, if it has a record of its own.
 */
export function namesOf(id, key, record) {
  const written = inLanguages(WRITTEN[id]?.[key] ?? WRITTEN.everywhere?.[key] ?? "");
  return Object.fromEntries(
    LANGUAGES.map((code) => {
      const name = written[code] || record[`name_${code}`]?.replace(RANK, "");
      if (!name) throw new Error(`${id}: ${key} has no name in ${code}`);
      return [code === "en" ? "name" : `name_${code}`, name];
    }),
  );
}
