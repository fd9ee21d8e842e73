// Runs tests/engines/ in Firefox and WebKit, which it installs if apt may be used. The site is built already.

import { installWithApt } from "./browser.mjs";
import { fail, run, which } from "./shell.mjs";
import { filesOfSuite } from "./suites.mjs";

const PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
const ready = () =>
  (which("firefox-esr") ?? which("firefox")) && which("WebKitWebDriver") && which("xvfb-run");

if (!ready()) installWithApt(PACKAGES);
if (!ready()) fail(`These tests need Linux with the Debian packages ${PACKAGES.join(", ")}.`);

const targets = ["--bin", "gridproof", "--example", "generate", "--features", "generators"];
run(["cargo", "build", "--locked", "--profile", "test", ...targets]);
run(["node", "--test", "--test-reporter=spec", ...filesOfSuite("engines")]);
