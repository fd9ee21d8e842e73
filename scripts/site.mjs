// Writes dist/site/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { atlasFiles, exampleScripts } from "./atlas-site.mjs";
import { asComment, bundle, bundledFiles } from "./bundle.mjs";
import { classroomFiles } from "./classroom.mjs";
import { examplePictures } from "./example-pictures.mjs";
import { lessonFiles } from "./lessons.mjs";
import { licenseText } from "./licenses.mjs";
import { PLAYGROUND, pageScripts } from "./page-scripts.mjs";
import { root } from "./shell.mjs";
import { moduleFiles, requestedFiles } from "./site-files.mjs";
import { standIn } from "./stand-in.mjs";
import { toolPageFiles } from "./tool-pages.mjs";

export const site = join(root, "dist", "site");

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

export async function buildSite() {
  const script = await bundle("www/script.ts", "other pages");
  const requested = { ...requestedFiles(), ...(await examplePictures()) };
  const { tabs, main, styles } = await standIn();
  const playground = await bundle(PLAYGROUND);
  // The one-file pages leave out the notices of what only other pages bundle, such as the code editor.
  const ownLicenses = licenseText(bundledFiles);
  const pages = {
    ...requested,
    ...moduleFiles(),
    ...(await pageScripts()),
    "index.html": read("index.html")
      .replace("<!-- stand-in tabs -->", () => tabs)
      .replace("<!-- stand-in -->", () => main),
    "page.css": (await bundle("www/playground/page.css")) + styles,
    "embed.html": read("www/site/embed.html"),
    "icon.svg": read("www/site/icon.svg"),
    "rooks-10000.txt": read("examples/rooks-10000.txt"),
    ...(await classroomFiles()),
    ...(await toolPageFiles()),
    ...(await lessonFiles()),
    "gallery.html": read("www/site/gallery.html"),
    ...(await atlasFiles()),
  };
  const licenses = licenseText(bundledFiles);
  // The script has the notices inside it, because it is passed on without licenses.txt.
  const embedScript = selfCopying(`${script}${asComment(ownLicenses)}\n`);
  const carried = [...Object.values(requested), ...(await exampleScripts())].join("");
  const files = {
    ...pages,
    "licenses.txt": licenses,
    "gridproof.js": embedScript,
    "gridproof.html": oneFilePlayground(pages["page.css"], [carried, playground, embedScript]),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), content);
  }
}

/**
 * Wraps a script in a function whose text Share can read. A page on disk could not fetch the script.
 * @param {string} code
 */
function selfCopying(code) {
  return `(function script(){${code}globalThis[Symbol.for("gridproof.script")]=script})();\n`;
}

/**
 * The playground with its styles and scripts inside it, and without links to the rest of the site.
 * @param {string} styles
 * @param {string[]} scripts
 */
function oneFilePlayground(styles, scripts) {
  const icon = `data:image/svg+xml,${encodeURIComponent(read("www/site/icon.svg"))}`;
  return read("index.html")
    .replace(/<(nav|p)[^>]* data-site>.*?<\/\1>|<script src=.*?<\/script>|<!--.*?-->/gs, "")
    .replace('href="icon.svg"', `href="${icon}"`)
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${styles}</style>`)
    .replace(
      "</body>",
      () => `${scripts.map((code) => `<script>${code}</script>`).join("")}</body>`,
    );
}
