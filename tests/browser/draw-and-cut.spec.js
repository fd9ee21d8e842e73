import { ALERT, expect, test } from "./support.js";

const SEA = ".....\n".repeat(5);

test("a ring of five round a sixth takes six strokes and no other click", async ({
  playground,
}) => {
  const board = await playground("map", SEA);
  await board.drag([1, 1], [3, 1]);
  await board.drag([4, 1], [5, 1]);
  await board.drag([5, 2], [5, 5]);
  await board.drag([4, 5], [1, 5]);
  await board.drag([1, 4], [1, 2]);
  await board.drag([2, 2], [4, 2], [4, 4], [2, 4], [2, 2]);
  expect(await board.rows()).toBe("AAABB EFFFC EFFFC EFFFC DDDDC");
  await expect(board.answer).toHaveText(/^4 colors/);
  await board.button("Undo").click();
  expect(await board.rows()).toBe("AAABB E...C E...C E...C DDDDC");
});

test("the Knife shows its line, and tells of a cut that stops short", async ({
  playground,
  page,
}) => {
  const board = await playground("map", "AAABB\n".repeat(4));
  await board.button("Knife").click();
  await expect(board.element.locator(".advice")).toHaveText("Drag right across a country.");
  await board.drag([1, 1.5], [2, 1.5]);
  await expect(board.problem).toContainText("A cut must go right across a country");

  await board.hold([1, 1.5], [5, 1.5]);
  expect(await board.count(ALERT)).toBeGreaterThan(500);
  await page.mouse.up();
  expect(await board.rows()).toBe("CCCDD AAABB AAABB AAABB");
  expect(await board.count(ALERT)).toBe(0);
  await expect(board.problem).toBeHidden();

  await board.button("Clear").click();
  await expect(board.button("Draw")).toHaveAttribute("aria-pressed", "true");
});

test("the keyboard draws and cuts, and a screen reader hears of it", async ({
  playground,
  page,
}) => {
  const board = await playground("map", SEA);
  const spoken = board.element.locator("[aria-live=polite]");
  const press = async (...keys) => {
    for (const key of keys) await board.canvas.press(key);
  };
  await page.keyboard.down("Shift");
  for (const way of ["Right", "Down", "Left", "Up"]) await press(`Arrow${way}`, `Arrow${way}`);
  await page.keyboard.up("Shift");
  expect(await board.rows()).toBe("AAA.. AAA.. AAA.. ..... .....");
  await expect(spoken).toContainText("1 color");

  await board.button("Knife").press("Enter");
  await press("Enter", "ArrowRight", "ArrowRight", "Enter");
  expect(await board.rows()).toBe("BBB.. AAA.. AAA.. ..... .....");
  await expect(spoken).toContainText("2 colors");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

  test("a finger draws and cuts", async ({ playground, page }) => {
    const board = await playground("map", SEA);
    const input = await page.context().newCDPSession(page);
    const swipe = async (...squares) => {
      for (const [index, square] of squares.entries()) {
        const [x, y] = await board.at(...square);
        const type = index === 0 ? "touchStart" : "touchMove";
        await input.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await board.button("Draw").tap();
    await swipe([1, 1], [3, 1], [3, 3], [1, 3], [1, 1]);
    await board.button("Knife").tap();
    await swipe([1.5, 1], [1.5, 3]);
    await expect.poll(() => board.rows()).toBe("BAA.. BAA.. BAA.. ..... .....");
  });
});
