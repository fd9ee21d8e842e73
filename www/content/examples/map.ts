import aprilFools from "../../../examples/april-fools.txt";
import errera from "../../../examples/errera.txt";
import kittell from "../../../examples/kittell.txt";
import sevenNeighbors from "../../../examples/seven-neighbors.txt";
import spirals from "../../../examples/spirals.txt";
import greedyTrap from "../../../tests/cases/map/greedy-trap.txt";
import island from "../../../tests/cases/map/island.txt";
import islandWithCaps from "../../../tests/cases/map/island-with-caps.txt";
import nineCountries from "../../../tests/cases/map/nine-countries.txt";
import oddWheel from "../../../tests/cases/map/odd-wheel.txt";
import provinces from "../../../tests/cases/map/provinces.txt";
import splitNeedsFive from "../../../tests/cases/map/split-needs-five.txt";
import { message } from "../../messages/message.js";
import { type Example, emptyGrid, rows } from "./example.js";

const continent = rows(
  [
    "....AAAA..BBB...",
    "..AAAAAABBBBBB..",
    ".CCAAADDDBBBBEE.",
    ".CCCADDDDDBBEEE.",
    "CCCCCDDDFFFEEEEE",
    ".CCGGGDFFFFFEEE.",
    "..GGGGGFFFFHHH..",
    ".IIGGGJJJFHHHHH.",
    ".IIIIJJJJJHHHH..",
    "..IIIIJJJKKHH...",
    "...II..JKKKK..L.",
    ".........KK..LL.",
  ].join(" "),
);

const emptyTorus = `# wrap\n${emptyGrid(7)}`;

export const MAP: Example[] = [
  {
    id: "continent",
    title: message("example-continent"),
    invitation: { square: { x: 13, y: 11 }, text: message("invite-country") },
    board: continent,
  },
  { id: "nine-countries", title: message("example-nine-countries"), board: nineCountries },
  {
    id: "island",
    title: message("example-island"),
    about: message("example-island-about"),
    board: island,
  },
  { id: "island-with-caps", title: message("example-island-with-caps"), board: islandWithCaps },
  { id: "provinces", title: message("example-provinces"), board: provinces },
  { id: "odd-wheel", title: message("example-odd-wheel"), board: oddWheel },
  { id: "greedy-trap", title: message("example-greedy-trap"), board: greedyTrap },
  {
    id: "split-needs-five",
    title: message("example-split-needs-five"),
    about: message("example-split-needs-five-about"),
    board: splitNeedsFive,
  },
  {
    id: "united-states",
    title: message("example-united-states"),
    about: message("example-united-states-about"),
    board: { atlas: "united-states" },
  },
  {
    id: "april-fools",
    title: message("example-april-fools"),
    about: message("example-april-fools-about"),
    board: aprilFools,
  },
  {
    id: "errera",
    title: message("example-errera"),
    about: message("example-errera-about"),
    board: errera,
    state: { mode: "steps", algorithm: "kempe", step: 37 },
  },
  {
    id: "kittell",
    title: message("example-kittell"),
    about: message("example-kittell-about"),
    board: kittell,
    state: { mode: "steps", algorithm: "kempe", step: 45 },
  },
  {
    id: "seven-neighbors",
    title: message("example-seven-neighbors"),
    about: message("example-seven-neighbors-about"),
    board: sevenNeighbors,
  },
  {
    id: "spirals",
    title: message("example-spirals"),
    about: message("example-spirals-about"),
    board: spirals,
  },
  {
    id: "voronoi",
    title: message("example-voronoi"),
    pictured: { side: 36, count: 120, seed: 1 },
    about: message("example-voronoi-about"),
    board: { side: 1024, count: 100_000, seed: 1 },
  },

  {
    id: "four-for-four",
    title: message("example-four-for-four"),
    board: emptyGrid(8),
    goal: "countries=4 colors=4 split=0",
    prompt: message("example-four-for-four-prompt"),
  },
  {
    id: "no-triangle",
    title: message("example-no-triangle"),
    board: emptyGrid(8),
    goal: "colors=3 mutual<=2 split=0",
    prompt: message("example-no-triangle-prompt"),
  },
  {
    id: "no-four-neighbors",
    title: message("example-no-four-neighbors"),
    board: emptyGrid(8),
    goal: "colors=4 mutual<=3 split=0",
    prompt: message("example-no-four-neighbors-prompt"),
  },
  {
    id: "break-the-theorem",
    title: message("example-break-the-theorem"),
    board: emptyGrid(8),
    goal: "colors>=5 split=1",
    prompt: message("example-break-the-theorem-prompt"),
  },
  {
    id: "twelve-borders",
    title: message("example-twelve-borders"),
    board: emptyGrid(8),
    goal: "countries=6 borders=12 colors=3 split=0",
    prompt: message("example-twelve-borders-prompt"),
  },
  {
    id: "six-colors",
    title: message("example-six-colors"),
    board: emptyGrid(8),
    goal: "colors>=6 split<=2",
    prompt: message("example-six-colors-prompt"),
  },
  {
    id: "torus-five",
    title: message("example-torus-five"),
    board: emptyTorus,
    goal: "colors>=5 split=0",
    prompt: message("example-torus-five-prompt"),
  },
  {
    id: "torus-six",
    title: message("example-torus-six"),
    board: emptyTorus,
    goal: "colors>=6 split=0",
    prompt: message("example-torus-six-prompt"),
  },
  {
    id: "torus-seven",
    title: message("example-torus-seven"),
    board: emptyTorus,
    goal: "colors>=7 split=0",
    prompt: message("example-torus-seven-prompt"),
  },
];
