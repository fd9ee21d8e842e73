// The page Test my program. `#friendly`, `#raging` and `#map` choose the puzzle; no address carries code.

import { html, nothing, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { problemAlert } from "../dialog/dialog.js";
import { message } from "../messages/message.js";
import { myPrograms } from "../site/library/program-store.js";
import { say, translatePage } from "../site/page-language.js";
import { loadPuzzles, PUZZLES } from "../site/puzzles.js";
import { TESTABLE } from "./puzzles.js";
import { Workbench } from "./workbench.js";

const main = document.getElementById("screen") as HTMLElement;
const workbenches = new Map<string, Workbench>();
let isRefreshDue = false;

function shown(): Workbench | undefined {
  return workbenches.get(location.hash.slice(1)) ?? [...workbenches.values()][0];
}

/** Renders once for all changes so far, and never within one of the editor's own updates. */
function refresh(): void {
  if (isRefreshDue) return;
  isRefreshDue = true;
  queueMicrotask(() => {
    isRefreshDue = false;
    const workbench = shown();
    if (!workbench) return;
    const tabs = [...workbenches].map(
      ([name, it]) =>
        html`<a href="#${name}" aria-current=${it === workbench ? "page" : nothing}>${say(PUZZLES.get(name)?.about.title ?? name)}</a>`,
    );
    render(
      html`<nav class="puzzles" aria-label=${say("page-puzzles")}>${tabs}</nav>
        ${problemAlert(myPrograms.failing && say("program-not-stored"))}
        ${keyed(workbench, workbench.render())}`,
      main,
    );
  });
}

async function start(): Promise<void> {
  await myPrograms.refresh();
  for (const [name, testable] of TESTABLE)
    workbenches.set(name, new Workbench(name, testable, refresh));
  myPrograms.onCopied = ({ puzzle }) => {
    const versions = workbenches.get(puzzle)?.versions;
    if (versions) versions.note = { text: message("program-copied") };
  };
  myPrograms.listen(refresh);
  addEventListener("hashchange", () => {
    for (const { trial } of workbenches.values()) trial.stop();
    refresh();
  });
  refresh();
}

void translatePage(refresh).then(async () => {
  if (await loadPuzzles(main)) await start();
});
