// Compares what a user has typed with a name.

const [WHOLE, START, LATER_WORD] = [0, 1, 2];
export const NO_FIT = 3;

/** How well a name fits a query. Less is better. */
export function fit(name: string, query: string): number {
  const [words, wanted] = [plain(name), plain(query)];
  if (!wanted) return NO_FIT;
  if (words === wanted) return WHOLE;
  if (words.startsWith(wanted)) return START;
  // Chinese has no spaces between words.
  const isInside = words.includes(/^\p{sc=Han}/u.test(wanted) ? wanted : ` ${wanted}`);
  return isInside ? LATER_WORD : NO_FIT;
}

/** A name in lower case, without accents or the dots of "U.S.A.", and with one space between words. */
function plain(text: string): string {
  const unmarked = text.normalize("NFD").replace(/[\p{M}.]/gu, "");
  return unmarked
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
