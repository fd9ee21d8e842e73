// Loads the site's logic in Node, with stand-ins for the little of a browser that it touches.

import "fake-indexeddb/auto";
import { setMaxListeners } from "node:events";
import { loadModule } from "../../scripts/bundle.mjs";
import { read } from "./files.js";

/** As in a browser, the stored items are the object's own properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** It delivers nothing, as to a tab that is asleep. */
class BroadcastChannel {
  postMessage() {}
}

const page = new EventTarget();
// The tests open many stores on this one page.
setMaxListeners(0, page);
const standIns = {
  addEventListener: page.addEventListener.bind(page),
  BroadcastChannel,
  document: { querySelector: () => null, createTreeWalker: () => ({}) },
  HTMLElement: class {},
  localStorage: new Storage(),
  navigator: { languages: ["en"] },
  sessionStorage: new Storage(),
};
for (const [name, value] of Object.entries(standIns))
  Object.defineProperty(globalThis, name, { value, configurable: true });

export const site = await loadModule("tests/source/site-modules.js");
for (const name of ["friendly", "raging", "map"]) site.PUZZLES.set(name, {});

export const sample = (name) => read(`tests/cases/activities/${name}`).trim();

/** Begins to leave the page, and returns whether the browser would ask the user first. */
export const asksBeforeLeaving = () =>
  !page.dispatchEvent(new Event("beforeunload", { cancelable: true }));
