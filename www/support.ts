// What to say in a browser that can't run a board.

export const NO_WEBASSEMBLY =
  "This board needs WebAssembly, which this browser or this page has switched off.";

export const TOO_OLD =
  "This browser is too old for gridproof, which needs Chrome 111, Safari 16.4, Firefox 119 or later.";

/** Each of these came with one of those three versions. */
export function isTooOld(): boolean {
  return !(
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    "DecompressionStream" in globalThis &&
    "ariaPressed" in Element.prototype
  );
}
