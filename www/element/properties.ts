// How Lit is to treat the element's attributes and properties.

/** A change to one of these loads the board anew. */
export const SOURCES = [
  "puzzle",
  "src",
  "size",
  "pieces",
  "matchCase",
  "wrap",
  "layer",
  "nameProperty",
  "gap",
  "state",
  "value",
];

/** React 18 writes `readonly={false}` as `readonly="false"`. */
const FLAG = {
  type: Boolean,
  converter: {
    fromAttribute: (value: string | null): boolean => value !== null && value !== "false",
  },
};

export const PROPERTIES = {
  puzzle: { reflect: true },
  src: {},
  size: {},
  pieces: FLAG,
  matchCase: { ...FLAG, attribute: "match-case" },
  wrap: FLAG,
  layer: {},
  nameProperty: { attribute: "name-property" },
  gap: {},
  state: {},
  mode: { noAccessor: true },
  graph: FLAG,
  algorithm: {},
  controls: {},
  readonly: { ...FLAG, reflect: true },
  noReveal: { ...FLAG, attribute: "no-reveal" },
  attempt: { attribute: false, noAccessor: true },
  step: { attribute: false, noAccessor: true },
  goal: { noAccessor: true },
  prompt: { noAccessor: true },
  value: { noAccessor: true },
};
