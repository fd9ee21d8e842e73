// Finds or installs the Chromium that the tests and the benchmarks drive.

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { attempt, fail, which } from "./shell.mjs";

/** The headless shell is quicker than full Chromium, which builds its toolbar anew for each test. */
const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

function find() {
  return [...NAMES.map(which), chromium.executablePath()].find((path) => path && existsSync(path));
}

/**
 * Installs Debian packages, if the user is root on a system with apt. Tells whether that worked.
 * @param {string[]} packages
 */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const install = ["apt-get", "install", "--yes", "--no-install-recommends", ...packages];
  attempt(["apt-get", "update"]);
  return attempt(install, { DEBIAN_FRONTEND: "noninteractive" });
}

/** Installs the headless shell where apt may be used. Elsewhere the tests take any Chromium. */
export function setUpHeadlessShell() {
  if (!which(HEADLESS_SHELL)) installWithApt([HEADLESS_SHELL, "fonts-dejavu-core"]);
}

/** The options for Playwright's `launch`. Installs Chromium if none is found. */
export function chromiumOptions() {
  if (!find()) installWithApt(["chromium", "fonts-dejavu-core"]);
  if (!find()) attempt(["npx", "playwright", "install", "chromium"]);
  const executablePath = find() ?? fail("Install Chromium or Chrome, and put it on your PATH.");
  return { executablePath, args: ["--disable-background-networking"] };
}
