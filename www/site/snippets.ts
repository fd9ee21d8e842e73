// The HTML that puts a board in another page. All of the user's text is escaped here.

import type { Shared } from "../../build/wasm/glue.js";
import { ENGLISH } from "../messages/language.js";
import { language } from "./page-language.js";

/** A board with its state, as it is handed to others. */
export interface SharedBoard extends Shared {
  puzzle: string;
  board: string;
}

export interface Embedding {
  readonly: boolean;
  /** Whether to show only the controls that the mode needs. */
  plain: boolean;
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/**
 * One attribute as HTML. It escapes all that Markdown or a template language could misread, and all
 * but ASCII, so that the host page's encoding doesn't matter.
 */
function attribute(name: string, value: string): string {
  const special = /[&<>"'`*$@|^~\\[\]{}]|[^ -~]/gu;
  const text = value.replace(special, (character) => `&#${character.codePointAt(0)};`);
  return value === "" ? ` ${name}` : ` ${name}="${text}"`;
}

/**
 * A text as a `data:` address. Blogs and course systems rewrite an element's text, but leave an
 * address alone.
 */
export function dataAddress(text: string): string {
  const encoded = encodeURIComponent(text).replaceAll("%2C", ",");
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  return `data:,${encoded.replace(/[!'()*_~]/g, percent)}`;
}

/** The element's attributes for the options, which the embed address takes as its query. */
function hostOptions({ readonly, plain }: Embedding, shared: Shared): Record<string, string> {
  const { goal, mode } = Object.fromEntries(shared.attributes);
  // A challenge is met in Edit, so there must be a way to get there.
  const controls = `${goal && mode ? "modes " : ""}tools history hints`;
  return {
    ...(language !== ENGLISH && { lang: language.code }),
    ...(plain && { controls }),
    ...(readonly && { readonly: "" }),
  };
}

export function attributesOf(shared: SharedBoard, embedding: Embedding): Record<string, string> {
  return {
    puzzle: shared.puzzle,
    ...hostOptions(embedding, shared),
    ...Object.fromEntries(shared.attributes),
    src: dataAddress(shared.board),
  };
}

export function elementHtml(shared: SharedBoard, embedding: Embedding): string {
  return tagHtml("grid-proof", attributesOf(shared, embedding));
}

export function tagHtml(tag: string, attributes: Record<string, string>, inner = ""): string {
  const opening = Object.entries(attributes).map(([name, value]) => attribute(name, value));
  return `<${tag}${opening.join("")}>${inner}</${tag}>`;
}

export function scriptHtml(site: URL): string {
  return `<script${attribute("src", new URL("gridproof.js", site).href)}></script>`;
}

/** The address of embed.html for a board, with the options as its query. */
export function embedAddress(site: URL, hash: string, shared: Shared, embedding: Embedding): URL {
  const address = new URL("embed.html", site);
  address.search = new URLSearchParams(hostOptions(embedding, shared)).toString();
  address.hash = hash;
  return address;
}

export function iframeHtml(address: URL, title: string): string {
  return `<iframe${attribute("src", address.href)}${attribute("title", title)} width="100%" height="700" allowfullscreen></iframe>`;
}

export interface Page {
  title: string;
  lang: string;
  /** The tallest that a board may be, in CSS. */
  height: string;
  /** The HTML of the element. */
  element: string;
  script: string;
}

export function pageHtml({ title, lang, height, element, script }: Page): string {
  return `<!doctype html>
<html${attribute("lang", lang)}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<style>body { max-width: 70em; margin: 1em auto; --gridproof-height: ${height} }</style>
<main>${element}</main>
<script>${script}</script>
</html>
`;
}
