// What a custom element needs of the page that it is in.

/** A style sheet belongs to one document, so an element that moves to another needs a new one. */
export function adoptStyles({ ownerDocument, shadowRoot }: Element, styles: string): void {
  const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
  // A browser that is too old for this is only told so, which needs no styles.
  if (!shadowRoot?.adoptedStyleSheets || !Sheet) return;
  const sheet = new Sheet();
  sheet.replaceSync(styles);
  shadowRoot.adoptedStyleSheets = [sheet];
}

/** Resolves once the page is parsed. Before that, an element's text may be incomplete. */
export function pageParsed(page: Document): Promise<unknown> | undefined {
  if (page.readyState !== "loading") return undefined;
  return new Promise((resolve) => page.addEventListener("DOMContentLoaded", resolve));
}
