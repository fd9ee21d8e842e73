// The address for iframes: one board from a link, no page around it, and nothing stored.

import type { GridProof } from "../element.js";
import { parseAddress, unpackLink } from "./link.js";

const NO_BOARD = "This address holds no board. Copy the iframe's snippet from Share.";

async function linkedBoard(): Promise<GridProof> {
  const { puzzle, link } = parseAddress(location.hash);
  if (!link) throw new Error(NO_BOARD);
  const { board: value, state } = await unpackLink(link);
  const options = new URLSearchParams(location.search);
  return Object.assign(document.createElement("grid-proof"), {
    puzzle,
    value,
    state: JSON.stringify(state),
    controls: options.get("controls") ?? undefined,
    readonly: options.has("readonly"),
  });
}

function sentence({ message }: Error): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: message });
}

async function show(): Promise<void> {
  document.querySelector("main")?.replaceChildren(await linkedBoard().catch(sentence));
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
Object.assign((document.querySelector("h1") as HTMLElement).style, unseen);

new ResizeObserver(reportHeight).observe(document.documentElement);
addEventListener("hashchange", show);
void show();
