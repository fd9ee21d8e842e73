// The source uses nothing that the oldest browsers named in the docs lack.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { filesIn, read } from "./files.js";

const FLOOR = { chrome: 111, firefox: 119, safari: 16.4 };

/** What is used only where it exists, or may be ignored without harm. */
const OPTIONAL = [
  "light-dark",
  "contain-intrinsic-inline-size",
  "forced-color-adjust",
  "print-color-adjust",
  // Without these two, a pack takes the paper that the print dialog names.
  "page",
  "size",
  "user-select",
  "-webkit-user-select",
  "-webkit-tap-highlight-color",
  "getCoalescedEvents",
  "imageSmoothingQuality",
  // Without it, the playground shows no picture while it loads.
  "databases",
  // These are CodeMirror's own methods.
  "dispatch",
  "range",
];

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isAboveFloor({ __compat }) {
  return Object.entries(FLOOR).some(([browser, floor]) => {
    const versions = [__compat.support[browser]]
      .flat()
      .filter((it) => !it.prefix && !it.flags && !it.alternative_name);
    return !versions.some(
      ({ version_added: added }) => Number.parseFloat(`${added}`.replace("≤", "")) <= floor,
    );
  });
}

/** The names that, wherever they stand among `groups`, stand for something too new. */
function tooNew(...groups) {
  const features = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const old = new Set(
    features.filter(([, feature]) => !isAboveFloor(feature)).map(([name]) => name),
  );
  return new Set(
    features.map(([name]) => name).filter((name) => !old.has(name) && !OPTIONAL.includes(name)),
  );
}

function sources(extension) {
  return filesIn("www", extension)
    .map(read)
    .join("\n")
    .replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");
}

const used = (code, pattern, names) => [
  ...new Set([...code.matchAll(pattern)].map(([, name]) => name).filter((name) => names.has(name))),
];

test("the styles use nothing that is newer than the floor", () => {
  const { properties, selectors, types } = data.css;
  const check = (css) => [
    // Safari has had the shorthand for ages, but with a color or a thickness only since version 26.
    ...(css.match(/text-decoration(?=: *[\w-]+ +\S)/g) ?? []),
    ...used(css, /^\s*([a-z-]+):/gm, tooNew(properties)),
    ...used(css, /\S::?([a-z-]+)/g, tooNew(selectors)),
    ...used(css, /([a-z-]+)\(/g, tooNew(types, types.color, selectors)),
    ...used(css, /@([a-z-]+)/g, tooNew(data.css["at-rules"])),
  ];
  assert.deepEqual(
    new Set(check("a:has(b) {\nfield-sizing: content;\ntext-decoration: underline red }")),
    new Set(["has", "field-sizing", "text-decoration"]),
  );
  assert.deepEqual(check(sources(".css")), []);
});

test("the scripts call nothing that is newer than the floor", () => {
  const unsuffixed = (group) =>
    Object.fromEntries(
      Object.entries(group).map(([name, it]) => [name.replace(/_static$/, ""), it]),
    );
  const members = tooNew(
    ...[
      ...Object.values(data.api),
      ...Object.values(data.javascript.builtins),
      ...Object.values(data.javascript.builtins.Intl),
    ].map(unsuffixed),
  );
  const check = (code) => {
    const ownNames = new Set(
      [
        ...code.matchAll(
          /^\s*(?:async |get |readonly |declare |protected )*(\w+)\??(?:<T>)?[(:]|^\s*(\w+) =/gm,
        ),
      ].flat(),
    );
    return used(code, /\.([a-z]\w+)\(/g, members).filter((name) => !ownNames.has(name));
  };
  assert.deepEqual(check("x = Promise.withResolvers(); y = a.toSorted()"), ["withResolvers"]);
  assert.deepEqual(check(sources(".ts") + read("build/wasm/glue.d.ts")), []);
});
