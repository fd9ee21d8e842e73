// The entry of gridproof.js: the element, and the solvers as the global `gridproof`.

import "./element.js";
import * as gridproof from "./solvers.js";

// Included twice, the script keeps its first copy, whose engine the elements use.
if (!Object.hasOwn(globalThis, "gridproof")) Object.assign(globalThis, { gridproof });
