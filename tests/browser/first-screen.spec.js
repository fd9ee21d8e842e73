// What a new visitor sees, and where it stays while they act.

import { expect, test } from "./support.js";

const PUZZLES = ["friendly", "raging", "map"];
const MODES = ["Edit", "Why?", "Steps", "Try it"];
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** The controls and links on the first screen, the board included, each with its place. */
function controlsOf(page) {
  return page.locator(":is(a, button, select, input, summary, canvas):visible").evaluateAll((all) =>
    all
      .map((it) => [it, it.getBoundingClientRect()])
      .filter(
        ([it, box]) => box.top < innerHeight && it.checkVisibility({ visibilityProperty: true }),
      )
      .map(([it, { x, y }]) => `${it.textContent.trim() || it.localName} at ${x}, ${y}`),
  );
}

for (const [device, most] of [
  [LAPTOP, 22],
  [PHONE, 16],
]) {
  test.describe(`at ${device.viewport.width} pixels`, () => {
    test.use(device);

    for (const puzzle of PUZZLES) {
      test(`${puzzle} has few controls, and invites one action`, async ({ playground, page }) => {
        const board = await playground(puzzle);
        const invitation = board.element.locator(".invitation p");
        await expect(invitation).toBeInViewport({ ratio: 0.99 });
        await expect(board.element.locator(".question")).toBeInViewport({ ratio: 1 });
        expect((await controlsOf(page)).length).toBeLessThanOrEqual(most);
        await board.click(1, 1);
        await board.button("Undo").click();
        await expect(invitation).toHaveCount(0);
      });
    }

    test("no notice moves a button or the board", async ({ playground }) => {
      const board = await playground("map", "AAA\nBBB\nCCC\n");
      const places = () =>
        Promise.all(
          [board.canvas, board.undo, board.button("Erase"), board.button("Why?")].map((it) =>
            it.boundingBox(),
          ),
        );
      await board.button("Erase").click();
      const before = await places();
      await board.click(2, 2);
      await expect(board.element.locator(".message", { hasText: "split" })).toBeVisible();
      expect(await places()).toEqual(before);
      await board.pick("");
      await board.problem.waitFor();
      expect(await places()).toEqual(before);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const address of [...PUZZLES, "raging/example/rooks-10000", "map/example/twelve-borders"]) {
    test(`${address} has the full width in every mode, with the answer in view`, async ({
      playground,
      page,
    }) => {
      const board = await playground(address);
      await expect(page).toHaveURL(/#\w+$/);
      const first = await board.canvas.boundingBox();
      expect(first.y).toBeLessThan(140);
      expect(first.width).toBeGreaterThan(360);
      if (address !== "map") expect(first.height).toBeGreaterThanOrEqual(330);
      await expect(board.undo).toBeInViewport({ ratio: 1 });
      for (const mode of MODES) {
        await board.button(mode).tap();
        expect(await board.canvas.boundingBox(), mode).toEqual(first);
        // A challenge's conditions carry its answer.
        const answer = board.element.locator(".challenge, .answer").first();
        await expect(answer, mode).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }
});

test.describe("in German at 320 pixels", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 }, locale: "de" });

  for (const puzzle of PUZZLES) {
    test(`no text of ${puzzle} is cut off or under 12 pixels`, async ({ playground, page }) => {
      const board = await playground(puzzle);
      for (const mode of await board.element.locator(".modes button").all()) {
        await mode.tap();
        const faults = await page.locator("body *:visible").evaluateAll((all) =>
          all
            .filter((it) =>
              [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
            )
            .filter((it) => getComputedStyle(it).clipPath === "none")
            .filter((it) => {
              const isCut =
                it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > 320.5;
              return isCut || Number.parseFloat(getComputedStyle(it).fontSize) < 12;
            })
            .map((it) => it.outerHTML),
        );
        expect(faults).toEqual([]);
      }
    });
  }
});

test("in an embed 700 pixels wide, the board gets most of the width", async ({ embed }) => {
  const board = await embed(
    '<grid-proof puzzle="friendly" size="8" style="width: 700px"></grid-proof>',
  );
  const [[left], [right]] = await board.middles([
    [1, 1],
    [8, 8],
  ]);
  expect(((right - left) * 8) / 7).toBeGreaterThan(400);
});

test("the pointer shows what a click would do, and the change fades in", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly", "R..\n..R\n...\n");
  await page.mouse.move(...(await board.at(3, 1)));
  await expect(board.element.locator(".under-pointer b")).toHaveText(/\b1 color$/);
  await expect(board.answer).toContainText("2 colors");
  await board.element.evaluate(({ shadowRoot }) => {
    window.fades = 0;
    shadowRoot.querySelector(".afterimage").animate = function (...args) {
      window.fades++;
      return Element.prototype.animate.apply(this, args);
    };
  });
  const fadesAfterClick = async () => {
    await board.click(3, 1);
    await board.painted();
    return page.evaluate(() => window.fades);
  };
  const fades = await fadesAfterClick();
  expect(fades).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await fadesAfterClick()).toBe(fades);
});
