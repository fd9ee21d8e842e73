// The Share dialog: a link, two snippets and a one-file page for the board on the screen.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { download, saveBoard } from "../element/files.js";
import type { GridProof } from "../element/interface.js";
import { button, checkbox } from "../element/view/view.js";
import type { Model } from "../engine/model.js";
import type { Message } from "../messages/message.js";
import { asAtlasMap } from "../site/atlas-files.js";
import { packLink } from "../site/link.js";
import { language, say } from "../site/page-language.js";
import { type Modal, openModal } from "./modal.js";
import { caveats, codeToEmbed, isAlone, linkField, ownScript, type Tell } from "./share-parts.js";
import {
  attributesOf,
  type Embedding,
  elementHtml,
  embedAddress,
  iframeHtml,
  pageHtml,
  type SharedBoard,
  scriptHtml,
} from "./snippets.js";

const LONGEST_SNIPPET_BOARD = 200_000;
/** A board of more bytes than this can't fit a link, so its text isn't even made. */
const MOST_BYTES = 2_400_000;

export async function share(model: Model, parent: HTMLElement): Promise<void> {
  const { puzzle } = model;
  const shared = model.status.bytes <= MOST_BYTES ? sharedOf(model) : undefined;
  const fromAtlas = shared && (await asAtlasMap(model));
  const hash =
    shared && (await packLink(puzzle, fromAtlas ? { ...fromAtlas, state: shared.state } : shared));
  // Another origin may not fetch from the atlas, so even its largest map goes into the snippet.
  const inline =
    shared && (fromAtlas || shared.board.length <= LONGEST_SNIPPET_BOARD) ? shared : undefined;
  const title = say(model.info.about.title);
  const site = new URL(SITE_URL || location.href);
  const { mode, checks, prompt } = model.status;
  const hasGoal = checks.length > 0;
  const embedding: Embedding = { readonly: mode !== "edit" && !hasGoal, plain: false };
  let note: Message | undefined;

  const savePage = (): void => {
    const element = elementHtml(shared ?? sharedOf(model), embedding);
    const page = { title, lang: language.code, height: "80vh", element, script: ownScript() };
    download(`${puzzle}.html`, pageHtml(page), "text/html");
  };

  const body = (modal: Modal): TemplateResult => {
    const tell: Tell = (text) => {
      note = text;
      modal.refresh();
    };
    const option = (label: string, name: keyof Embedding, disabled = false): TemplateResult => {
      const set = (on: boolean): void => {
        embedding[name] = on;
        tell();
      };
      return checkbox(label, embedding[name], set, disabled);
    };
    const element = inline && `${scriptHtml(site)}\n${elementHtml(inline, embedding)}`;
    const embedded = shared && hash && embedAddress(site, hash, shared, embedding);
    const iframe = embedded && iframeHtml(embedded, title);
    const hasOptions = embedding.readonly || embedding.plain;
    // The playground lets anyone do anything, so a link with options leads to the board alone.
    const link = hash && (hasOptions && !isAlone() ? embedded : new URL(hash, site));
    // A text file holds the board but not its task.
    const asFile =
      hasGoal || prompt
        ? button(say("share-with-task"), savePage)
        : button(say("save-text"), () => saveBoard(model));
    return html`
      ${caveats(site)}
      ${link ? linkField(link.href, tell) : tooLarge(asFile)}
      <div class="row">${button(say("share-page"), savePage)}</div>
      <div class="row options">${option(say("share-readonly"), "readonly", hasGoal)}${option(say("share-plain"), "plain")}</div>
      ${hasGoal ? html`<p>${say("share-needs-editing")}</p>` : nothing}
      ${link && hasOptions ? html`<p>${isAlone() ? say("share-not-in-link") : say("share-link-is-bare")}</p>` : nothing}
      ${codeToEmbed(element, iframe, tell)}
      <div class="row end">
        <span aria-live="polite">${note && say(note)}</span>
        ${button(say("close"), modal.close)}
      </div>
      ${inline ? preview(inline, embedding) : nothing}`;
  };
  openModal(parent, say("share-title"), body, true);
}

function sharedOf(model: Model): SharedBoard {
  const parts = model.ask((playground) => ({ board: playground.text(), ...playground.shared() }));
  return { puzzle: model.puzzle, board: "", state: "{}", attributes: [], work: "{}", ...parts };
}

function tooLarge(download: TemplateResult): TemplateResult {
  return html`<div class="message">
    <p>${say("share-too-large")}</p>
    ${download}
  </div>`;
}

function preview(shared: SharedBoard, embedding: Embedding): TemplateResult {
  const create = (): GridProof => {
    const element = document.createElement("grid-proof");
    for (const [name, value] of Object.entries(attributesOf(shared, embedding))) {
      element.setAttribute(name, value);
    }
    return element;
  };
  return html`<section class="preview" aria-label=${say("share-preview")}>${guard(Object.values(embedding), create)}</section>`;
}
