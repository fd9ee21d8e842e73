// The address for iframes: one board from a link, no page around it, and nothing stored.

import type { GridProof } from "../element/interface.js";
import { type Refusal, refusal } from "../engine/errors.js";
import { ENGLISH, findLanguage } from "../messages/language.js";
import { message } from "../messages/message.js";
import { parseAddress, unpackLink } from "./link.js";
import { loadPuzzles } from "./puzzles.js";

const options = new URLSearchParams(location.search);
const { code, say } = findLanguage(options.get("lang")) ?? ENGLISH;
const main = document.querySelector("main") as HTMLElement;
const heading = document.querySelector("h1") as HTMLElement;

async function linkedBoard(): Promise<GridProof> {
  const { puzzle, link } = parseAddress(location.hash);
  if (!link) throw refusal(message("link-missing"));
  const { board: value, state } = await unpackLink(link);
  return Object.assign(document.createElement("grid-proof"), {
    puzzle,
    value,
    state,
    controls: options.get("controls") ?? undefined,
    readonly: options.has("readonly"),
  });
}

function sentence({ reason }: Refusal): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: say(reason) });
}

async function show(): Promise<void> {
  if (await loadPuzzles(main)) main.replaceChildren(await linkedBoard().catch(sentence));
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
