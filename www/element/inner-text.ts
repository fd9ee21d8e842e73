// Recovers the board that an author typed inside the element from what the host's tools made of it.
//
// Markdown turns lines into paragraphs and headings, typographers turn dots into ellipses, and
// template compilers join lines. A change that left a trace is undone; any other is reported.

import { type Message, message } from "../messages/message.js";

const JOINED = message("inner-text-joined");
const CHANGED = message("inner-text-changed");
const FORMATTED = message("inner-text-formatted");

/** Markdown makes these elements from characters such as `*` and `-`, which are then lost. */
const LOSSY = "em, strong, del, s, sub, sup, hr, blockquote, li, h2, h3, h4, h5, h6, img";
/** The elements in which Markdown puts running text. Pandoc joins the lines inside them. */
const PARAGRAPHS = "p, li, dd";
const PANDOC_COLUMNS = 72;
const BLOCKS = /^(p|div|pre|tr|h1)$/;

export interface InnerText {
  text: string;
  /** Why the text can't be trusted. */
  problem?: Message;
  /** What to add if the text can't be read, since the host has changed it. */
  advice?: Message;
}

export function innerText(element: Element): InnerText {
  const spilled = spilledBlocks(element);
  const parts = [element, ...(spilled ?? [])];
  const found = parts.reduce(appendText, "");
  const joined = isJoined(found, element);
  const text = withoutTypography(joined ? found.replace(/\s+/g, " ") : found);
  // The line break after the opening tag would make each line number one too high.
  const inner = { text: text.replace(/^[ \t]*\r?\n/, "") };
  if (!spilled || parts.some((part) => part.querySelector(LOSSY)))
    return { ...inner, problem: FORMATTED };
  if (joined && !isPlainlyRows(text)) return { ...inner, problem: JOINED };
  return joined || text !== element.textContent ? { ...inner, advice: CHANGED } : inner;
}

function appendText(text: string, node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) {
    const content = node.textContent ?? "";
    // The white space between a table's cells, and the line break after a <br>, are not the author's.
    if (/^(TABLE|THEAD|TBODY|TR)$/.test(node.parentNode?.nodeName ?? "")) return text;
    return text + (node.previousSibling?.nodeName === "BR" ? content.replace(/^\n/, "") : content);
  }
  const name = node.nodeName.toLowerCase();
  const children = (start: string): string => [...node.childNodes].reduce(appendText, start);
  if (name === "br") return `${text}\n`;
  if (name === "td" || name === "th") {
    return children((node as Element).previousElementSibling ? `${text}\t` : text);
  }
  // MkDocs and others add a link sign such as ¶ to each heading.
  if (name === "a" && node.parentNode?.nodeName === "H1") return text;
  if (!BLOCKS.test(name)) return children(text);
  const endLine = (lines: string): string =>
    /(^|\n)$/.test(lines.slice(-1)) ? lines : `${lines}\n`;
  return endLine(children(endLine(text) + (name === "h1" ? "# " : "")));
}

/**
 * At a blank line or a `#`, Markdown ends the paragraph and the element with it. The rest of the board
 * then follows as blocks, the last of which ends in the white space from before the closing tag.
 * Returns those blocks, or nothing if the board has been cut and its end can't be found.
 */
function spilledBlocks(element: Element): Element[] | undefined {
  const paragraph = element.parentElement;
  const isCut = paragraph?.localName === "p" && !element.nextSibling;
  if (!isCut || /\S\s+$/.test(element.textContent ?? "")) return [];
  const blocks: Element[] = [];
  for (
    let next = paragraph.nextElementSibling;
    next?.matches("p, h1");
    next = next.nextElementSibling
  ) {
    const text = next.textContent ?? "";
    const isProse = next.localName === "p" && /\p{Ll}{2} \p{Ll}{2}/u.test(text);
    if (isProse || next.querySelector("grid-proof")) break;
    blocks.push(next);
    if (/^\S.*\s$/s.test(text)) return blocks;
  }
  return /^((size|given)\s*[:=]|match-case|keep-all|wrap\s*$)/i.test(blocks[0]?.textContent ?? "")
    ? undefined
    : [];
}

function withoutTypography(text: string): string {
  const plain = text
    .replaceAll("…", "...")
    .replace(/[“”]/g, '"')
    // An apostrophe inside a name is the author's own.
    .replace(/(^|[^\p{L}])[‘’]|[‘’](?!\p{L})/gu, "$1'");
  const hasNames = /[,;\t]|\p{Ll}{3}/u.test(plain);
  return hasNames ? plain : plain.replaceAll("–", "--").replaceAll("—", "---");
}

/** Whether a tool may have joined the text's lines with spaces, as Pandoc, Vue and React do. */
function isJoined(text: string, element: Element): boolean {
  if (!text.trim().includes(" ")) return false;
  const isInParagraph = paragraphOf(element) !== undefined;
  // After joining the lines, Pandoc may have wrapped the paragraph anew.
  if (/[\r\n]/.test(text))
    return isInParagraph && (/^ \S(?!.*\n[ \t])/s.test(text) || isWrapped(text, element));
  const isFromReact = Object.keys(element).some((key) => key.startsWith("__react"));
  return (
    isInParagraph || /^ .* $/.test(text) || isFromReact || element.closest("[data-v-app]") !== null
  );
}

/** The running text in which `element` stands, perhaps in bold or italics. */
function paragraphOf(element: Element): Element | undefined {
  const parent = element.parentElement ?? undefined;
  if (parent?.matches("em, strong")) return paragraphOf(parent);
  return parent?.matches(PARAGRAPHS) ? parent : undefined;
}

/** Whether each line of `text` ends just where Pandoc would have wrapped it. */
function isWrapped(text: string, element: Element): boolean {
  const source = (paragraphOf(element) as Element).outerHTML;
  const opening = element.outerHTML.slice(0, element.outerHTML.lastIndexOf(element.innerHTML));
  const before = source.slice(0, source.indexOf(element.outerHTML)).split("\n").at(-1);
  const lines = text.split("\n");
  const after = source.slice(source.indexOf(element.outerHTML) + element.outerHTML.length);
  const end = `</${element.localName}>${after.split(/\s/)[0]}`;
  // An attribute without a value is serialized with an empty one.
  const written = `${before}${opening.replaceAll('=""', "")}${text}${end}`
    .split("\n")
    .slice(-lines.length);
  return lines.slice(0, -1).every((line, at) => {
    const [width = 0, next = ""] = [written[at]?.length, written[at + 1]?.split(" ")[0]];
    const fits = width <= PANDOC_COLUMNS || !line.includes(" ");
    return line !== "" && fits && width + 1 + next.length > PANDOC_COLUMNS;
  });
}

/** Whether one line is an array, one rook, or words that are rows of characters and not names. */
function isPlainlyRows(text: string): boolean {
  if (/^\s*([[{]|\d+,? \d+\s*$)/.test(text)) return true;
  const words = text.trim().split(/ +/);
  const [width = 0, ...others] = words.map((word) => [...word].length);
  if (/[,;]|\p{Lu}\p{Ll}{2}/u.test(text) || others.some((length) => length !== width)) return false;
  const rowLike = words.filter((word) => /\.|(.)\1/u.test(word));
  // Many words that each repeat one letter, such as AAA, are more likely labels than rows.
  const areLabels = words.every((word) => /^([^.])\1*$/u.test(word));
  return words.length <= width || (!areLabels && width > 2 && 2 * rowLike.length >= words.length);
}
