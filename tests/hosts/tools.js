// The real tools that a board may pass through. Each turns a source into the HTML of a page.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import markdownIt from "markdown-it";
import { compileScript, compileTemplate, parse } from "vue/compiler-sfc";
import { projectFile, test } from "../browser/support.js";

export const SCRIPT = '<script src="https://example.org/gridproof/gridproof.js"></script>';

export const MARKDOWN = {
  Pandoc: (input) => execFileSync("pandoc", ["--from", "markdown"], { input, encoding: "utf8" }),
  "markdown-it": (source) =>
    markdownIt({ html: true, typographer: true, linkify: true }).render(source),
  MkDocs(source) {
    const folder = test.info().outputPath("mkdocs");
    mkdirSync(join(folder, "docs"), { recursive: true });
    writeFileSync(
      join(folder, "mkdocs.yml"),
      "site_name: Class\nmarkdown_extensions: [smarty, attr_list]\n",
    );
    writeFileSync(join(folder, "docs", "index.md"), source);
    execFileSync("mkdocs", ["build", "--quiet"], { cwd: folder });
    return readFileSync(join(folder, "site", "index.html"), "utf8").replace(
      /<script>.*?<\/script>/gs,
      "",
    );
  },
};

export function jupyter(source) {
  const cell = { cell_type: "code", source, metadata: {}, outputs: [], execution_count: null };
  const input = JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells: [cell] });
  const options = ["--stdin", "--stdout", "--execute", "--to", "html", "--template", "basic"];
  return execFileSync("jupyter-nbconvert", options, { input, encoding: "utf8", stdio: "pipe" });
}

/** Mounts after the element is defined, as an app that imports it does. */
function app(contents, options) {
  const { outputFiles } = buildSync({
    stdin: { contents, loader: "jsx", resolveDir: projectFile(".") },
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return `<div id="app"></div>${SCRIPT}<script>${outputFiles[0].text}</script>`;
}

export function vue(source) {
  const compilerOptions = { isCustomElement: (tag) => tag === "grid-proof" };
  const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
  const component = descriptor.scriptSetup
    ? compileScript(descriptor, {
        id: "app",
        genDefaultAs: "App",
        inlineTemplate: true,
        templateOptions: { compilerOptions },
      }).content
    : `${compileTemplate({ id: "app", source: descriptor.template.content, compilerOptions }).code}\nconst App = { render };`;
  return app(`${component}\nimport { createApp } from "vue"; createApp(App).mount("#app");`);
}

const react = (alias) => (source) =>
  app(
    `${source}\nimport { createRoot } from "react-dom/client"; createRoot(document.getElementById("app")).render(<Board />);`,
    { jsx: "automatic", alias },
  );

export const REACT = {
  "React 18": react({ react: "react18", "react-dom": "react-dom18" }),
  "React 19": react({}),
};

/** Each takes an element's HTML as its author would paste it. */
export const HOSTS = {
  ...Object.fromEntries(
    Object.entries(MARKDOWN).map(([name, render]) => [
      name,
      (element) => render(`Before.\n\n${SCRIPT}\n${element}\n\nAnd this comes after.\n`),
    ]),
  ),
  Vue: (element) => vue(`<template><div>${element}</div></template>`),
  ...Object.fromEntries(
    Object.entries(REACT).map(([name, render]) => [
      name,
      (element) => render(`const Board = () => ${element};`),
    ]),
  ),
};
