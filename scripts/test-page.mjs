// Makes test.html, where users test a solver of their own.

import { bundle } from "./bundle.mjs";
import { ENGLISH, framed, message, worded } from "./frame.mjs";

/** The text of the page and of its stylesheet, each by its path in the site. */
export async function testPageFiles() {
  const path = "test.html";
  const [title, lead] = [message("program-title"), message("program-lead")];
  const main = `<div class="heading">${worded("h1", title)}${worded("p", lead)}</div>
<div id="screen"></div>`;
  const files = { stylesheet: "test.css", script: "test.js" };
  return {
    "test.css": await bundle("www/test-page/test-page.css"),
    [path]: framed({
      path,
      title,
      description: ENGLISH.say(lead),
      main,
      ...files,
      hasBoards: true,
    }),
  };
}
