// Makes the pages Test my program and Experiments, which their scripts fill in.

import { bundle } from "./bundle.mjs";
import { ENGLISH, framed, message, worded } from "./frame.mjs";

const PAGES = [
  {
    name: "test",
    title: message("program-title"),
    lead: message("program-lead"),
    styles: "www/test-page/test-page.css",
  },
  {
    name: "experiments",
    title: message("experiment-title"),
    lead: message("experiment-lead"),
    styles: "www/experiments/experiments.css",
  },
];

/** The text of each page and of its stylesheet, by its path in the site. */
export async function toolPageFiles() {
  /** @type {Record<string, string>} */
  const files = {};
  for (const { name, title, lead, styles } of PAGES) {
    const [path, stylesheet, script] = [`${name}.html`, `${name}.css`, `${name}.js`];
    const main = `<div class="heading">${worded("h1", title)}${worded("p", lead)}</div>
<div id="screen"></div>`;
    const description = ENGLISH.say(lead);
    files[stylesheet] = await bundle(styles);
    files[path] = framed({ path, title, description, main, stylesheet, script });
  }
  return files;
}
