// Makes the pictures of the examples, for the board browser. The engine solves and draws each board.

import { loadModule } from "./bundle.mjs";
import { asScript } from "./site-files.mjs";
import { draw, loadEngine } from "./thumbnails.mjs";

/** A script by its path in the site. It carries JSON with the SVG of each `puzzle/id`. */
export async function examplePictures() {
  /** @type {typeof import("../www/content/examples/index.js")} */
  const { examplesOf } = await loadModule("www/content/examples/index.ts");
  const engine = await loadEngine();
  const pictures = engine.puzzles().flatMap(({ about: { name } }) =>
    examplesOf(name)
      .filter(({ goal }) => !goal)
      .map(({ id, board, pictured }) => {
        const svg = draw(engine, name, pictured ?? board);
        // At this size the rulers can't be read.
        return [`${name}/${id}`, svg.replace(/<text.*\n/g, "")];
      }),
  );
  const name = "example-pictures";
  return { [`${name}.js`]: asScript(name, JSON.stringify(Object.fromEntries(pictures))) };
}
