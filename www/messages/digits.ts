// Reads numbers as Arabic and Chinese keyboards type them.

/** The Arabic, Persian and full-width digits. The code of each zero is a multiple of 16. */
const DIGITS = /[٠-٩۰-۹０-９]/g;

/** The text with ASCII in place of other digits, and of the signs that go between numbers. */
export function plainDigits(text: string): string {
  return text
    .replace(DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[،、]/g, ",")
    .replaceAll("؛", ";")
    .replaceAll("٬", "")
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
}

/** The whole number in a text field, or NaN. A field of type `number` would take only ASCII digits. */
export function typedNumber(text: string): number {
  const digits = plainDigits(text).trim();
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
