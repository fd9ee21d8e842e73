// Turns messages into the sentences of one language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import catalogs from "catalogs";
import type { Argument } from "../../build/wasm/glue.js";
import { type Message, message, type Value } from "./message.js";

/** Takes a message, or the id and the arguments of one. */
export type Say = (what: Message | string, args?: Record<string, Value>) => string;

/** `Intl.Locale` knows this only in newer browsers. */
const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

export class Language {
  /** The name of its catalog's file, such as `es`. */
  readonly code: string;
  /** For `Intl`. Digits are those of the board's rulers in every language. */
  readonly locale: string;
  #bundle: FluentBundle | undefined;
  #separator: string | undefined;

  constructor(code: string) {
    this.code = code;
    this.locale = `${code}-u-nu-latn`;
  }

  readonly say: Say = (what, values) => {
    const { id, args } = typeof what === "string" ? message(what, values) : what;
    const bundle = this.#catalog();
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalog ${this.code} lacks ${id}.`);
    const variables = args.map(([name, argument]) => [name, this.#variable(argument)]);
    return bundle.formatPattern(pattern, Object.fromEntries(variables));
  };

  get direction(): "ltr" | "rtl" {
    return RIGHT_TO_LEFT.test(this.code) ? "rtl" : "ltr";
  }

  /** With the time of day. */
  date(time: number): string {
    return new Date(time).toLocaleString(this.locale, { dateStyle: "medium", timeStyle: "short" });
  }

  /** What stands between the thousands of a number. */
  get digitSeparator(): string {
    this.#separator ??= /\P{N}/u.exec((1_000_000).toLocaleString(this.locale))?.[0] ?? " ";
    return this.#separator;
  }

  #catalog(): FluentBundle {
    if (!this.#bundle) {
      // The marks that isolate text of another direction would end up in files and copied text.
      this.#bundle = new FluentBundle(this.locale, { useIsolating: false });
      this.#bundle.addResource(new FluentResource(catalogs[this.code] ?? ""));
    }
    return this.#bundle;
  }

  #variable(argument: Argument): number | string {
    if ("number" in argument) return argument.number;
    if ("text" in argument) return argument.text;
    if ("message" in argument) return this.say(argument.message);
    const items = argument.list.map((item) => this.say({ id: "verbatim", args: [["text", item]] }));
    // British lists have no comma before "and", and neither do the command line's.
    return new Intl.ListFormat(this === ENGLISH ? "en-GB" : this.code).format(items);
  }
}

export const ENGLISH = new Language("en");

export const LANGUAGES = Object.keys(catalogs).map((code) =>
  code === ENGLISH.code ? ENGLISH : new Language(code),
);

/** The language for a tag such as `es-MX`, if there is a catalog for it or for a start of it. */
export function findLanguage(tag: string | null | undefined): Language | undefined {
  if (!tag) return undefined;
  const exact = LANGUAGES.find(({ code }) => code.toLowerCase() === tag.trim().toLowerCase());
  return exact ?? findLanguage(tag.split(/[-_]/).slice(0, -1).join("-"));
}
