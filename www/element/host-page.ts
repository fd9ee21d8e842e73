// What a custom element needs of the page that it is in.

/** A style sheet belongs to one document, so an element that moves to another needs a new one. */
export function adoptStyles({ ownerDocument, shadowRoot }: Element, styles: string): void {
  const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
  // A browser that is too old for this gets only a sentence, which needs no styles.
  if (!shadowRoot?.adoptedStyleSheets || !Sheet) return;
  const sheet = new Sheet();
  sheet.replaceSync(styles);
  shadowRoot.adoptedStyleSheets = [sheet];
}

/** What is inside an element may still be on its way while the page is being parsed. */
export function pageParsed(page: Document): Promise<unknown> | undefined {
  if (page.readyState !== "loading") return undefined;
  return new Promise((resolve) => page.addEventListener("DOMContentLoaded", resolve));
}
