// The ready activities, each for a period of 45 minutes.

import type { Level, Mode } from "../../build/wasm/glue.js";
import { type Message, message } from "../messages/message.js";

/** Where a task's board comes from. */
export interface Recipe {
  puzzle: string;
  /** The id of an example or of a challenge. */
  example?: string;
  /** The id of a map of the atlas. */
  atlas?: string;
  /** A new puzzle: on that map if there is one, and else of this size. */
  fresh?: { level: Level; size: number; seed: number };
  /** Try it, unless there is a goal. */
  mode?: Mode;
  prompt?: Message;
}

export interface ReadyActivity {
  title: Message;
  about: Message;
  tasks: Recipe[];
}

export const READY: ReadyActivity[] = [
  {
    title: message("ready-colors"),
    about: message("ready-colors-about"),
    tasks: [
      { puzzle: "map", example: "nine-countries" },
      { puzzle: "map", example: "odd-wheel", prompt: message("ready-ring") },
      { puzzle: "map", example: "continent", mode: "why", prompt: message("ready-why") },
      { puzzle: "map", example: "four-for-four" },
      { puzzle: "map", example: "no-triangle" },
      { puzzle: "map", atlas: "south-america" },
      { puzzle: "map", example: "break-the-theorem" },
    ],
  },
  {
    title: message("ready-logic"),
    about: message("ready-logic-about"),
    tasks: [
      { puzzle: "map", fresh: { level: "easy", size: 10, seed: 1 }, prompt: message("ready-easy") },
      { puzzle: "map", fresh: { level: "easy", size: 20, seed: 2 } },
      {
        puzzle: "map",
        fresh: { level: "medium", size: 10, seed: 3 },
        prompt: message("ready-medium"),
      },
      { puzzle: "map", fresh: { level: "medium", size: 20, seed: 4 } },
      { puzzle: "map", atlas: "united-states", fresh: { level: "easy", size: 0, seed: 5 } },
      { puzzle: "map", fresh: { level: "hard", size: 20, seed: 6 }, prompt: message("ready-hard") },
    ],
  },
  {
    title: message("ready-rooks"),
    about: message("ready-rooks-about"),
    tasks: [
      { puzzle: "friendly", example: "four-camps" },
      { puzzle: "friendly", example: "strangers" },
      { puzzle: "friendly", fresh: { level: "medium", size: 0, seed: 1 } },
      { puzzle: "friendly", example: "three-camps" },
      { puzzle: "raging", example: "open-fields", prompt: message("ready-lines") },
      { puzzle: "raging", fresh: { level: "medium", size: 0, seed: 2 } },
      { puzzle: "raging", example: "lazy-guards" },
      { puzzle: "raging", example: "huddle" },
    ],
  },
];
