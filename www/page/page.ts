// The playground: an element per puzzle, chosen by the address.

import { html, nothing, render, type TemplateResult } from "lit";
import { isTyping, takeTransfer } from "../files.js";
import { INTERNALS } from "../internals.js";
import { shortcut } from "../keys.js";
import type { Puzzle } from "../results.js";
import { isTooOld, TOO_OLD } from "../support.js";
import { button } from "../view/host.js";
import type { Suggestion } from "../view/suggestions.js";
import { isArchive } from "./boards/archive.js";
import type { SavedBoard } from "./boards/database.js";
import { BoardsDialog, NOT_STORED } from "./boards/dialog.js";
import { Library } from "./boards/library.js";
import { editChallenge } from "./challenge.js";
import { type Desk, openDesk, openExample } from "./desk.js";
import { EXAMPLES } from "./examples.js";
import { examplesMenu } from "./examples-menu.js";
import { type Address, hashInText, parseAddress, unpackLink } from "./link.js";
import { PUZZLES } from "./puzzles.js";
import { share } from "./share.js";

const FIRST_PUZZLE = "friendly";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const library = new Library();
const desks = new Map<Puzzle, Promise<Desk>>();
let current: Desk | undefined;
/** The address of the link or the example that was last opened. */
let followed: string | undefined;
let routing: Promise<unknown> = Promise.resolve();

function notify(message: string): void {
  const notice = html`<div class="message problem"><p>${message}</p>${button("Dismiss", () => notify(""))}</div>`;
  render(message ? notice : nothing, part("notice"));
}

function showStorage(): void {
  render(
    library.failing ? html`<p class="message problem">${NOT_STORED}</p>` : nothing,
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
  notify("");
  try {
    address = parseAddress(hash);
  } catch (error) {
    notify((error as Error).message);
  }
  const desk = await select(address.puzzle ?? (hash && current ? current.puzzle : FIRST_PUZZLE));
  try {
    if (address.link) {
      const { board, state } = await unpackLink(address.link);
      const opening = { name: "Shared board", state: JSON.stringify(state), options: {} };
      if (await desk.model.open(board, opening)) followed = hash;
    } else if (address.example !== undefined) {
      const example = EXAMPLES.find(
        ({ id, puzzle }) => id === address.example && puzzle === desk.puzzle,
      );
      if (!example) return notify(`There is no example named “${address.example}”.`);
      // Not awaited, so that the user can turn elsewhere while a large one is being made.
      void openExample(desk.model, example).then((opened) => {
        if (opened) followed = hash;
      });
    }
  } catch (error) {
    notify(`${(error as Error).message} Your own board is unchanged.`);
  }
}

async function select(puzzle: Puzzle): Promise<Desk> {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".puzzles a")) {
    link.ariaCurrent = link.hash === `#${puzzle}` ? "page" : null;
  }
  document.title = `${PUZZLES[puzzle].title} · gridproof`;
  const opening = desks.get(puzzle) ?? setUpDesk(puzzle);
  desks.set(puzzle, opening);
  current = await opening;
  if (!current.element.isConnected) part("board").replaceChildren(current.element);
  render(intro(current), part("intro"));
  noteTask();
  return current;
}

async function setUpDesk(puzzle: Puzzle): Promise<Desk> {
  const desk = await openDesk(puzzle, part("board"), library, notify);
  const { model, element } = desk;
  model.listen((signal) => signal === "update" && noteTask());
  model.divert = async (file) => {
    const isTaken = await isArchive(file);
    if (isTaken) void showBoards(desk).restore(file);
    return isTaken;
  };
  const { shell } = element[INTERNALS];
  if (shell) shell.suggest = () => otherPuzzle(desk);
  return desk;
}

/** On a phone, a challenge or a mode's own task takes the room of the puzzle's question. */
function noteTask(): void {
  const { goal, prompt, mode } = current?.model.status ?? {};
  document.body.classList.toggle("has-task", Boolean(goal || prompt));
  document.body.classList.toggle("is-working", mode === "steps" || mode === "try");
}

/** Goes to a puzzle as its link would, and gives its desk once that is on the screen. */
function turnTo(puzzle: Puzzle): Promise<Desk> {
  if (puzzle !== current?.puzzle) history.pushState(null, "", `#${puzzle}`);
  const selected = routing.then(() => select(puzzle));
  routing = selected;
  return selected;
}

/** A file doesn't say which of two puzzles it is meant for. */
function otherPuzzle({ puzzle, model }: Desk): Suggestion | undefined {
  const { twin, title } = PUZZLES[puzzle];
  const { uneditedSource: source, origin } = model;
  if (!twin || !source || model.status.mode !== "edit") return undefined;
  const open = async (): Promise<unknown> =>
    (await turnTo(twin)).model.open(source, { name: origin?.name });
  return {
    text: `This is the answer for ${title.toLowerCase()}.`,
    actions: [[`Open this board in ${PUZZLES[twin].title}`, open]],
  };
}

function showBoards({ element }: Desk): BoardsDialog {
  const open = async (board: SavedBoard): Promise<boolean> => {
    const { autosave } = await turnTo(board.puzzle);
    return autosave.id === board.id || autosave.open(board);
  };
  const { createModel } = element[INTERNALS];
  const shownId = (): string | undefined => current?.autosave.id;
  return new BoardsDialog({ library, createModel, open, shownId }, part("dialog"));
}

function intro(desk: Desk): TemplateResult {
  return html`
    <p class="question">${PUZZLES[desk.puzzle].question}</p>
    <div class="row">
      ${examplesMenu(desk)}
      ${button("My boards", () => showBoards(desk))}
      ${button("Challenge…", () => editChallenge(desk.model, part("dialog")))}
      ${button("Share…", () => share(desk, part("dialog")))}
    </div>`;
}

function route(hash: string): void {
  part("dialog").querySelector("dialog")?.close();
  routing = routing.then(() => follow(hash));
}

/** It comes before the element's own listeners, which know nothing of links. */
function receive(event: DragEvent | ClipboardEvent): void {
  const source = takeTransfer(event);
  const hash = typeof source === "string" && hashInText(source);
  if (hash) {
    history.pushState(null, "", hash);
    route(hash);
  } else if (source) current?.element[INTERNALS].shell?.bring(source);
}

function start(): void {
  library.listen(showStorage);
  library.onCopied = (name) =>
    notify(`This board was also changed in another tab, so your version is kept as “${name}”.`);
  addEventListener("hashchange", () => route(location.hash));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"] as const) window.addEventListener(type, receive, true);
  addEventListener("keydown", (event) => {
    const shell = current?.element[INTERNALS].shell;
    if (shell && !isTyping(event) && shortcut(event, shell)) event.preventDefault();
  });
  route(location.hash);
  void routing.then(() => library.tidy());
}

if (isTooOld()) part("notice").textContent = TOO_OLD;
else start();
