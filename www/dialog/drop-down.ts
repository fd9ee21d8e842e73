// Makes a <details class="drop-down"> behave as a menu. Its styles are in drop-down.css.

import { ref } from "lit/directives/ref.js";

/** Has the menu close after a choice, on Escape, and when the focus leaves it. */
export function closeWhenDone(menu: HTMLDetailsElement): void {
  // The focus goes to the menu's button first, so that a dialog which a choice opens can return it there.
  const close = (): void => {
    menu.open = false;
    menu.querySelector("summary")?.focus({ preventScroll: true });
  };
  const closeOn = (type: string, selector: string): void => {
    const listener = ({ target }: Event): unknown =>
      (target as Element).closest(selector) && close();
    menu.addEventListener(type, listener, { capture: true });
  };
  closeOn("click", "button:not([aria-disabled=true]), a");
  closeOn("change", "input, select");
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.stopPropagation();
    close();
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !menu.contains(relatedTarget as Node)) menu.open = false;
  });
}

const prepared = new WeakSet<Element>();

/** `closeWhenDone` for a template. */
export const closesItself = ref((menu) => {
  if (!menu || prepared.has(menu)) return;
  prepared.add(menu);
  closeWhenDone(menu as HTMLDetailsElement);
});
