// Importing this defines <grid-proof>. Without a DOM, or a second time, it does nothing.

import { GridProofElement } from "./element/grid-proof.js";
import type { GridProof } from "./element/interface.js";

export type {
  FriendlyResult,
  MapResult,
  Puzzle,
  RagingResult,
  Result,
} from "./engine/public-types.js";
export type { GridProof };

declare global {
  interface HTMLElementTagNameMap {
    "grid-proof": GridProof;
  }
}

if (typeof document !== "undefined" && !customElements.get("grid-proof")) {
  customElements.define("grid-proof", GridProofElement);
}
