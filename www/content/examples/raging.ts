import sample from "../../../tests/cases/raging/sample-4x4.txt";
import { message } from "../../messages/message.js";
import { type Example, emptyGrid, rows } from "./example.js";

const openFields = rows("........ .R...R.. ........ ...R.... ........ .R....R. ........ ........");

export const RAGING: Example[] = [
  {
    id: "open-fields",
    title: message("example-open-fields"),
    invitation: { square: { x: 3, y: 7 }, text: message("invite-rook") },
    about: message("example-open-fields-about"),
    board: openFields,
  },
  { id: "sample", title: message("example-sample"), board: `# size: 4x4\n${sample}` },
  {
    id: "rooks-10000",
    title: message("example-rooks-10000"),
    pictured: { side: 20, count: 8, seed: 1 },
    about: message("example-rooks-10000-about"),
    board: { file: "rooks-10000" },
  },

  {
    id: "lazy-guards",
    title: message("example-lazy-guards"),
    board: emptyGrid(8),
    goal: "safe=0 empty-rows>=7",
    prompt: message("example-lazy-guards-prompt"),
  },
  {
    id: "huddle",
    title: message("example-huddle"),
    board: emptyGrid(8),
    goal: "rooks=9 empty-rows>=5 empty-columns>=5",
    prompt: message("example-huddle-prompt"),
  },
  {
    id: "two-dozen",
    title: message("example-two-dozen"),
    board: emptyGrid(12),
    goal: "safe=24 rooks<=8",
    prompt: message("example-two-dozen-prompt"),
  },
];
