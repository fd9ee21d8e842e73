// Detects the browsers that are older than Chrome 111, Safari 16.4 and Firefox 119.

/** Each of these three features arrived in one of those versions. */
export function isTooOld(): boolean {
  return !(
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    "DecompressionStream" in globalThis &&
    "ariaPressed" in Element.prototype
  );
}
