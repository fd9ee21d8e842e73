// The shelves Examples and Challenges, each grouped by puzzle.

import { html } from "lit";
import type { Example } from "../../content/examples/example.js";
import { examplesOf } from "../../content/examples/index.js";
import type { PageDialog } from "../dialogs/page-dialog.js";
import { loadText } from "../files.js";
import { say } from "../page-language.js";
import { PUZZLES } from "../puzzles.js";
import { type Card, matching, type Shelf } from "./shelf.js";

type Take = (puzzle: string, example: Example) => unknown;
type CardOf = (puzzle: string, example: Example) => Card | undefined;

/** The examples of the puzzle `first` come first. scripts/example-pictures.mjs makes the pictures. */
export function exampleShelf(dialog: PageDialog, take: Take, first: string): Shelf {
  let pictures: Record<string, string> = {};
  void loadText("example-pictures").then((json) => {
    pictures = JSON.parse(json ?? "{}");
    dialog.refresh();
  });
  const cardOf: CardOf = (puzzle, example) => {
    const { id, title, about, pictured, goal } = example;
    const svg = pictures[`${puzzle}/${id}`];
    const note = [about && say(about), pictured && say("example-smaller")].join(" ").trim();
    const picture = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : "";
    return goal
      ? undefined
      : { title: say(title), note, picture, take: () => take(puzzle, example) };
  };
  return {
    name: "examples",
    title: say("page-examples"),
    ...byPuzzle(cardOf, first, say("example-credits")),
  };
}

/** A challenge starts from an empty board, so its card has its task in place of a picture. */
export function challengeShelf(take: Take, first = ""): Shelf {
  const cardOf: CardOf = (puzzle, example) =>
    example.prompt && {
      title: say(example.title),
      note: say(example.prompt),
      take: () => take(puzzle, example),
    };
  return {
    name: "challenges",
    title: say("page-challenges"),
    ...byPuzzle(cardOf, first, say("example-challenges")),
  };
}

function byPuzzle(cardOf: CardOf, first: string, note: string): Pick<Shelf, "render" | "find"> {
  const groups = (): [title: string, cards: Card[]][] =>
    [...PUZZLES.values()]
      .sort((a, b) => Number(b.about.name === first) - Number(a.about.name === first))
      .map(({ about: { name, title } }) => [
        say(title),
        examplesOf(name).flatMap((example) => cardOf(name, example) ?? []),
      ]);
  return {
    render: (list) => [
      ...groups().flatMap(([title, cards]) =>
        cards.length > 0 ? html`<h3>${title}</h3>${list(cards)}` : [],
      ),
      html`<p><small>${note}</small></p>`,
    ],
    // Among the results, a card says which puzzle it is for.
    find: (query) =>
      groups().flatMap(([puzzle, cards]) =>
        matching(
          cards,
          query,
          ({ title }) => title,
          (card) => ({ ...card, note: puzzle }),
        ),
      ),
  };
}
