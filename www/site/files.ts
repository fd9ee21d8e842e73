// Loads the parts of the site that a page needs only on request. scripts/site-files.mjs writes them.
//
// Each is a classic script that adds its text to a global object, because a page that is opened from
// disk or in a sandboxed frame may run a script but not fetch a file.

import type { Language } from "../messages/language.js";

/** False in the one-file playground, whose scripts are all inline. */
export const HAS_SITE = document.querySelector("script[src]") !== null;

/** The address of the script that this code is bundled in, which lies in the site's top folder. */
const OWN_SCRIPT = (document.currentScript as HTMLScriptElement | null)?.src;

/** The address of a file, given its path in the site. */
export function addressOf(path: string): string {
  return OWN_SCRIPT ? new URL(path, OWN_SCRIPT).href : path;
}

/** The text that the script `name`.js carries, or nothing if that can't be loaded. */
export async function loadText(name: string): Promise<string | undefined> {
  const loaded = (): string | undefined =>
    Reflect.get(globalThis, Symbol.for("gridproof.files"))?.[name];
  if (HAS_SITE && loaded() === undefined) await runScript(`${name}.js`);
  return loaded();
}

/** Loads a language's catalog, and tells whether it is there now. */
export async function loadLanguage({ code }: Language): Promise<boolean> {
  return (await loadText(`messages/${code}`)) !== undefined;
}

/** The code of gridproof.js, or nothing if that can't be loaded. See `selfCopying` in scripts/site.mjs. */
export async function loadEmbedScript(): Promise<string | undefined> {
  const loaded = (): unknown => Reflect.get(globalThis, Symbol.for("gridproof.script"));
  if (!loaded()) await runScript("gridproof.js");
  return loaded() ? `(${loaded()})();` : undefined;
}

/** Resolves when the script has run, or has failed to load. */
async function runScript(path: string): Promise<void> {
  const src = addressOf(path);
  const script = document.createElement("script");
  await new Promise((done) => {
    document.head.append(Object.assign(script, { src, onload: done, onerror: done }));
  });
  script.remove();
}
