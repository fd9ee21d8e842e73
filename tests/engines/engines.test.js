// The main jobs in Firefox and WebKit, held to the answers of the native build.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inflateSync } from "node:zlib";
import { root, startServer } from "../browser/server.js";
import { firefox, webkit } from "./drivers.js";

const built = join(root, "target", "debug");
const scratch = join(root, "test-results", "engines");
mkdirSync(scratch, { recursive: true });

const generate = (...args) =>
  execFileSync(join(built, "examples", "generate"), args, { encoding: "utf8", maxBuffer: 1e8 });
const native = (puzzle, input) =>
  JSON.parse(
    spawnSync(join(built, "gridproof"), [puzzle, "--json"], { input, maxBuffer: 1e8 }).stdout,
  );

const ROOKS_FILE = join(root, "examples", "rooks-10000.txt");
const casesOf = (puzzle) => {
  const folder = join(root, "tests", "cases", puzzle);
  return readdirSync(folder).map((name) => [puzzle, readFileSync(join(folder, name), "utf8")]);
};
const BOARDS = [
  ...["friendly", "raging", "map"].flatMap(casesOf),
  ...["friendly", "raging"].map((puzzle) => [puzzle, readFileSync(ROOKS_FILE, "utf8")]),
  ...[
    "voronoi",
    "grown",
    "lakes",
    "mcgregor",
    "five-neighbors",
    "tangles",
    "surrounded-bricks",
  ].map((family) => ["map", generate(family, "120", "3", "5")]),
];

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser;
    let site;
    before(async () => {
      site = await startServer();
      browser = await start();
    });
    after(async () => {
      site.close();
      await browser?.close();
    });

    /** Waits until a part of the element, or its value, matches. */
    async function expectText(selector, pattern) {
      const read = (selector) => {
        const board = document.querySelector("grid-proof");
        return selector
          ? (board?.shadowRoot?.querySelector(selector)?.textContent ?? "")
          : (board?.value ?? "");
      };
      for (let tries = 0; tries < 300 && !pattern.test(await browser.run(read, selector)); tries++)
        await sleep(100);
      assert.match(await browser.run(read, selector), pattern);
    }
    const expectAnswer = (pattern) => expectText("[role=status]", pattern);

    async function open(puzzle, text) {
      await browser.goto("about:blank");
      await browser.goto(`${site.url}#${puzzle}`);
      await browser.run(async () => {
        const pause = () => new Promise((done) => setTimeout(done, 50));
        // Boards works once the stored board is open, perhaps in another test's mode.
        while (!document.querySelector("#boards:enabled")) await pause();
        document.querySelector("grid-proof").mode = "edit";
        await pause();
      });
      if (text === undefined) return;
      writeFileSync(join(scratch, "board.txt"), text);
      await browser.pick(join(scratch, "board.txt"));
    }

    /** A point some pixels from the middle of a part of the element, or of a button by its name. */
    async function point(target, right = 0, down = 0) {
      const [x, y] = await browser.run(async (target) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const parts = [
          ...document.querySelector("grid-proof").shadowRoot.querySelectorAll("button, canvas"),
        ];
        const box = parts
          .find((part) => (part.textContent || part.localName) === target)
          .getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
      }, target);
      return [x + right, y + down];
    }
    const click = async (...target) => browser.drag(await point(...target), await point(...target));

    /** Presses the page's first button of this name, once it is there, in an item with these words. */
    const pressInPage = (name, words = "") =>
      browser.run(
        async (name, words) => {
          const matches = (button) =>
            button.textContent.trim() === name &&
            (button.closest("li")?.textContent ?? "").includes(words);
          const find = () => [...document.querySelectorAll("button")].find(matches);
          for (let tries = 0; tries < 200 && !find(); tries++)
            await new Promise((done) => setTimeout(done, 50));
          find().click();
        },
        name,
        words,
      );

    const pixelsOf = (color) =>
      browser.run(async (color) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const canvas = document.querySelector("grid-proof").shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === color).length;
      }, color);

    it("gives the native results", async () => {
      await browser.goto(
        site.add(`<!doctype html><script src="${site.url}gridproof.js"></script>`),
      );
      await browser.run(() => gridproof.init());
      for (const [puzzle, text] of BOARDS) {
        const solve = (solver, text) =>
          JSON.stringify(gridproof[solver](text), (_, value) =>
            ArrayBuffer.isView(value) ? [...value] : value,
          );
        const solver = `solve${puzzle[0].toUpperCase()}${puzzle.slice(1)}`;
        assert.deepEqual(JSON.parse(await browser.run(solve, solver, text)), native(puzzle, text));
      }
    });

    it("places rooks by pointer and by key, and undoes", async () => {
      await open("friendly", "R..\n...\n...\n");
      await expectAnswer(/^1 color/);
      await click("canvas");
      await expectAnswer(/^2 colors/);
      assert.ok((await pixelsOf(0xff387ee6)) > 1000, "the second rook is orange");
      await browser.press("ArrowRight");
      await browser.press("Enter");
      await expectText("", /^R\.\.\n\.RR\n/);
      await click("Undo");
      await expectText("", /^R\.\.\n\.R\.\n/);
    });

    it("paints a map, explains it, and keeps it over a reload", async () => {
      await open("map", "AAA\nBBB\nCCC\n");
      await expectAnswer(/^2 colors .* 3 countries/);
      await click("Paint");
      await click("New country");
      await browser.drag(await point("canvas", -112, -112), await point("canvas", -112, 112));
      await expectText("", /^DAA\nDBB\nDCC\n$/);
      await expectAnswer(/^3 colors/);
      await click("Why?");
      await expectText(".prose", /all touch each other/);
      writeFileSync(join(scratch, `${name}.png`), await browser.screenshot());
      await open("map");
      await expectText("", /^DAA\nDBB\nDCC\n$/);
    });

    it("tests a program in its sandbox, and names the line of an exception", async () => {
      await browser.goto(`${site.url}test.html`);
      await browser.run(() => {
        const code = "function solve() {\n  return origin.x.y;\n}";
        const program = { version: 1, id: "p", stamp: "s", time: 1, puzzle: "map", code };
        localStorage.setItem("gridproof/program/p", JSON.stringify(program));
      });
      for (const [puzzle, pattern] of [
        ["friendly", /answered 2/],
        ["map", /\(line 2: TypeError/],
      ]) {
        await browser.goto("about:blank");
        await browser.goto(`${site.url}test.html#${puzzle}`);
        await pressInPage("Run");
        await expectAnswer(/^1 color/);
        assert.match(
          await browser.run(() => document.querySelector(".verdict").textContent),
          pattern,
        );
      }
    });

    it("loads the 10,000-rook file", async () => {
      await open("raging");
      await browser.pick(ROOKS_FILE);
      const { extra } = native("raging", readFileSync(ROOKS_FILE));
      await expectAnswer(new RegExp(`^${extra.toLocaleString("en-US")} extra rooks`));
      assert.ok((await pixelsOf(0xffbf5b1d)) > 500, "the extra rooks are a blue line");
    });

    it("loads and solves a large file in the background", async () => {
      const text = generate("rooks", "1000000", "2", "200000");
      await open("friendly", text);
      await expectAnswer(
        new RegExp(`^${native("friendly", text).colors.toLocaleString("en-US")} colors`),
      );
    });

    it("takes a tap, and then paints with a finger", async () => {
      await open("friendly", "...\n...\n...\n");
      await expectText("", /^(\.\.\.\n){3}$/);
      await browser.run(() =>
        addEventListener("pointerdown", (event) => (window.pointerType = event.pointerType), true),
      );
      await browser.swipe(await point("canvas"), await point("canvas"));
      await expectText("", /^\.\.\.\n\.R\.\n\.\.\.\n$/);
      await browser.swipe(await point("canvas", 112, -112), await point("canvas", 112, 112));
      await expectText("", /^\.\.R\n\.RR\n\.\.R\n$/);
      assert.equal(await browser.run(() => window.pointerType), "touch");
    });

    it("keeps a replaced board in My boards, and opens it on the next visit", async () => {
      await open("map", "KKL\nMML\n");
      await expectText("", /^KKL\nMML\n$/);
      await click("Clear");
      await expectText("", /^\.+\n/);
      await open("raging");
      await pressInPage("Boards");
      await pressInPage("My boards");
      await pressInPage("Open", "Map coloring: 3 colors");
      await expectText("", /^KKL\nMML\n$/);
    });

    it("goes on saving after a page was left in the middle of reading storage", async () => {
      await open("map");
      await browser.run(async () => {
        const { getAll } = IDBObjectStore.prototype;
        await new Promise((started) => {
          IDBObjectStore.prototype.getAll = function (...args) {
            const readOn = () => this.count().addEventListener("success", readOn);
            readOn();
            started();
            return getAll.apply(this, args);
          };
          new BroadcastChannel("gridproof.boards").postMessage(null);
        });
      });
      // One more page in between would push the first out of the back/forward cache.
      await open("map", "PPQ\n");
      await expectText("", /^PPQ\n$/);
      await open("map");
      await expectText("", /^PPQ\n$/);
    });

    /** Shares a board, and gives what is then in one of the dialog's fields. */
    async function share(text, field) {
      await open("map", text);
      await expectText("", new RegExp(`^${text}$`));
      await pressInPage("Share…");
      return browser.run(async (id) => {
        while (!document.getElementById(id)) await new Promise((done) => setTimeout(done, 50));
        return document.getElementById(id).value;
      }, `copy-${field}`);
    }

    it("makes a link that opens in the playground and in an iframe's page", async () => {
      const link = await share("ACDB\n", "link");
      await open("map", "Z\n");
      await expectText("", /^Z\n$/);
      for (const address of [link.replace("#", "embed.html#"), link]) {
        await browser.goto(address);
        await expectText("", /^ACDB\n$/);
      }
    });

    it("makes a snippet that works in another page", async () => {
      const snippet = await share("Peru Chile\nPeru Peru\n", "element");
      await browser.goto(site.add(`<!doctype html>${snippet}`));
      await expectText("", /^Peru Chile\nPeru Peru\n$/);
      await expectAnswer(/^2 colors .* 2 countries/);
    });

    it("keeps a learner's work on an activity over a reload, and hands it in", async () => {
      const address = site.add(`<!doctype html><script src="${site.url}gridproof.js"></script>
        <grid-proof-activity name="One color">
          <grid-proof puzzle="friendly" size="3" goal="colors=1"></grid-proof>
        </grid-proof-activity>`);
      await browser.goto(address);
      await browser.run(async () => {
        const { shadowRoot } = document.querySelector("grid-proof-activity");
        for (let tries = 0; tries < 200 && !shadowRoot.querySelector(".who"); tries++)
          await new Promise((done) => setTimeout(done, 50));
        Object.assign(shadowRoot.querySelector(".who input"), { value: "Ada" }).dispatchEvent(
          new Event("input"),
        );
        shadowRoot.querySelector(".who .primary").click();
      });
      await expectAnswer(/^0 colors/);
      await click("canvas");
      await expectAnswer(/^1 color/);
      await browser.goto("about:blank");
      await browser.goto(address);
      await expectAnswer(/^1 color/);
      const code = await browser.run(async () => {
        const { shadowRoot } = document.querySelector("grid-proof-activity");
        const find = async (selector) => {
          for (let tries = 0; tries < 200 && !shadowRoot.querySelector(selector); tries++)
            await new Promise((done) => setTimeout(done, 50));
          return shadowRoot.querySelector(selector);
        };
        (await find(".turn .primary")).click();
        (await find("dialog .primary")).click();
        return (await find("#copy-code")).value;
      });
      const { name, works } = JSON.parse(inflateSync(Buffer.from(code.slice(12, -1), "base64")));
      assert.deepEqual(
        [name, Object.values(works)],
        ["Ada", [{ board: "...\n.R.\n...\n", done: true }]],
      );
    });
  });
}
