// Gathers the license notices of the crates and npm packages whose code is in what we ship.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fail, output, root } from "./shell.mjs";
import { TARGET, WEB_FEATURES } from "./toolchain.mjs";

/** @typedef {{ title: string, text: string }} Notice */
/** @typedef {{ name: string, version: string, license: string, authors?: string[], author?: string, main?: string }} Manifest */

const UNDER_MIT = "Used under the MIT license, whose terms stand above.";

/** Crates that leave no code in the module: the page formats messages, and only macros read identifiers. */
const UNUSED = ["fluent-bundle", "unicode-ident"];

/** Cargo lists neither it nor the crates inside it. */
const STANDARD_LIBRARY = {
  title: "The Rust standard library (MIT OR Apache-2.0)",
  text: `Copyright (c) The Rust Project Contributors, https://github.com/rust-lang/rust
Its allocator, dlmalloc: Copyright (c) 2014 Alex Crichton
${UNDER_MIT}`,
};

/**
 * The notices of the crates in the WebAssembly module. Macros only run while it is built.
 * @returns {Notice[]}
 */
export function linkedCrates() {
  const cargo = (/** @type {string[]} */ ...command) =>
    output(["cargo", ...command, "--locked", ...WEB_FEATURES]) ||
    fail(`Failed: cargo ${command[0]}`);
  const options = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = cargo(
    "tree",
    "--target",
    TARGET,
    ...options,
    ...UNUSED.map((it) => `--prune=${it}`),
  );
  const linked = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  /** @type {(Manifest & { manifest_path: string })[]} */
  const crates = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", TARGET),
  ).packages;
  return crates
    .filter(
      ({ name, version }) =>
        !["gridproof", ...UNUSED].includes(name) && linked.has(`${name} v${version}`),
    )
    .map((crate) => noticeOf(crate, dirname(crate.manifest_path)));
}

/**
 * The text of licenses.txt, for bundles that hold the module.
 * @param {Iterable<string>} inputs The files that went into them.
 */
export function licenseText(inputs) {
  const folders = [...inputs].flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort().map((folder) => resolve(root, folder));
  const readJson = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));
  /** @type {Notice[]} */
  const notices = [
    ...[root, ...packages].map((folder) =>
      noticeOf(readJson(join(folder, "package.json")), folder),
    ),
    ...readJson(join(root, "build", "wasm", "crates.json")),
    STANDARD_LIBRARY,
  ];
  const sections = [...new Set(notices.map(({ text }) => text))].map((shared) => {
    const titles = notices.filter(({ text }) => text === shared).map(({ title }) => title);
    return `${titles.join("\n")}\n\n${shared}\n`;
  });
  return ["The licenses of gridproof and of the code bundled with it\n", ...sections].join(
    `\n${"=".repeat(80)}\n`,
  );
}

/**
 * @param {Manifest} manifest
 * @param {string} folder
 * @returns {Notice}
 */
function noticeOf(manifest, folder) {
  const { name, version, license, main, author, authors = author ? [author] : [] } = manifest;
  const title = `${name} ${version} (${license})`;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Where we may choose, the MIT license is by far the shortest to carry.
  const allowsMit = /\bMIT\b/.test(license) && !license.includes(" AND ");
  const mit = files.filter((file) => allowsMit && /mit/i.test(file));
  const chosen = (mit.length > 0 ? mit : files).sort();
  const text = chosen.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  if (text) return { title, text: text.replaceAll("\r", "").trim() };
  if (license === "Apache-2.0" && authors.length > 0) {
    const terms = readFileSync(join(root, "LICENSE-APACHE"), "utf8")
      .replace(/^ +|\r/gm, "")
      .trim();
    return { title, text: `Copyright (c) ${authors.join(", ")}\n\n${terms}` };
  }
  if (!allowsMit || authors.length === 0) fail(`${title} is bundled, but has no license file.`);
  // Such a package may credit others in a comment at the top of its script.
  const script = main ? readFileSync(join(folder, main), "utf8") : "";
  const credits = /^\/\*!\n(.*?) \*\//s.exec(script)?.[1]?.replace(/^ \* /gm, "") ?? "";
  return { title, text: `Copyright (c) ${authors.join(", ")}\n${credits}${UNDER_MIT}` };
}
