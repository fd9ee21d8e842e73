// What scripts/bundle.mjs turns into strings.

/** The text of each file in messages/, by its language's code. See scripts/catalogs.mjs. */
declare module "catalogs" {
  const catalogs: Record<string, string>;
  export default catalogs;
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

/** The site's public address, from GRIDPROOF_URL at build time; empty if that wasn't set. */
declare const SITE_URL: string;
