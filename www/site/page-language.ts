// The language of the site's pages: the one chosen in their menu, or else the browser's.

import {
  ENGLISH,
  findLanguage,
  LANGUAGES,
  type Language,
  type Say,
  usableLanguage,
} from "../messages/language.js";
import { withStorage } from "../storage/web-store.js";
import { loadLanguage } from "./files.js";

const STORAGE_KEY = "gridproof/language";

export let language: Language =
  [withStorage("localStorage", (it) => it.getItem(STORAGE_KEY)), ...navigator.languages]
    .map(findLanguage)
    .find(Boolean) ?? ENGLISH;

export const say: Say = (what, args) => language.say(what, args);
export const sayPlainly: Say = (what, args) => language.sayPlainly(what, args);

/** Loads the catalog for a language tag, and returns that language, or English if it can't be had. */
export async function readyLanguage(tag: string | undefined): Promise<Language> {
  await loadLanguage(findLanguage(tag) ?? ENGLISH);
  return usableLanguage(tag);
}

/** Translates the page and fills its language menu. `onChange` follows each choice in that. */
export async function translatePage(
  onChange: (previous: Language) => void = () => {},
): Promise<void> {
  language = await readyLanguage(language.code);
  const menu = document.getElementById("language") as HTMLSelectElement;
  for (const other of LANGUAGES) {
    const option = new Option(other.name, other.code, false, other === language);
    menu.add(Object.assign(option, { lang: other.code }));
  }
  menu.hidden = false;
  menu.addEventListener("change", async () => {
    const chosen = findLanguage(menu.value) ?? ENGLISH;
    withStorage("localStorage", (it) => it.setItem(STORAGE_KEY, chosen.code));
    await loadLanguage(chosen);
    // The user may have chosen again while the catalog was loading.
    if (menu.value !== chosen.code) return;
    const previous = language;
    if (chosen.isLoaded) language = chosen;
    menu.value = language.code;
    menu.setCustomValidity(chosen.isLoaded ? "" : say("page-not-loaded"));
    // The choice has closed the drop-down, and a hidden field shows no message.
    if (!chosen.isLoaded) menu.closest("details")?.setAttribute("open", "");
    menu.reportValidity();
    translateMarkup();
    onChange(previous);
  });
  translateMarkup();
}

/**
 * `data-say` names the message for an element's text, with any arguments as JSON in `data-args`, and
 * `data-label` the one for its label. Each `<a>…</a>` in a message words the element's next link.
 */
function translateMarkup(): void {
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    const { say: id = "", args = "[]" } = element.dataset;
    const links = [...element.querySelectorAll("a")];
    const parts = say({ id, args: JSON.parse(args) }).split(/<\/?a>/);
    const worded = (text: string, index: number): Node | string =>
      index % 2 ? Object.assign(links.shift() as Node, { textContent: text }) : text;
    element.replaceChildren(...parts.map(worded));
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}
