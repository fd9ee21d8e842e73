import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browser.mjs";

export default defineConfig({
  projects: [
    { name: "browser", testDir: "tests/browser" },
    { name: "hosts", testDir: "tests/hosts" },
  ],
  fullyParallel: true,
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // A flaky test must fail, not pass on its second try.
  retries: 0,
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 } },
});
