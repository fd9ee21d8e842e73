// Helps to keep the keyboard focus when a render removes the control that had it.

/** Whether `focused`, which had the focus before a render, has gone without handing it on. */
export function hasDroppedFocus(focused: Element | null | undefined): boolean {
  if (!focused) return false;
  const { activeElement, body } = focused.ownerDocument;
  return focused.isConnected ? focused.closest("[hidden]") !== null : activeElement === body;
}

/** Focuses an element that is not a control, such as a dialog's title, so that Tab goes on from there. */
export function focusText(element: HTMLElement | null): void {
  element?.setAttribute("tabindex", "-1");
  element?.focus({ preventScroll: true });
}
