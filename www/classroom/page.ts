// The page for activities. `#` lists them, and `#ID/tasks`, `preview`, `print` or `results` shows one.

import { html, nothing, render, type TemplateResult } from "lit";
import { codesFrom } from "../activity/hand-in.js";
import { takeTransfer } from "../element/files.js";
import { button } from "../element/view/view.js";
import { LANGUAGES } from "../messages/language.js";
import { type Message, message } from "../messages/message.js";
import type { SavedActivity } from "../site/activities/format.js";
import { loadLanguage } from "../site/files.js";
import { Collection } from "../site/library/activity-store.js";
import { Library } from "../site/library/board-store.js";
import { say, sayPlainly, translatePage } from "../site/page-language.js";
import { loadPuzzles } from "../site/puzzles.js";
import { Editor } from "./editor.js";
import { giveOut } from "./give-out.js";
import { Overview } from "./overview.js";
import { Preview } from "./preview.js";
import { PrintScreen } from "./print.js";
import { Results } from "./results.js";
import { type Page, reasonOf, type Screen, titleOf } from "./screen.js";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const page: Page = {
  collection: new Collection(refresh),
  boards: new Library(),
  dialogs: part("dialog"),
  refresh,
  tell,
};

const SCREENS: Record<string, [title: Message, open: (saved: SavedActivity) => Screen]> = {
  tasks: [message("activity-tasks"), (saved) => new Editor(page, saved)],
  preview: [message("share-preview"), ({ activity }) => new Preview(activity)],
  print: [message("class-print"), ({ activity }) => new PrintScreen(page, activity)],
  results: [message("class-results"), (saved) => new Results(page, saved)],
};

let shown: { saved: SavedActivity | undefined; name: string; screen: Screen } | undefined;

function refresh(): void {
  const [id, name = ""] = location.hash.slice(1).split("/");
  const open = Object.hasOwn(SCREENS, name) ? SCREENS[name]?.[1] : undefined;
  const saved = open && page.collection.all.find((it) => it.id === id && !it.deleted);
  // Another tab's change brings another object, and so starts the screen anew.
  if (!shown || shown.saved !== saved || shown.name !== name)
    shown = { saved, name, screen: saved ? open(saved) : new Overview(page) };
  const title = saved ? titleOf(saved.activity) : say("class-title");
  document.title = say("class-two-titles", { first: title, second: "gridproof" });
  render(
    html`<div role="alert">${page.collection.failing ? html`<p class="message problem">${say("class-not-stored")}</p>` : nothing}</div>
      ${saved && heading(saved, name)}${shown.screen.render()}`,
    part("screen"),
  );
}

function heading({ id, activity }: SavedActivity, chosen: string): TemplateResult {
  const give = (): unknown =>
    giveOut(activity, page.dialogs).catch((error) => tell(say(reasonOf(error))));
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

function tell(text?: string, action?: TemplateResult): void {
  const note = html`<div class="row"><span>${text}</span>${action}${button(say("dismiss"), () => tell())}</div>`;
  render(text ? note : nothing, part("note"));
  // The button that led here is often gone with what it removed.
  if (action) part("note").querySelector("button")?.focus();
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
  page.dialogs.querySelector("dialog")?.close();
  tell();
  refresh();
  if (document.activeElement === document.body) document.querySelector("h1")?.focus();
}

async function start(): Promise<void> {
  page.collection.onCopied = ({ id, activity }, oldId) => {
    history.replaceState(null, "", location.hash.replace(oldId, id));
    activity.name = sayPlainly("boards-copy-name", { name: titleOf(activity) });
    tell(say("class-copied", { name: activity.name }));
  };
  await page.collection.refresh();
  addEventListener("hashchange", followAddress);
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"] as const) window.addEventListener(type, receive);
}

// An activity may be in any language, whichever the teacher reads.
void Promise.all([translatePage(refresh), ...LANGUAGES.map(loadLanguage)]).then(async () => {
  if (await loadPuzzles(part("screen"))) await start();
});
