// Turns messages into the sentences of one language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { catalogOf, NAMES } from "catalogs";
import type { Argument } from "../../build/wasm/glue.js";
import { type Message, message, type Value } from "./message.js";

/** Takes a message, or the id and the arguments of one. */
export type Say = (what: Message | string, args?: Record<string, Value>) => string;

/** The languages that run right to left. `Intl.Locale` tells a direction only in newer browsers. */
const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

/** For a sentence of each direction, the inserted texts that could reorder it or be reordered by it. */
const NEEDS_ISOLATING = {
  ltr: /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u,
  rtl: /^(?!\d*$|[\p{sc=Arabic} ]*$)/u,
};

export class Language {
  /** The name of the language's catalog, such as `es`. */
  readonly code: string;
  /** The locale for `Intl`. It asks for Latin digits in every language, to match the board's rulers. */
  readonly locale: string;
  #bundle: FluentBundle | undefined;
  #numbers: Intl.NumberFormat | undefined;
  /** The sentences of messages without arguments, which every render asks for again. */
  readonly #fixed = new Map<string, string>();

  constructor(code: string) {
    this.code = code;
    this.locale = `${code}-u-nu-latn`;
  }

  /** Words a message for the screen. Invisible bidi isolates let each name in it keep its own direction. */
  readonly say: Say = (what, values) =>
    this.#format(typeof what === "string" ? message(what, values) : what, true);

  /** Words a message without bidi isolates, for what is stored or handed to a program. */
  readonly sayPlainly: Say = (what, values) =>
    this.#format(typeof what === "string" ? message(what, values) : what, false);

  /** What the language calls itself. */
  get name(): string {
    return NAMES[this.code] ?? this.code;
  }

  /** False on a page of the site that has not loaded this language's catalog. */
  get isLoaded(): boolean {
    return catalogOf(this.code) !== undefined;
  }

  get direction(): "ltr" | "rtl" {
    return RIGHT_TO_LEFT.test(this.code) ? "rtl" : "ltr";
  }

  /** The date and the time of day, given milliseconds since 1970. */
  date(time: number): string {
    return new Date(time).toLocaleString(this.locale, { dateStyle: "medium", timeStyle: "short" });
  }

  /** A whole number with its thousands grouped. */
  number(value: bigint): string {
    this.#numbers ??= new Intl.NumberFormat(this.locale);
    return this.#numbers.format(value);
  }

  /** What stands between the thousands of a number. */
  get digitSeparator(): string {
    return /\P{N}/u.exec(this.number(BigInt(1e6)))?.[0] ?? " ";
  }

  #format({ id, args }: Message, isolates: boolean): string {
    const known = args.length === 0 && this.#fixed.get(id);
    if (known) return known;
    const bundle = this.#catalog();
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalog ${this.code} lacks ${id}.`);
    const variables: Record<string, number | string> = {};
    for (const [name, argument] of args) {
      const value = this.#variable(argument, isolates);
      const isForeign = "text" in argument && NEEDS_ISOLATING[this.direction].test(argument.text);
      variables[name] = value;
      variables[`${name}-shown`] = isolates && isForeign ? `\u2068${value}\u2069` : value;
    }
    const sentence = bundle.formatPattern(pattern, variables);
    if (args.length === 0) this.#fixed.set(id, sentence);
    return sentence;
  }

  #catalog(): FluentBundle {
    if (!this.#bundle) {
      // Fluent's own isolating would put marks around every number and phrase, in every language.
      this.#bundle = new FluentBundle(this.locale, { useIsolating: false });
      // A text with isolates around it would match no variant, so `$name` selects and `$name-shown` prints.
      const source = (catalogOf(this.code) ?? "").replace(/\{ (\$\w+) \}/g, "{ $1-shown }");
      this.#bundle.addResource(new FluentResource(source));
      // The first use of `Intl` takes a frame or two, which can pass while the module is loading.
      setTimeout(() => [new Intl.PluralRules(this.locale), this.digitSeparator]);
    }
    return this.#bundle;
  }

  #variable(argument: Argument, isolates: boolean): number | string {
    if ("number" in argument) return argument.number;
    if ("text" in argument) return argument.text;
    if ("message" in argument) return this.#format(argument.message, isolates);
    const items = argument.list.map((item) =>
      this.#format({ id: "verbatim", args: [["text", item]] }, isolates),
    );
    // English lists are British, with no comma before "and", to match those of the command line.
    return new Intl.ListFormat(this === ENGLISH ? "en-GB" : this.code).format(items);
  }
}

export const ENGLISH = new Language("en");

export const LANGUAGES = Object.keys(NAMES).map((code) =>
  code === ENGLISH.code ? ENGLISH : new Language(code),
);

/** The language for a tag if its catalog has been loaded, or else English. */
export function usableLanguage(tag: string | null | undefined): Language {
  const language = findLanguage(tag);
  return language?.isLoaded ? language : ENGLISH;
}

/** The language for a tag such as `es-MX`, if there is a catalog for the tag or for a prefix such as `es`. */
export function findLanguage(tag: string | null | undefined): Language | undefined {
  if (!tag) return undefined;
  const exact = LANGUAGES.find(({ code }) => code.toLowerCase() === tag.trim().toLowerCase());
  return exact ?? findLanguage(tag.split(/[-_]/).slice(0, -1).join("-"));
}
