import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "./support.js";

/** One group, too large to be solved anew on the main thread. The first rook ties the last to it. */
const CORNER = `${Array.from({ length: 150_000 }, (_, at) => `${at + 1} 1\n`).join("")}1 2\n`;

/** Makes the next call of one export trap, as a panic does. */
function armPanic() {
  const { Instance } = WebAssembly;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args) {
      const exports = { ...new Instance(...args).exports };
      for (const [name, real] of Object.entries(exports).filter(([name]) =>
        name.startsWith("playground_"),
      )) {
        exports[name] = (...values) => {
          if (window.panicIn !== name) return real(...values);
          window.panicIn = undefined;
          throw new WebAssembly.RuntimeError("unreachable");
        };
      }
      return { exports };
    },
  });
}

for (const name of ["run", "update", "paint"]) {
  test(`a panic in ${name} costs no board, and the answer matches it`, async ({
    playground,
    page,
  }) => {
    await page.addInitScript(armPanic);
    const map = await playground("map", "AB\nCD\n");
    await page.getByRole("link", { name: "Friendly rooks" }).click();
    await expect(map.answer).toContainText("rooks");
    const board = await playground("friendly", "R..\n.R.\n...\n");
    await board.canvas.focus();
    await board.painted();
    await page.evaluate((name) => Object.assign(window, { panicIn: `playground_${name}` }), name);
    await page.keyboard.press("ArrowDown");
    await expect(board.problem).toContainText("Something went wrong");
    expect(await board.rows()).toBe("R.. .R. ...");
    await expect(board.answer).toHaveText(/^2 colors/);

    await board.click(3, 3);
    await expect(board.answer).toHaveText(/^3 colors/);
    await page.getByRole("link", { name: "Map coloring" }).click();
    await expect.poll(() => map.rows()).toBe("AB CD");
  });
}

test("a worker that dies leaves the board, no stale answer, and a way to go on", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly", CORNER);
  await expect(board.answer).toHaveText(/^1 color/);
  await page.evaluate(() => {
    const { Worker } = window;
    const dying =
      "onmessage = () => { postMessage({ progress: 0 }); setTimeout(() => { throw new Error('out of memory') }) }";
    window.Worker = new Proxy(Worker, {
      construct() {
        window.Worker = Worker;
        return new Worker(URL.createObjectURL(new Blob([dying])));
      },
    });
  });
  page.removeAllListeners("pageerror");
  await board.canvas.press("Enter");
  await expect(board.problem).toContainText("Something went wrong");
  await expect(board.answer).toHaveText("Not solved yet.");
  expect(await board.result()).toBeNull();
  await board.button("Solve").click();
  await expect(board.answer).toHaveText(/^2 colors/);
});

test("a file past the limit is refused unread", async ({ playground }, info) => {
  const board = await playground("raging");
  const path = info.outputPath("huge.txt");
  writeFileSync(path, "");
  truncateSync(path, 256 * 2 ** 20 + 1);
  await board.element.locator("input[type=file]").setInputFiles(path);
  await expect(board.problem).toContainText("at most 256 MB");
});
