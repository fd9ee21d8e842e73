// Reads the board's colors from the element's CSS custom properties.

/** The custom properties, in the order of `Theme` in src/scene/theme.rs. */
const COLORS = [
  ...["ink", "muted", "accent", "alert", "light-square", "dark-square", "safe", "extra", "sea"],
  "border",
  ...Array.from({ length: 8 }, (_, index) => `color-${index + 1}`),
];

/** Fills `box` with an element per color. Each has a CSS transition, so `transitionend` signals a new color. */
export function addProbes(box: HTMLElement): void {
  for (const name of COLORS) {
    const probe = box.appendChild(document.createElement("i"));
    // Mixing makes the browser report any kind of color as sRGB numbers.
    probe.style.color = `color-mix(in srgb, var(--${name}), var(--${name}))`;
  }
}

/** The colors of the probes in `box`, as red, green, blue and alpha bytes. */
export function readTheme(box: HTMLElement): Uint8Array {
  const channels = [...box.children].flatMap((probe) => {
    const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
    const [red = 0, green = 0, blue = 0, alpha = 1] = numbers.map(Number);
    return [red, green, blue, alpha].map((channel) => channel * 255);
  });
  return new Uint8Array(Uint8ClampedArray.from(channels).buffer);
}

/** The colors of rooks and countries among those of `readTheme`, each as `#rrggbb`. */
export function readPalette(box: HTMLElement): string[] {
  const hex = Array.from(readTheme(box), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const colors = hex.match(/.{8}/g) ?? [];
  return colors.slice(COLORS.indexOf("color-1")).map((color) => `#${color.slice(0, 6)}`);
}
