// The imports and constants that scripts/bundle.mjs provides.

/** The files in messages/. See scripts/catalogs.mjs. */
declare module "catalogs" {
  /** What each language calls itself, by its code. */
  export const NAMES: Record<string, string>;
  /** A catalog's text. On the site's pages, it is missing until it has been loaded. */
  export function catalogOf(code: string): string | undefined;
}

/** www/site/started-module.ts on the site's pages, and www/engine/carried-module.ts elsewhere. */
declare module "wasm-module" {
  export function compileModule(): Promise<WebAssembly.Module>;
}

/** The code of a script, bundled on its own. */
declare module "bundle:*" {
  const code: string;
  export default code;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

/** The name of the WebAssembly module's files in the site, without an extension. */
declare const MODULE_NAME: string;

/** The site's public address, from GRIDPROOF_URL at build time; empty if that wasn't set. */
declare const SITE_URL: string;
