// The playground: an element per puzzle, chosen by the address.

import { html, nothing, render, type TemplateResult } from "lit";
import type { PuzzleInfo } from "../../build/wasm/glue.js";
import { examplesOf } from "../content/examples/index.js";
import { closeWhenDone } from "../dialog/drop-down.js";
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
import { closePageDialog } from "../site/dialogs/page-dialog.js";
import { isBackupFile } from "../site/library/backup-file.js";
import { myBoards } from "../site/library/board-store.js";
import { type Address, hashInText, parseAddress } from "../site/link.js";
import { language, say, translatePage } from "../site/page-language.js";
import { loadPuzzles, PUZZLES } from "../site/puzzles.js";
import { browseBoards, isShelf } from "./browse.js";
import { openAtlasMap, translateAtlasMap } from "./open-atlas-map.js";
import { share } from "./share.js";
import { withStandIn } from "./stand-in.js";
import { openExample, openLink, openTab, type Tab } from "./tab.js";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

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
    myBoards.failing ? html`<p class="message problem">${say("boards-not-stored")}</p>` : nothing,
    part("storage"),
  );
  // Once a link's board is in storage, a reload should bring back the work, not the link.
  const shown = current?.autosave.shown;
  if (current && shown && location.hash === followed && myBoards.isSaved(shown)) {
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
  if (isShelf(hash.slice(1))) {
    history.replaceState(null, "", `#${tab.puzzle}`);
    browse(tab, hash.slice(1));
  }
  const opening = openAddress(tab, address).then((opened) => {
    if (opened) followed = hash;
  }, notifyRefused);
  // The user can turn elsewhere while a large example is being made, or a map is being loaded.
  if (address.link) await opening;
}

/** Returns whether the address named a board, and that opened. */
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
  return current;
}

async function setUpTab(puzzle: string): Promise<Tab> {
  const tab = await openTab(puzzle, part("board"), notify);
  tab.view.opener.divert = async (file) => {
    if (!(await isBackupFile(file))) return takeElsewhere(tab, file);
    void browse(tab, "mine").restore(file);
    return true;
  };
  tab.view.suggest = () => keptWhole(tab) ?? otherPuzzles(tab);
  return tab;
}

/** Opens a text in another puzzle's tab if it is plainly meant for that puzzle, and returns whether it was. */
async function takeElsewhere({ view }: Tab, source: string | Blob): Promise<boolean> {
  const puzzle = await view.opener.otherPuzzleFor(source);
  if (puzzle) (await turnTo(puzzle)).view.bring(source);
  return puzzle !== undefined;
}

/** Goes to a puzzle as its link would, and returns its tab once that is on the screen. */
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

/** Offers a file to the other puzzles on the same kind of board, since the file doesn't say which it is for. */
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

function browse(tab: Tab, shelf?: string): ReturnType<typeof browseBoards> {
  return browseBoards({ tab, turnTo, onRefused: notifyRefused }, shelf);
}

/** Makes the header's buttons work. Export and Share are there twice: in the row, and in a phone's menu. */
function enableCommands(): void {
  const commands: Record<string, (tab: Tab) => unknown> = {
    "#boards": (tab) => browse(tab),
    ".export": ({ view }) => view.show("export"),
    ".share": ({ view }) => share(view.model),
  };
  for (const [selector, act] of Object.entries(commands)) {
    for (const command of document.querySelectorAll<HTMLButtonElement>(`.commands ${selector}`)) {
      command.disabled = false;
      command.addEventListener("click", () => current && act(current));
    }
  }
}

function route(hash: string): void {
  closePageDialog();
  routing = routing.then(() => follow(hash));
}

/** Whether a dialog is open. An event's target can't tell, since the focus may be outside the dialog. */
function isBehindDialog({ view }: Tab): boolean {
  return view.hasDialog || document.querySelector("dialog[open]") !== null;
}

/** Takes a drop or a paste before the element does, since the element knows nothing of links. */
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

/** Redraws the page's own parts. The elements follow the page's `lang` by themselves. */
function showInNewLanguage(previous: Language): void {
  notify(notice);
  showStorage();
  if (!current) return;
  showTabs(current.puzzle);
  // Only the prompts of gridproof's own challenges are translated.
  for (const opening of tabs.values()) {
    void opening.then(({ puzzle, view: { model, opener } }) => {
      for (const { prompt } of examplesOf(puzzle)) {
        if (prompt && previous.say(prompt) === model.status.challenge.prompt)
          model.send({ prompt: say(prompt) });
      }
      return translateAtlasMap(opener);
    });
  }
}

function start(): void {
  myBoards.listen(showStorage);
  myBoards.onCopied = ({ name }) => notify(message("boards-copied", { name }));
  myBoards.onPutBack = (name) => notify(message("boards-came-back", { name }));
  addEventListener("hashchange", () => route(location.hash));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"] as const) window.addEventListener(type, receive, true);
  addEventListener("keydown", (event) => {
    if (!current || isTyping(event) || isBehindDialog(current)) return;
    if (shortcut(event, current.view)) event.preventDefault();
  });
  route(location.hash);
  void routing.then(enableCommands).then(() => myBoards.eraseOldUnlisted());
}

closeWhenDone(part("menu") as HTMLDetailsElement);
void translatePage(showInNewLanguage).then(() =>
  withStandIn(async () => {
    if (isTooOld()) notify(message("too-old"));
    else if (await loadPuzzles(part("board"))) start();
    await routing;
  }),
);
