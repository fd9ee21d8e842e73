import chain from "../../../tests/cases/friendly/chain.txt";
import cross from "../../../tests/cases/friendly/cross.txt";
import empty from "../../../tests/cases/friendly/empty.txt";
import oneRow from "../../../tests/cases/friendly/one-row.txt";
import twoGroups from "../../../tests/cases/friendly/two-groups.txt";
import { message } from "../../messages/message.js";
import { type Example, emptyGrid, rows } from "./example.js";

const fourCamps = rows(".R....R. ...R.... R...R... .R...... .....R.R ....R... ..R...R. .....R..");

export const FRIENDLY: Example[] = [
  {
    id: "four-camps",
    title: message("example-four-camps"),
    invitation: { square: { x: 4, y: 4 }, text: message("invite-rook") },
    board: fourCamps,
  },
  { id: "two-groups", title: message("example-two-groups"), board: twoGroups },
  { id: "one-row", title: message("example-one-row"), board: oneRow },
  {
    id: "chain",
    title: message("example-chain"),
    about: message("example-chain-about"),
    board: chain,
  },
  {
    id: "cross",
    title: message("example-cross"),
    about: message("example-cross-about"),
    board: cross,
  },
  { id: "empty", title: message("example-empty"), board: empty },
  {
    id: "rooks-10000",
    title: message("example-rooks-10000"),
    pictured: { side: 20, count: 16, seed: 1 },
    board: { file: "rooks-10000" },
  },

  {
    id: "strangers",
    title: message("example-strangers"),
    board: emptyGrid(5),
    goal: "rooks=5 colors=5",
    prompt: message("example-strangers-prompt"),
  },
  {
    id: "three-camps",
    title: message("example-three-camps"),
    board: emptyGrid(8),
    goal: "rooks=8 colors=3",
    prompt: message("example-three-camps-prompt"),
  },
  {
    id: "full-house",
    title: message("example-full-house"),
    board: emptyGrid(6),
    goal: "rooks>=18 colors=3",
    prompt: message("example-full-house-prompt"),
  },
];
