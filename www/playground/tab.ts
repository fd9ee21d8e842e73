// One puzzle's tab in the playground: its element, its autosave, and the opening of examples and links.

import type { Example } from "../content/examples/example.js";
import { examplesOf } from "../content/examples/index.js";
import type { GridProof } from "../element/interface.js";
import { INTERNALS } from "../element/internals.js";
import type { BoardView } from "../element/view/board-view.js";
import { refusal } from "../engine/errors.js";
import type { Opener } from "../engine/opener.js";
import { type Message, message } from "../messages/message.js";
import { atlasMap, loadMap } from "../site/atlas-files.js";
import { editChallenge } from "../site/dialogs/challenge.js";
import { loadText } from "../site/files.js";
import { myBoards } from "../site/library/board-store.js";
import { type Link, unpackLink } from "../site/link.js";
import { say } from "../site/page-language.js";
import { Autosave } from "./autosave.js";
import { openAtlasMap } from "./open-atlas-map.js";
import { openWhenLoaded } from "./open-when-loaded.js";

export interface Tab {
  puzzle: string;
  element: GridProof;
  view: BoardView;
  autosave: Autosave;
}

/** Puts a new element in `parent`, with the last board, or else the first example, or else a blank. */
export async function openTab(
  puzzle: string,
  parent: HTMLElement,
  notify: (notice: Message) => void,
): Promise<Tab> {
  const element = document.createElement("grid-proof");
  element.setAttribute("puzzle", puzzle);
  parent.replaceChildren(element);
  await myBoards.refresh();
  const view = await element[INTERNALS].view;
  view.model.pinned = true;
  let invitation: Example["invitation"];
  view.page = {
    commands: () => [[say("editor-button"), () => editChallenge(view.model)]],
    invitation: () => invitation,
  };

  const autosave = new Autosave(view.opener);
  const last = await autosave.lastBoard();
  const [first] = examplesOf(puzzle);
  if (!(last && (await autosave.open(last, true))) && first) {
    await openExample(view.opener, first, { fresh: true });
    if (last) notify(message("page-last-unreadable"));
    else invitation = first.invitation;
  }
  view.model.flush();
  view.model.listen((signals) => {
    if (signals.includes("board")) invitation = undefined;
  });
  autosave.start();
  view.model.update();
  return { puzzle, element, view, autosave };
}

/** Returns whether the example opened. Throws a refusal if its board can't be loaded. */
export async function openExample(
  opener: Opener,
  example: Example,
  { fresh = false, state = "{}" } = {},
): Promise<boolean> {
  const { title, board, goal = "", prompt } = example;
  const own = JSON.stringify({ ...example.state, ...JSON.parse(state) });
  const opening = { state: own, goal, prompt: prompt ? say(prompt) : "" };
  const how = { name: say(title), opening, options: {}, fresh };
  const { puzzle } = opener.model;
  if (typeof board === "string") return opener.open(board, how);
  if ("atlas" in board) return openAtlasMap(opener, atlasMap(puzzle, board.atlas), state);
  if ("file" in board) return openWhenLoaded(opener, loadExample(board.file), how);
  const { side, count, seed } = board;
  return opener.openInWorker({ generate: [{ width: side, height: side }, count, seed] }, how);
}

async function loadExample(file: string): Promise<string> {
  const text = await loadText(file);
  if (text === undefined) throw refusal(message("page-not-loaded"));
  return text;
}

/** Returns whether the link's board opened. Throws a refusal for a bad link. */
export async function openLink(opener: Opener, link: Link): Promise<boolean> {
  const linked = await unpackLink(link);
  const how = { name: say("link-board-name"), opening: { state: linked.state }, options: {} };
  if ("board" in linked) return opener.open(linked.board, how);
  const text = await loadMap(atlasMap(opener.model.puzzle, linked.atlas));
  return opener.open(text, { ...how, options: { changes: linked.changes } });
}
