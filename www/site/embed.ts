// The address for iframes: one board from a link, no page around it, and nothing stored.

import { namePropertyIn } from "../content/atlas.js";
import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import { type Refusal, refusal } from "../engine/errors.js";
import { ENGLISH, findLanguage } from "../messages/language.js";
import { message } from "../messages/message.js";
import { atlasMap, loadMap } from "./atlas-files.js";
import { type Address, parseAddress, unpackLink } from "./link.js";
import { loadPuzzles } from "./puzzles.js";

const options = new URLSearchParams(location.search);
const { code, say } = findLanguage(options.get("lang")) ?? ENGLISH;
const main = document.querySelector("main") as HTMLElement;
const heading = document.querySelector("h1") as HTMLElement;

/** The element's properties that give it the board of an address. */
async function sourceOf({ puzzle = "", atlas, link }: Address): Promise<Partial<GridProof>> {
  if (atlas !== undefined) {
    const map = atlasMap(puzzle, atlas);
    return { value: await loadMap(map), nameProperty: namePropertyIn(map, code) };
  }
  if (!link) throw refusal(message("link-missing"));
  const linked = await unpackLink(link);
  if ("board" in linked) return { value: linked.board, state: linked.state };
  const text = await loadMap(atlasMap(puzzle, linked.atlas));
  return { value: await withChanges(puzzle, text, linked.changes), state: linked.state };
}

/** An element takes only text, so the changes are made on a board that is never shown. */
async function withChanges(puzzle: string, text: string, changes: number[]): Promise<string> {
  if (changes.length === 0) return text;
  const opener = document.createElement("grid-proof")[INTERNALS].createOpener(puzzle);
  const isOpen = await opener.open(text, { options: { changes } });
  const changed = isOpen && opener.model.ask((playground) => playground.text());
  opener.model.park();
  if (!changed) throw refusal(message("link-damaged"));
  return changed;
}

async function linkedBoard(): Promise<GridProof> {
  const address = parseAddress(location.hash);
  return Object.assign(document.createElement("grid-proof"), {
    puzzle: address.puzzle,
    ...(await sourceOf(address)),
    controls: options.get("controls") ?? undefined,
    readonly: options.has("readonly"),
  });
}

function sentence({ reason }: Refusal): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: say(reason) });
}

async function show(): Promise<void> {
  const { hash } = location;
  const shown = (await loadPuzzles(main)) && (await linkedBoard().catch(sentence));
  // The address may have changed again while a map was loading.
  if (shown && hash === location.hash) main.replaceChildren(shown);
}

// Course systems resize an iframe when they get this message.
function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

// Set from here, since a strict policy forbids inline styles. The heading is for screen readers.
document.body.style.margin = "0";
// A frame can't see the colors of the page around it, and most pages are white.
if (window === top) document.documentElement.style.colorScheme = "light dark";
const unseen = { position: "absolute", margin: "0", clipPath: "inset(50%)" };
Object.assign(heading.style, unseen);
heading.textContent = say("link-heading");
document.documentElement.lang = code;

new ResizeObserver(reportHeight).observe(document.documentElement);
addEventListener("hashchange", show);
void show();
