// Runs tests/hosts/, which passes boards through Pandoc, MkDocs and Jupyter. It installs those if apt
// may be used. The site is built already.

import { installWithApt } from "./browser.mjs";
import { fail, run, which } from "./shell.mjs";

const PACKAGES = ["pandoc", "mkdocs", "jupyter-nbconvert", "python3-ipykernel"];
const ready = () => ["pandoc", "mkdocs", "jupyter-nbconvert"].every(which);

if (!ready()) installWithApt(PACKAGES);
if (!ready()) fail(`These tests need the Debian packages ${PACKAGES.join(", ")}.`);

run(["npx", "playwright", "test", "--project", "hosts"]);
