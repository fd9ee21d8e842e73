// Bundles TypeScript and CSS with esbuild. www/imports.d.ts describes the special imports made here.

import { join } from "node:path";
import { build } from "esbuild";
import { catalogsModule } from "./catalogs.mjs";
import { builtModule } from "./module-file.mjs";
import { root } from "./shell.mjs";

/** @typedef {import("./catalogs.mjs").Destination} Destination */
/** @typedef {import("esbuild").Plugin} Plugin */

const BINDINGS = join(root, "build", "wasm", "glue.js");

/**
 * Turns the import of a stylesheet, or of `bundle:./script.ts`, into its bundled text.
 * @param {boolean} lendsBindings Whether the worker's script gets the module's bindings from the
 * bundle around it, as the text of their function, and not as a second copy. That saves 5 kB gzipped,
 * but is not for the npm package, whose users' compilers may rewrite the function.
 * @returns {Plugin}
 */
function textImports(lendsBindings) {
  return {
    name: "text-imports",
    setup(plugin) {
      plugin.onResolve({ filter: /^bundle:|\.css$/ }, ({ path, resolveDir, kind }) => {
        if (kind !== "import-statement") return undefined;
        return { path: join(resolveDir, path.replace("bundle:", "")), namespace: "text" };
      });
      plugin.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => {
        const text = await bundle(path, "other pages", lendsBindings ? [borrowedBindings] : []);
        if (!text.includes("self.lentBindings")) return { contents: text, loader: "text" };
        const contents = `import { createGlue } from ${JSON.stringify(BINDINGS)};
export default "self.lentBindings=" + createGlue + ";" + ${JSON.stringify(text)};`;
        return { contents, resolveDir: root };
      });
    },
  };
}

/** @type {Plugin} */
const borrowedBindings = {
  name: "borrowed-bindings",
  setup(plugin) {
    const contents = "export const createGlue = self.lentBindings;";
    plugin.onLoad({ filter: /glue\.js$/ }, ({ path }) => (path === BINDINGS ? { contents } : null));
  },
};

/**
 * @param {Destination} destination
 * @returns {Plugin}
 */
function catalogsImport(destination) {
  return {
    name: "catalogs",
    setup(plugin) {
      plugin.onResolve({ filter: /^catalogs$/ }, ({ path }) => ({ path, namespace: "catalogs" }));
      plugin.onLoad({ filter: /./, namespace: "catalogs" }, () => ({
        contents: catalogsModule(destination),
      }));
    },
  };
}

/** The site's address with a final slash, for links and snippets; empty to use the page's own. */
const address = process.env.GRIDPROOF_URL;
const siteUrl = address ? new URL(address.replace(/\/*$/, "/")).href : "";

/**
 * @param {Destination} destination
 * @param {"iife" | "esm"} format
 * @param {Plugin[]} morePlugins
 * @returns {import("esbuild").BuildOptions}
 */
export function commonOptions(destination, format, morePlugins = []) {
  const isForSite = destination === "site";
  return {
    absWorkingDir: root,
    bundle: true,
    metafile: true,
    minify: true,
    format,
    // A browser that is too old must still get far enough into a classic script to say so.
    target: format === "iife" ? "es2019" : "es2023",
    loader: { ".txt": "text" },
    alias: {
      "wasm-module": isForSite ? "./www/site/started-module.ts" : "./www/engine/carried-module.ts",
    },
    define: {
      SITE_URL: JSON.stringify(siteUrl),
      MODULE_NAME: JSON.stringify(isForSite ? builtModule().name : ""),
    },
    plugins: [textImports(format === "iife"), catalogsImport(destination), ...morePlugins],
    logLevel: "warning",
  };
}

/**
 * The files that have gone into any result of `bundle`, for the license notices.
 * @type {Set<string>}
 */
export const bundledFiles = new Set();

/**
 * Gives one stylesheet, or one classic script: ES modules won't load from disk or in a sandboxed frame.
 * @param {string | string[]} entry A file, or scripts that run in the given order.
 * @param {Destination} destination
 * @param {Plugin[]} morePlugins
 * @returns {Promise<string>}
 */
export async function bundle(entry, destination = "site", morePlugins = []) {
  const imports = (/** @type {string[]} */ paths) =>
    paths.map((it) => `import "./${it}";`).join("");
  const { outputFiles, metafile } = await build({
    ...commonOptions(destination, "iife", morePlugins),
    ...(Array.isArray(entry)
      ? { stdin: { contents: imports(entry), resolveDir: root } }
      : { entryPoints: [entry] }),
    write: false,
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) bundledFiles.add(path);
  return inlinable(outputFiles?.[0]?.text ?? "");
}

/**
 * Runs a TypeScript module in Node, for the build or for a test, and gives its exports.
 * @param {string} entry
 */
export async function loadModule(entry) {
  const { outputFiles } = await build({
    ...commonOptions("node", "esm"),
    entryPoints: [entry],
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles?.[0]?.text ?? "")}`);
}

/**
 * Makes `text` a comment for a classic script, of the kind that minifiers keep.
 * @param {string} text
 */
export function asComment(text) {
  return inlinable(
    `/*!\n${text.replaceAll("©", "(c)").replaceAll("*/", "* /").replaceAll("</", "< /")}*/`,
  );
}

/**
 * Makes code safe for an inline <script>, where "<!--" would change how the page is parsed.
 * @param {string} code
 */
export function inlinable(code) {
  return inAscii(code).replaceAll("<!--", "\\x3C!--");
}

/**
 * Escapes all that is not ASCII, because a classic script is read in its host page's encoding.
 * esbuild does the same, except in tagged templates.
 * @param {string} code
 */
function inAscii(code) {
  const escaped = (/** @type {string} */ unit) => unit.charCodeAt(0).toString(16).padStart(4, "0");
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${escaped(unit)}`);
}
