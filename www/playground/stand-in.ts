// Shows the stand-in for the playground while the WebAssembly module is on its way.
// scripts/stand-in.mjs writes its markup into index.html.

/** Covers the page with the stand-in until `start` has put the right board on it, or has failed. */
export async function withStandIn(start: () => Promise<unknown>): Promise<void> {
  const { classList } = document.documentElement;
  void isFirstVisit().then((isFirst) => classList.toggle("first-visit", isFirst));
  followAddress();
  addEventListener("hashchange", followAddress);
  classList.add("starting");
  try {
    await start();
  } finally {
    classList.remove("starting");
    removeEventListener("hashchange", followAddress);
    for (const part of document.querySelectorAll(".stand-in")) part.remove();
  }
}

function followAddress(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("nav.stand-in a")];
  const [name] = location.hash.split("/");
  const chosen = links.find(({ hash }) => hash === name) ?? links[0];
  for (const link of links) link.ariaCurrent = link === chosen ? "page" : null;
  for (const part of document.querySelectorAll<HTMLElement>(".stand-in[data-puzzle]")) {
    part.hidden = `#${part.dataset.puzzle}` !== chosen?.hash;
    // Any longer address may name a board of its own.
    part.classList.toggle("first-example", ["", chosen?.hash].includes(location.hash));
  }
}

/** Whether the browser is sure to hold no board that would open in place of the first example. */
async function isFirstVisit(): Promise<boolean> {
  // In a sandboxed frame, Chromium's `databases` leaves an error that can't be caught.
  if (origin === "null") return false;
  try {
    return !(await indexedDB.databases()).some(({ name }) => name?.startsWith("gridproof"));
  } catch {
    return false;
  }
}
