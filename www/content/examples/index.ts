// The examples and the challenges. The first of each puzzle greets a new visitor, and the
// challenges run from easy to hard. A puzzle needn't have any.

import type { Example } from "./example.js";
import { FRIENDLY } from "./friendly.js";
import { MAP } from "./map.js";
import { RAGING } from "./raging.js";

const EXAMPLES: Record<string, Example[]> = { friendly: FRIENDLY, raging: RAGING, map: MAP };

export function examplesOf(puzzle: string): Example[] {
  return EXAMPLES[puzzle] ?? [];
}
