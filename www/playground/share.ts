// The Share dialog: a link, two snippets and a one-file page for the board on the screen.

import pageScript from "bundle:../site/board-page.ts";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { download, saveBoard } from "../element/files.js";
import { button, checkbox } from "../element/view/view.js";
import type { Model } from "../engine/model.js";
import { createElement } from "../site/activities/elements.js";
import { asAtlasMap } from "../site/atlas-files.js";
import { PageDialog } from "../site/dialogs/page-dialog.js";
import {
  caveats,
  codeToEmbed,
  isAlone,
  linkField,
  withEmbedScript,
} from "../site/dialogs/share-fields.js";
import { packLink } from "../site/link.js";
import { language, say } from "../site/page-language.js";
import {
  attributesOf,
  type Embedding,
  elementHtml,
  embedAddress,
  iframeHtml,
  pageHtml,
  type SharedBoard,
  scriptHtml,
} from "../site/snippets.js";

const LONGEST_SNIPPET_BOARD = 200_000;
/** A board of more bytes than this can't fit a link, so its text isn't even made. */
const MOST_BYTES = 2_400_000;

/** One way to share the board: as a puzzle to solve, or as it is on the screen. */
interface Variant {
  isPuzzle: boolean;
  /** `shared` and `hash` are missing if the board is too large for a link. */
  shared: SharedBoard | undefined;
  hash: string | undefined;
}

export async function share(model: Model): Promise<void> {
  const { puzzle } = model;
  const { mode } = model.status;
  const { checks, prompt } = model.status.challenge;
  const board = model.status.board.bytes <= MOST_BYTES ? textOf(model) : undefined;
  const fromAtlas = board === undefined ? undefined : await asAtlasMap(model);
  const variantOf = async (isPuzzle: boolean): Promise<Variant> => {
    const shared = board === undefined ? undefined : sharedOf(model, board, isPuzzle);
    const linked = shared && fromAtlas ? { ...fromAtlas, state: shared.state } : shared;
    return { isPuzzle, shared, hash: linked && (await packLink(puzzle, linked)) };
  };
  const variants = await Promise.all(puzzleOrNot(model).map(variantOf));
  const title = say(model.info.about.title);
  const site = new URL(SITE_URL || location.href);
  const hasGoal = checks.length > 0;
  const locks = ({ isPuzzle }: Variant): boolean => isPuzzle || (mode !== "edit" && !hasGoal);
  let variant = variants[0] as Variant;
  const embedding: Embedding = { readonly: locks(variant), plain: false };
  const dialog = new PageDialog(say("share-title"), "wide");
  const { tell } = dialog;

  const writePage = (embedScript: string): void => {
    const shared = variant.shared ?? sharedOf(model, textOf(model), variant.isPuzzle);
    const [element, script] = [elementHtml(shared, embedding), embedScript + pageScript];
    const page = { title, lang: language.code, height: "80vh", element, script };
    download(`${puzzle}.html`, pageHtml(page), "text/html");
  };

  dialog.show(() => {
    const savePage = (): unknown => withEmbedScript(writePage, tell);
    const option = (label: string, name: keyof Embedding, disabled = false): TemplateResult => {
      const set = (on: boolean): void => {
        embedding[name] = on;
        tell();
      };
      return checkbox(label, embedding[name], set, disabled);
    };
    const choice = (other: Variant): TemplateResult => {
      const choose = (): void => {
        variant = other;
        embedding.readonly = locks(variant);
        tell();
      };
      return html`<label class="check"><input type="radio" name="form" .checked=${other === variant} @change=${choose}>${other.isPuzzle ? say("share-as-puzzle") : say("share-as-it-is")}</label>`;
    };
    const { shared, hash, isPuzzle } = variant;
    // Another origin may not fetch from the atlas, so even its largest map goes into the snippet.
    const inline =
      shared && (fromAtlas || shared.board.length <= LONGEST_SNIPPET_BOARD) ? shared : undefined;
    const element = inline && `${scriptHtml(site)}\n${elementHtml(inline, embedding)}`;
    const embedded = shared && hash && embedAddress(site, hash, shared, embedding);
    const iframe = embedded && iframeHtml(embedded, title);
    const hasOptions = embedding.readonly || embedding.plain;
    // The playground lets anyone do anything, so a link with options leads to the board alone.
    const link = hash && (hasOptions && !isAlone() ? embedded : new URL(hash, site));
    // A text file holds the board but not its task.
    const asFile =
      hasGoal || prompt || isPuzzle
        ? button(say("share-with-task"), savePage)
        : button(say("save-text"), () => saveBoard(model));
    return html`
      ${caveats(site)}
      ${variants.length > 1 ? html`<div class="row options" role="radiogroup" aria-labelledby="dialog-title">${variants.map(choice)}</div>` : nothing}
      ${link ? linkField(link.href, tell) : tooLarge(asFile)}
      <div class="row">${button(say("share-page"), savePage)}</div>
      <div class="row options">${option(say("share-readonly"), "readonly", hasGoal)}${option(say("share-plain"), "plain")}</div>
      ${hasGoal ? html`<p>${say("share-needs-editing")}</p>` : nothing}
      ${link && hasOptions ? html`<p>${isAlone() ? say("share-not-in-link") : say("share-link-is-bare")}</p>` : nothing}
      ${codeToEmbed(element, iframe, tell)}
      ${dialog.noteRow()}
      ${inline ? preview(inline, embedding) : nothing}`;
  });
}

/** For each variant on offer, whether it is a puzzle to solve. The first is the default. */
function puzzleOrNot(model: Model): boolean[] {
  const { mode, challenge, answer, attempt, edit } = model.status;
  const { grade } = model.ask((board) => board.attempt()) ?? {};
  // A challenge is played in Edit, and some boards have no Try it, so neither can become a puzzle.
  if (challenge.checks.length > 0 || (answer.settled && !grade)) return [false];
  const givesAway = mode === "try" && (attempt.revealed || grade === "best");
  return edit.giving?.any || givesAway ? [true, false] : [false, true];
}

function textOf(model: Model): string {
  return model.ask((board) => board.text()) ?? "";
}

function sharedOf(model: Model, board: string, isPuzzle: boolean): SharedBoard {
  const parts = model.ask((it) => (isPuzzle ? it.sharedAsPuzzle() : it.shared()));
  return { puzzle: model.puzzle, board, state: "{}", attributes: [], work: "{}", ...parts };
}

function tooLarge(download: TemplateResult): TemplateResult {
  return html`<div class="message">
    <p>${say("share-too-large")}</p>
    ${download}
  </div>`;
}

function preview(shared: SharedBoard, embedding: Embedding): TemplateResult {
  const create = (): Element => createElement("grid-proof", attributesOf(shared, embedding));
  return html`<section class="preview" aria-label=${say("share-preview")}>${guard([shared, ...Object.values(embedding)], create)}</section>`;
}
