// Packs an activity's page as a SCORM 1.2 package, and reads the page back out of one.

import script from "bundle:../site/scorm/course.ts";
import { strToU8, unzipSync, zipSync } from "fflate";
import { escaped } from "../site/snippets.js";
import { hashOf } from "../storage/task-key.js";

const PAGE = "index.html";

/** The script that talks to the course system. It goes into the page after gridproof.js. */
export const SCORM_SCRIPT: string = script;

export function scormPackage(title: string, page: string): Uint8Array<ArrayBuffer> {
  const files = { "imsmanifest.xml": strToU8(manifest(title)), [PAGE]: strToU8(page) };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

/**
 * Returns the package's page, or nothing if there is none of at most `mostBytes`. Throws for a
 * damaged zip file.
 */
export function pageIn(zip: Uint8Array, mostBytes: number): Uint8Array | undefined {
  return unzipSync(zip, { filter: (it) => it.name === PAGE && it.originalSize <= mostBytes })[PAGE];
}

/** The identifiers stay the same for a title, so a course system keeps its scores through an update. */
function manifest(title: string): string {
  const text = escaped(title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gridproof-${hashOf(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${text}</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
