// Bundles the scripts of the site's pages. A page has one main script, with only the elements that it
// shows, and so downloads Lit and Fluent once.

import { bundle } from "./bundle.mjs";

export const PLAYGROUND = "www/playground/page.ts";
const BOARD = "www/site/define-board.ts";
const BOARD_AND_ACTIVITY = "www/element.ts";

/** They all lie in the site's top folder, because they find the site's other files beside themselves. */
const ENTRIES = {
  "start.js": ["www/site/start.ts"],
  "page.js": [BOARD, PLAYGROUND],
  "lessons.js": [BOARD, "www/site/lessons.ts"],
  "embed.js": [BOARD_AND_ACTIVITY, "www/site/embed.ts"],
  "activities.js": [BOARD_AND_ACTIVITY, "www/classroom/page.ts"],
  "test.js": [BOARD, "www/test-page/page.ts"],
  "experiments.js": [BOARD, "www/experiments/page.ts"],
};

/** The code of each script, by its path in the site. */
export async function pageScripts() {
  const scripts = Object.entries(ENTRIES).map(async ([name, entries]) => [
    name,
    await bundle(entries),
  ]);
  return Object.fromEntries(await Promise.all(scripts));
}
