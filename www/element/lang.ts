// Finds an element's language: the `lang` of itself or of its nearest ancestor that has one.

import { type Language, usableLanguage } from "../messages/language.js";

/** The element, the host of the shadow root that it is in, that host's host, and so on. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return [element, ...(host ? withHosts(host) : [])];
}

export function languageOf(element: Element): Language {
  const nearest = withHosts(element)
    .map((start) => start.closest("[lang]"))
    .find(Boolean);
  return usableLanguage(nearest?.getAttribute("lang"));
}

/** Makes `observer` see every change of `lang` that may concern the element where it now is. */
export function watchLang(element: Element, observer: MutationObserver): void {
  for (const start of withHosts(element)) {
    observer.observe(start.getRootNode(), { attributeFilter: ["lang"], subtree: true });
  }
}
