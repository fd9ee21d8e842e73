import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFolder } from "./server.js";
import { expect, test } from "./support.js";

test("the embed script is at most 750 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(siteFolder, "gridproof.js"))).length).toBeLessThanOrEqual(
    750_000,
  );
});
