// What the dialogs that share a board and an activity have in common.

import { html, nothing, type TemplateResult } from "lit";
import { copyField } from "../../element/view/copy-field.js";
import { type Message, message } from "../../messages/message.js";
import { HAS_SITE, loadEmbedScript } from "../files.js";
import { say } from "../page-language.js";

const LONGEST_SAFE_LINK = 2_000;

type Tell = (note?: Message) => void;

/** Whether this is the one-file playground, built without the address of a site to link to. */
export function isAlone(): boolean {
  return !SITE_URL && !HAS_SITE;
}

export function caveats({ protocol, hostname }: URL): TemplateResult | typeof nothing {
  const isLocal = protocol === "file:" || /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const text = [isLocal && say("share-only-here"), isAlone() && say("share-needs-site")]
    .filter(Boolean)
    .join(" ");
  return text ? html`<p class="message">${text}</p>` : nothing;
}

export function linkField(link: string, tell: Tell): TemplateResult {
  const warning = html`<p>${say("share-long-link")}</p>`;
  return html`${shareField("link", link, tell)}${link.length > LONGEST_SAFE_LINK ? warning : nothing}`;
}

function shareField(id: "link" | "element" | "iframe", text: string, tell: Tell): TemplateResult {
  const [label, action] = [
    say("share-field", { field: id }),
    say("share-copy-field", { field: id }),
  ];
  return copyField({ id, label, action, text }, say, tell);
}

/** Most people want the link or the file, so the HTML is folded away. */
export function codeToEmbed(
  element: string | undefined,
  iframe: string | undefined,
  tell: Tell,
): TemplateResult {
  return html`<details class="code-to-embed" ?hidden=${!element && !iframe}>
    <summary>${say("share-code")}</summary>
    ${element ? shareField("element", element, tell) : nothing}
    ${iframe ? shareField("iframe", iframe, tell) : nothing}
  </details>`;
}

/** Calls `save` with the code of gridproof.js, which the site loads only now. */
export async function withEmbedScript(save: (script: string) => void, tell: Tell): Promise<void> {
  const script = await loadEmbedScript();
  if (script) save(script);
  else tell(message("page-not-loaded"));
}
