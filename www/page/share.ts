// The Share dialog: a link, two snippets and a one-file page for the board on the screen.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { GridProof } from "../element.js";
import { download, saveBoard } from "../files.js";
import { COMMAND_KEY } from "../keys.js";
import type { Model } from "../model.js";
import type { Puzzle } from "../results.js";
import { button, checkbox } from "../view/host.js";
import type { Desk } from "./desk.js";
import { packLink, type Shared } from "./link.js";
import { type Modal, openModal } from "./modal.js";
import { PUZZLES } from "./puzzles.js";
import {
  attributesOf,
  type Embedding,
  elementHtml,
  embedAddress,
  iframeHtml,
  pageHtml,
  scriptHtml,
} from "./snippets.js";

const LONGEST_SAFE_LINK = 2_000;
const LONGEST_SNIPPET_BOARD = 200_000;
/** A board of more words than this can't fit a link, so its text isn't even made. */
const MOST_WORDS = 600_000;

const ONLY_HERE =
  "This copy of gridproof is on your own computer, so the link and the snippets work only here. The HTML page works anywhere.";
const NEEDS_SITE = "The snippets need the rest of the gridproof site beside this file.";
const NOT_IN_LINK = "Without the rest of the site, these options don't apply to the link.";
const LINK_IS_BARE =
  "With these options the link shows the board alone, and a reload starts it over.";
const NEEDS_EDITING = "A challenge is met by changing the board, so it can't be read-only.";

type Say = (note: string) => void;

export async function share({ puzzle, model }: Desk, parent: HTMLElement): Promise<void> {
  const shared = (model.backup?.snapshot.length ?? 0) <= MOST_WORDS ? sharedOf(model) : undefined;
  const hash = shared && (await packLink(puzzle, shared));
  const inline = shared && shared.board.length <= LONGEST_SNIPPET_BOARD ? shared : undefined;
  const { title } = PUZZLES[puzzle];
  const site = new URL(SITE_URL || location.href);
  const { mode, goal, prompt } = model.status;
  const embedding: Embedding = { readonly: mode !== "edit" && !goal, plain: false };
  let note = "";

  const savePage = (): void => {
    const element = elementHtml(puzzle, shared ?? sharedOf(model), embedding);
    download(`${puzzle}.html`, pageHtml(title, element, ownScript()), "text/html");
  };

  const body = (modal: Modal): TemplateResult => {
    const say: Say = (text) => {
      note = text;
      modal.refresh();
    };
    const option = (label: string, name: keyof Embedding, disabled = false): TemplateResult => {
      const set = (on: boolean): void => {
        embedding[name] = on;
        say("");
      };
      return checkbox(label, embedding[name], set, disabled);
    };
    const element = inline && `${scriptHtml(site)}\n${elementHtml(puzzle, inline, embedding)}`;
    const embedded = shared && hash && embedAddress(site, hash, shared, embedding);
    const iframe = embedded && iframeHtml(embedded, title);
    const hasOptions = embedding.readonly || embedding.plain;
    // The playground lets anyone do anything, so a link with options leads to the board alone.
    const link = hash && (hasOptions && !isAlone() ? embedded : new URL(hash, site));
    // A text file holds the board but not its task.
    const asFile =
      goal || prompt
        ? button("Download it with its task", savePage)
        : button("Save as text", () => saveBoard(model));
    return html`
      ${caveats(site)}
      ${link ? linkField(link.href, say) : tooLarge(asFile)}
      ${element ? copyField("element", "For a web page or a slide", element, say) : nothing}
      ${iframe ? copyField("iframe", "For a course system (iframe)", iframe, say) : nothing}
      <div class="row options">${option("Read-only board", "readonly", Boolean(goal))}${option("Fewer controls", "plain")}</div>
      ${goal ? html`<p>${NEEDS_EDITING}</p>` : nothing}
      ${link && hasOptions ? html`<p>${isAlone() ? NOT_IN_LINK : LINK_IS_BARE}</p>` : nothing}
      <div class="row end">
        <span aria-live="polite">${note}</span>
        ${button("Download this board as one HTML page", savePage)}
        ${button("Close", modal.close)}
      </div>
      ${inline ? preview(puzzle, inline, embedding) : nothing}`;
  };
  openModal(parent, "Share this board", body, true);
}

/** Settings at their defaults are left out, to keep links short. */
function sharedOf(model: Model): Shared {
  const [board = "", json = "{}"] =
    model.ask((playground) => [playground.text(), playground.state()]) ?? [];
  const isSet = ([name, value]: [string, unknown]): boolean =>
    Array.isArray(value)
      ? value.length > 0
      : Boolean(value) && !(name === "mode" && value === "edit");
  const state = JSON.parse(json);
  // Outside Try it, a teacher can't see that their own solution would go along.
  if (state.mode !== "try") state.marks = [];
  return { board, state: Object.fromEntries(Object.entries(state).filter(isSet)) };
}

/** Whether this is the one-file playground, which knows of no site. */
function isAlone(): boolean {
  return !SITE_URL && !document.querySelector("script[src]");
}

function caveats({ protocol, hostname }: URL): TemplateResult | typeof nothing {
  const isLocal = protocol === "file:" || /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const text = [isLocal && ONLY_HERE, isAlone() && NEEDS_SITE].filter(Boolean).join(" ");
  return text ? html`<p class="message">${text}</p>` : nothing;
}

function linkField(link: string, say: Say): TemplateResult {
  const warning = html`<p>This link is long, and some mail and chat programs may cut it off.</p>`;
  return html`${copyField("link", "Link", link, say)}${link.length > LONGEST_SAFE_LINK ? warning : nothing}`;
}

function tooLarge(download: TemplateResult): TemplateResult {
  return html`<div class="message">
    <p>This board is too large for a link. Send it as a file instead.</p>
    ${download}
  </div>`;
}

function copyField(id: string, label: string, text: string, say: Say): TemplateResult {
  const copy = async (): Promise<void> => {
    (document.getElementById(`share-${id}`) as HTMLTextAreaElement).select();
    try {
      await navigator.clipboard.writeText(text);
      say("Copied.");
    } catch {
      say(`The text is selected. Copy it with ${COMMAND_KEY} + C.`);
    }
  };
  return html`<div class="copy">
    <label for="share-${id}">${label}</label>
    <textarea id="share-${id}" readonly rows="3" .value=${text}></textarea>
    <button type="button" aria-label="Copy the ${id}" ?autofocus=${id === "link"} @click=${copy}>Copy</button>
  </div>`;
}

function preview(puzzle: Puzzle, shared: Shared, embedding: Embedding): TemplateResult {
  const create = (): GridProof => {
    const element = document.createElement("grid-proof");
    for (const [name, value] of Object.entries(attributesOf(puzzle, shared, embedding))) {
      element.setAttribute(name, value);
    }
    return element;
  };
  return html`<section class="preview" aria-label="Preview">${guard(Object.values(embedding), create)}</section>`;
}

/** The code of gridproof.js. See `selfCopying` in scripts/site.mjs. */
function ownScript(): string {
  return `(${Reflect.get(globalThis, Symbol.for("gridproof.script"))})();`;
}
