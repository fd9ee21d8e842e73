// Defines <grid-proof> alone, for the site's pages that show no activity.

import { GridProofElement } from "../element/grid-proof.js";

customElements.define("grid-proof", GridProofElement);
