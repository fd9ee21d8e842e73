// Importing this defines <grid-proof> and <grid-proof-activity>. Without a DOM, or if they exist, it does nothing.

import { ActivityElement } from "./activity/grid-proof-activity.js";
import type { GridProofActivity } from "./activity/interface.js";
import { GridProofElement } from "./element/grid-proof.js";
import type { GridProof } from "./element/interface.js";

export type {
  FriendlyResult,
  MapResult,
  Puzzle,
  RagingResult,
  Result,
} from "./engine/public-types.js";
export type { GridProof, GridProofActivity };

declare global {
  interface HTMLElementTagNameMap {
    "grid-proof": GridProof;
    "grid-proof-activity": GridProofActivity;
  }
}

if (typeof document !== "undefined" && !customElements.get("grid-proof")) {
  customElements.define("grid-proof", GridProofElement);
  customElements.define("grid-proof-activity", ActivityElement);
}
