// The playground: an element per puzzle, chosen by the address.

import { html, nothing, render, type TemplateResult } from "lit";
import type { PuzzleInfo } from "../../build/wasm/glue.js";
import { atlasOf } from "../content/atlas.js";
import { examplesOf } from "../content/examples/index.js";
import { isTyping, takeTransfer } from "../element/files.js";
import { isTooOld } from "../element/support.js";
import { shortcut } from "../element/view/keys.js";
import type { Suggestion } from "../element/view/suggestions.js";
import { button } from "../element/view/view.js";
import type { Refusal } from "../engine/errors.js";
import type { Language } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import { isForActivities } from "../site/activities/link.js";
import { atlasMap } from "../site/atlas-files.js";
import { type Address, hashInText, parseAddress } from "../site/link.js";
import { language, say, translatePage } from "../site/page-language.js";
import { loadPuzzles, PUZZLES } from "../site/puzzles.js";
import { showAtlas } from "./atlas/dialog.js";
import { openAtlasMap, stateForNext, translateAtlasMap } from "./atlas/open.js";
import { isArchive } from "./boards/archive.js";
import type { SavedBoard } from "./boards/database.js";
import { BoardsDialog } from "./boards/dialog.js";
import { Library } from "./boards/library.js";
import { editChallenge } from "./challenge-dialog.js";
import { examplesMenu } from "./examples-menu.js";
import { share } from "./share.js";
import { withStandIn } from "./stand-in.js";
import { openExample, openLink, openTab, type Tab } from "./tab.js";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const library = new Library();
const tabs = new Map<string, Promise<Tab>>();
let current: Tab | undefined;
/** The address of the link or the example that was last opened. */
let followed: string | undefined;
let notice: Message | undefined;
let routing: Promise<unknown> = Promise.resolve();

function notify(text?: Message): void {
  notice = text;
  render(
    text
      ? html`<div class="message problem"><p>${say(text)}</p>${button(say("dismiss"), dismissNotice)}</div>`
      : nothing,
    part("notice"),
  );
}

function dismissNotice(): void {
  notify();
  current?.view.surface.canvas.focus({ preventScroll: true });
}

function notifyRefused(error: unknown): void {
  notify(message("link-refused", { reason: (error as Refusal).reason }));
}

function showStorage(): void {
  render(
    library.failing ? html`<p class="message problem">${say("boards-not-stored")}</p>` : nothing,
    part("storage"),
  );
  // Once a link's board is in storage, a reload should bring back the work, not the link.
  const id = current?.autosave.id;
  if (current && id && location.hash === followed && library.isStored(id)) {
    followed = undefined;
    history.replaceState(null, "", `#${current.puzzle}`);
  }
}

async function follow(hash: string): Promise<void> {
  let address: Address = {};
  notify();
  try {
    address = parseAddress(hash);
  } catch (error) {
    notify((error as Refusal).reason);
  }
  const [first = ""] = PUZZLES.keys();
  const tab = await select(address.puzzle ?? (hash && current ? current.puzzle : first));
  const opening = openAddress(tab, address).then((opened) => {
    if (opened) followed = hash;
  }, notifyRefused);
  // The user can turn elsewhere while a large example is being made, or a map is being loaded.
  if (address.link) await opening;
}

/** Tells whether the address named a board, and that opened. */
async function openAddress({ puzzle, view: { opener } }: Tab, address: Address): Promise<boolean> {
  if (address.link) return openLink(opener, address.link);
  if (address.atlas !== undefined) return openAtlasMap(opener, atlasMap(puzzle, address.atlas));
  if (address.example === undefined) return false;
  const example = examplesOf(puzzle).find(({ id }) => id === address.example);
  if (!example) notify(message("link-no-example", { name: address.example }));
  return example !== undefined && openExample(opener, example);
}

function showTabs(chosen: string): void {
  const link = ({ about: { name, title } }: PuzzleInfo): TemplateResult => {
    if (name === chosen) document.title = `${say(title)} · gridproof`;
    return html`<a href="#${name}" aria-current=${name === chosen ? "page" : nothing}>${say(title)}</a>`;
  };
  render([...PUZZLES.values()].map(link), part("puzzles"));
}

async function select(puzzle: string): Promise<Tab> {
  showTabs(puzzle);
  const opening = tabs.get(puzzle) ?? setUpTab(puzzle);
  tabs.set(puzzle, opening);
  current = await opening;
  if (!current.element.isConnected) part("board").replaceChildren(current.element);
  render(intro(current), part("intro"));
  noteTask();
  return current;
}

async function setUpTab(puzzle: string): Promise<Tab> {
  const tab = await openTab(puzzle, part("board"), library, notify);
  const { model, opener } = tab.view;
  model.listen((signal) => signal === "update" && noteTask());
  opener.divert = async (file) => {
    if (!(await isArchive(file))) return takeElsewhere(tab, file);
    void showBoards().restore(file);
    return true;
  };
  tab.view.suggest = () => keptWhole(tab) ?? otherPuzzles(tab);
  return tab;
}

/** Opens what is plainly meant for another puzzle in that one, and tells whether it was. */
async function takeElsewhere({ view }: Tab, source: string | Blob): Promise<boolean> {
  const puzzle = await view.opener.otherPuzzleFor(source);
  if (puzzle) (await turnTo(puzzle)).view.bring(source);
  return puzzle !== undefined;
}

/** On a phone, a challenge or a mode's own task takes the room of the puzzle's question. */
function noteTask(): void {
  const { checks, prompt, mode, toolbox, actions } = current?.view.model.status ?? {};
  document.body.classList.toggle("has-task", Boolean(checks?.length || prompt));
  document.body.classList.toggle("has-tools", Boolean(toolbox ?? actions));
  document.body.classList.toggle("is-working", mode === "steps" || mode === "try");
}

/** Goes to a puzzle as its link would, and gives its tab once that is on the screen. */
function turnTo(puzzle: string): Promise<Tab> {
  if (puzzle !== current?.puzzle) history.pushState(null, "", `#${puzzle}`);
  const selected = routing.then(() => select(puzzle));
  routing = selected;
  return selected;
}

function keptWhole({ autosave }: Tab): Suggestion | undefined {
  const name = autosave.wholeBoardName;
  return name ? { text: say("boards-kept-whole", { name }), actions: [] } : undefined;
}

/** A file doesn't say which of the puzzles on its kind of board it is meant for. */
function otherPuzzles({ view: { model, opener } }: Tab): Suggestion | undefined {
  const { source, name } = opener.unedited ?? {};
  const others = [...PUZZLES.values()].filter(
    ({ about, board }) => board.kind === model.info.board.kind && about.name !== model.puzzle,
  );
  if (others.length === 0 || !source || model.status.mode !== "edit") return undefined;
  const title = say(model.info.about.title).toLocaleLowerCase(language.code);
  return {
    text: say("page-answer-for", { title }),
    actions: others.map(({ about }) => [
      say("page-open-in", { title: about.title }),
      async () => (await turnTo(about.name)).view.opener.open(source, { name }),
    ]),
  };
}

function showBoards(): BoardsDialog {
  const open = async (board: SavedBoard): Promise<boolean> => {
    const { autosave } = await turnTo(board.puzzle);
    return autosave.id === board.id || autosave.open(board);
  };
  const shownId = (): string | undefined => current?.autosave.id;
  return new BoardsDialog({ library, open, shownId }, part("dialog"));
}

function intro(tab: Tab): TemplateResult {
  const { opener } = tab.view;
  return html`
    <p class="question">${say(tab.view.model.info.about.question)}</p>
    <div class="row">
      ${examplesMenu(tab, notifyRefused)}
      ${atlasOf(tab.puzzle).length > 0 ? button(say("atlas-button"), () => showAtlas(tab.puzzle, part("dialog"), (map) => openAtlasMap(opener, map, stateForNext(opener)))) : nothing}
      ${button(say("boards-title"), () => showBoards())}
      ${button(say("editor-button"), () => editChallenge(tab.view.model, part("dialog")))}
      ${button(say("share-button"), () => share(tab.view.model, part("dialog")))}
    </div>`;
}

function route(hash: string): void {
  part("dialog").querySelector("dialog")?.close();
  routing = routing.then(() => follow(hash));
}

/** A click on a dialog's words can leave the focus outside it, so an event's target doesn't tell. */
function isBehindDialog({ view }: Tab): boolean {
  return view.hasDialog || document.querySelector("dialog[open]") !== null;
}

/** It comes before the element's own listeners, which know nothing of links. */
function receive(event: DragEvent | ClipboardEvent): void {
  const source = takeTransfer(event);
  const tab = current;
  if (!source || !tab || isBehindDialog(tab)) return;
  if (typeof source === "string" && isForActivities(source)) {
    notify(message("page-for-activities"));
    return;
  }
  tab.view.receive(source, async () => {
    const hash = typeof source === "string" && hashInText(source);
    if (hash) {
      history.pushState(null, "", hash);
      route(hash);
    } else if (!(await takeElsewhere(tab, source))) tab.view.bring(source);
  });
}

/** The elements follow the page's `lang` by themselves. */
function showInNewLanguage(previous: Language): void {
  notify(notice);
  showStorage();
  if (!current) return;
  showTabs(current.puzzle);
  render(intro(current), part("intro"));
  // A prompt is its author's own text, unless it came with one of our challenges.
  for (const opening of tabs.values()) {
    void opening.then(({ puzzle, view: { model, opener } }) => {
      for (const { prompt } of examplesOf(puzzle)) {
        if (prompt && previous.say(prompt) === model.status.prompt)
          model.send({ prompt: say(prompt) });
      }
      return translateAtlasMap(opener);
    });
  }
}

function start(): void {
  library.listen(showStorage);
  library.onCopied = (name) => notify(message("boards-copied", { name }));
  library.onPutBack = (name) => notify(message("boards-came-back", { name }));
  addEventListener("hashchange", () => route(location.hash));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"] as const) window.addEventListener(type, receive, true);
  addEventListener("keydown", (event) => {
    if (!current || isTyping(event) || isBehindDialog(current)) return;
    if (shortcut(event, current.view)) event.preventDefault();
  });
  route(location.hash);
  void routing.then(() => library.tidy());
}

void translatePage(showInNewLanguage).then(() =>
  withStandIn(async () => {
    if (isTooOld()) notify(message("too-old"));
    else if (await loadPuzzles(part("board"))) start();
    await routing;
  }),
);
