// The script of embed.html, which shows a link's board or activity with no page around it.

import { namePropertyIn } from "../content/atlas.js";
import type { GridProof } from "../element/interface.js";
import { type Refusal, refusal } from "../engine/errors.js";
import { ENGLISH, findLanguage } from "../messages/language.js";
import { message } from "../messages/message.js";
import { ACTIVITY_BOARD_HEIGHT, activityElement } from "./activities/elements.js";
import { linkIn, unpackActivity } from "./activities/link.js";
import { atlasMap, loadMap, textOfMap } from "./atlas-files.js";
import { type Address, type Link, parseAddress, unpackLink } from "./link.js";
import { language, readyLanguage } from "./page-language.js";
import { loadPuzzles } from "./puzzles.js";
import { keepWorkInTab } from "./tab-work.js";

const options = new URLSearchParams(location.search);
const asked = findLanguage(options.get("lang"));
const { code } = asked ?? ENGLISH;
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
  return { value: await textOfMap(puzzle, linked), state: linked.state };
}

async function linkedBoard(): Promise<GridProof> {
  const address = parseAddress(location.hash);
  const { href } = location;
  const element = Object.assign(document.createElement("grid-proof"), {
    puzzle: address.puzzle,
    ...(await sourceOf(address)),
    controls: options.get("controls") ?? undefined,
    readonly: options.has("readonly"),
  });
  void keepWorkInTab(element, href);
  return element;
}

async function linkedActivity(link: Link): Promise<HTMLElement> {
  const activity = await unpackActivity(link);
  await readyLanguage(activity.lang);
  document.title = heading.textContent = activity.name || "gridproof";
  document.documentElement.lang = activity.lang;
  Object.assign(main.style, { maxWidth: "70em", margin: "auto" });
  // In a frame that is resized to fit, a height that followed the frame's would grow without end.
  if (window === top) main.style.setProperty("--gridproof-height", ACTIVITY_BOARD_HEIGHT);
  return activityElement(activity);
}

async function sentence({ reason }: Refusal): Promise<HTMLElement> {
  // A damaged link may have lost its language, which leaves the reader's own.
  const { code: lang, direction: dir, say } = await readyLanguage((asked ?? language).code);
  heading.textContent = say("link-heading");
  return Object.assign(document.createElement("p"), {
    role: "alert",
    lang,
    dir,
    textContent: say(reason),
  });
}

async function show(): Promise<void> {
  const { hash } = location;
  const link = linkIn(hash);
  const shown =
    (await loadPuzzles(main)) &&
    (await (link ? linkedActivity(link) : linkedBoard()).catch(sentence));
  // The address may have changed again while a map was loading.
  if (shown && hash === location.hash) main.replaceChildren(shown);
}

// Course systems resize an iframe when they get this message.
function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

// Styles are set by script, since a strict policy forbids inline ones. The heading is only for screen readers.
document.body.style.margin = "0";
// A frame can't see the colors of the page around it, and most pages are white.
if (window === top) document.documentElement.style.colorScheme = "light dark";
const unseen = { position: "absolute", margin: "0", clipPath: "inset(50%)" };
Object.assign(heading.style, unseen);
document.documentElement.lang = code;

new ResizeObserver(reportHeight).observe(document.documentElement);
void readyLanguage(code).then(({ say }) => {
  heading.textContent = say("link-heading");
  addEventListener("hashchange", show);
  return show();
});
