// Makes activities.html, where teachers write activities and read the results.

import { bundle } from "./bundle.mjs";
import { ENGLISH, framed, message } from "./frame.mjs";

/** The text of the page and of its stylesheet, each by its path in the site. */
export async function classroomFiles() {
  const path = "activities.html";
  const main = `<div id="screen"></div>
<div id="note" role="status"></div>
<div id="dialog"></div>`;
  const [title, description] = [message("class-title"), ENGLISH.say("class-lead")];
  const files = { stylesheet: "activities.css", script: "activities.js" };
  return {
    "activities.css": await bundle("www/classroom/classroom.css"),
    [path]: framed({ path, title, description, main, ...files }),
  };
}
