// The dialog that gives an activity out: as a link, a file, a SCORM package or HTML.

import { html, type TemplateResult } from "lit";
import { download, fileNameOf } from "../element/files.js";
import { button } from "../element/view/view.js";
import { ENGLISH } from "../messages/language.js";
import { ACTIVITY_BOARD_HEIGHT, attributesOf, boardOf } from "../site/activities/elements.js";
import { type Activity, titleOf } from "../site/activities/format.js";
import { packActivity } from "../site/activities/link.js";
import { PageDialog } from "../site/dialogs/page-dialog.js";
import { caveats, codeToEmbed, linkField, withEmbedScript } from "../site/dialogs/share-fields.js";
import { say } from "../site/page-language.js";
import { dataAddress, iframeHtml, pageHtml, scriptHtml, tagHtml } from "../site/snippets.js";
import { SCORM_SCRIPT, scormPackage } from "./scorm-package.js";

/** Throws a refusal for a map of the atlas that can't be loaded. */
export async function giveOut(activity: Activity): Promise<void> {
  const [element, hash] = await Promise.all([activityHtml(activity), packActivity(activity)]);
  const site = new URL(SITE_URL || location.href);
  // The language stands before the data, so that a link that was cut off still has it.
  const query = activity.lang === ENGLISH.code ? "" : `?lang=${activity.lang}`;
  const link = hash ? new URL(`embed.html${query}${hash}`, site) : undefined;
  const title = titleOf(activity);
  const page = (script: string): string =>
    pageHtml({ title, lang: activity.lang, height: ACTIVITY_BOARD_HEIGHT, element, script });
  const savePage = (script: string): void =>
    download(`${fileNameOf(title)}.html`, page(script), "text/html");
  const savePackage = (script: string): void => {
    const zip = scormPackage(title, page(script + SCORM_SCRIPT));
    download(`${fileNameOf(title)}.zip`, zip, "application/zip");
  };
  const dialog = new PageDialog(say("class-give-out-title"), "wide");
  const { tell } = dialog;
  const body = (): TemplateResult => html`
    ${caveats(site)}
    ${link ? linkField(link.href, tell) : html`<p class="message">${say("class-no-link")}</p>`}
    <div class="row">${button(say("class-page"), () => withEmbedScript(savePage, tell))}${button(say("class-scorm"), () => withEmbedScript(savePackage, tell))}</div>
    ${codeToEmbed(`${scriptHtml(site)}\n${element}`, link && iframeHtml(link, title), tell)}
    <p>${say("class-no-exam")}</p>
    ${dialog.noteRow()}`;
  dialog.show(body);
}

async function activityHtml({ name, lang, tasks }: Activity): Promise<string> {
  const boards = tasks.map(async (task) =>
    tagHtml("grid-proof", { ...attributesOf(task), src: dataAddress(await boardOf(task)) }),
  );
  const inner = (await Promise.all(boards)).join("\n");
  return tagHtml("grid-proof-activity", { name, lang }, `\n${inner}\n`);
}
