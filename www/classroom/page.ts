// The Activities page. `#` lists the activities, and `#ID/tasks`, `preview`, `print` or `results` shows one.

import { html, nothing, render, type TemplateResult } from "lit";
import { codesFrom } from "../activity/hand-in.js";
import { problemAlert } from "../dialog/dialog.js";
import { takeTransfer } from "../element/files.js";
import { button } from "../element/view/view.js";
import { findLanguage } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import { type SavedActivity, titleOf } from "../site/activities/format.js";
import { closePageDialog } from "../site/dialogs/page-dialog.js";
import { myActivities } from "../site/library/activity-store.js";
import { readyLanguage, say, translatePage } from "../site/page-language.js";
import { loadPuzzles } from "../site/puzzles.js";
import { Editor } from "./editor.js";
import { giveOut } from "./give-out.js";
import { tell, tellFailure } from "./note.js";
import { Overview } from "./overview.js";
import { Preview } from "./preview.js";
import { PrintScreen } from "./print.js";
import { Results } from "./results.js";
import type { Screen } from "./screen.js";

const main = document.getElementById("screen") as HTMLElement;

const SCREENS: Record<string, [title: Message, open: (saved: SavedActivity) => Screen]> = {
  tasks: [message("activity-tasks"), (saved) => new Editor(refresh, saved)],
  preview: [message("share-preview"), ({ activity }) => new Preview(activity)],
  print: [message("class-print"), ({ activity }) => new PrintScreen(refresh, activity)],
  results: [message("class-results"), (saved) => new Results(refresh, saved)],
};

let shown: { saved: SavedActivity | undefined; name: string; screen: Screen } | undefined;
/** The language whose catalog was last waited for. If that failed to load, English stands in. */
let awaitedLanguage = "";

function refresh(): void {
  const [id = "", name = ""] = location.hash.slice(1).split("/");
  const open = Object.hasOwn(SCREENS, name) ? SCREENS[name]?.[1] : undefined;
  const found = myActivities.find(id);
  const saved = open && !found?.deleted ? found : undefined;
  // The activity may be in another language than the page, and its screens need that catalog.
  if (
    saved &&
    saved.activity.lang !== awaitedLanguage &&
    !findLanguage(saved.activity.lang)?.isLoaded
  )
    return void loadThenRefresh(saved.activity.lang);
  // A change in another tab makes `saved` a new object, which starts the screen anew.
  if (!shown || shown.saved !== saved || shown.name !== name)
    shown = { saved, name, screen: saved && open ? open(saved) : new Overview() };
  const title = saved ? titleOf(saved.activity) : say("class-title");
  document.title = say("class-two-titles", { first: title, second: "gridproof" });
  render(
    html`${problemAlert(myActivities.failing && say("class-not-stored"))}
      ${saved && heading(saved, name)}${shown.screen.render()}`,
    main,
  );
}

async function loadThenRefresh(code: string): Promise<void> {
  await readyLanguage(code);
  awaitedLanguage = code;
  refresh();
  focusHeading();
}

function heading({ id, activity }: SavedActivity, chosen: string): TemplateResult {
  const give = (): unknown => giveOut(activity).catch(tellFailure);
  return html`<div class="heading">
    <a href="#">${say("class-all")}</a>
    <h1 tabindex="-1"><bdi>${titleOf(activity)}</bdi></h1>
    <nav aria-label=${say("class-title")}>${Object.entries(SCREENS).map(
      ([name, [title]]) =>
        html`<a href="#${id}/${name}" aria-current=${name === chosen ? "page" : nothing}>${say(title)}</a>`,
    )}</nav>
    ${button(say("class-give-out"), give, { primary: true, disabled: activity.tasks.length === 0 })}
  </div>`;
}

function receive(event: DragEvent | ClipboardEvent): void {
  const { files = [] } = ("dataTransfer" in event ? event.dataTransfer : event.clipboardData) ?? {};
  // A file is taken wherever it lands, even on a text field or a board.
  const isFileDrop = event.type === "drop" && files.length > 0;
  const source = takeTransfer(event);
  if (!source && !isFileDrop) return;
  const sources = typeof source === "string" ? [source] : [...files];
  if (shown?.screen.receive) shown.screen.receive(sources);
  else void passToResults(sources, !source && event.defaultPrevented);
  // The browser would leave the page for a file that is dropped on it.
  event.preventDefault();
}

/** Hand-ins belong to the activity on the screen, whichever of its tabs is open. */
async function passToResults(sources: (File | string)[], isTakenByBoard: boolean): Promise<void> {
  const saved = shown?.saved;
  const codes = await Promise.all(sources.map(codesFrom));
  if (saved && codes.flat().length > 0) {
    history.pushState(null, "", `#${saved.id}/results`);
    followAddress();
    shown?.screen.receive?.(sources);
  } else if (!isTakenByBoard) tell(say("hand-in-none"));
}

function followAddress(): void {
  closePageDialog();
  tell();
  refresh();
  focusHeading();
}

/** Gives the focus to the heading, if the control that had it went with the last screen. */
function focusHeading(): void {
  if (document.activeElement === document.body) document.querySelector("h1")?.focus();
}

async function start(): Promise<void> {
  myActivities.onCopied = ({ id, activity }, oldId) => {
    history.replaceState(null, "", location.hash.replace(oldId, id));
    tell(say("class-copied", { name: activity.name }));
  };
  myActivities.listen(refresh);
  await myActivities.refresh();
  addEventListener("hashchange", followAddress);
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"] as const) window.addEventListener(type, receive);
}

void translatePage(refresh).then(async () => {
  if (await loadPuzzles(main)) await start();
});
