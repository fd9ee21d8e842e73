// The first script of a page with boards. It is tiny, so the module's download begins long before
// the page's main script has arrived.

import { compileModule } from "./fetched-module.js";

// The element asks for the same download later, and tells the user if it has failed.
compileModule().catch(() => {});
