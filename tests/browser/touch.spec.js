import { Board, expect, test } from "./support.js";

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

const VIEWPORT = '<meta name="viewport" content="width=device-width">';

/** Moves each finger from its first point to its second. */
async function swipe(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const at = (part) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + (toX - x) * part,
      y: y + (toY - y) * part,
    }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 8; step++) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: at(step / 8),
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a tap places a rook, and then a finger paints", async ({ playground, page }) => {
  const board = await playground("friendly", "....\n....\n....\n....\n");
  await page.touchscreen.tap(...(await board.at(1, 1)));
  await swipe(page, [await board.at(3, 1), await board.at(3, 4)]);
  expect(await board.rows()).toBe("R.R. ..R. ..R. ..R.");
});

test("two fingers zoom and pan, and paint nothing", async ({ playground, page }) => {
  const board = await playground("map", "ABCDEFGHIJ\n".repeat(10));
  const [x, y] = await board.at(1, 5);
  await page.touchscreen.tap(x, y);
  const before = await board.value();
  await swipe(
    page,
    [
      [150, y],
      [60, y],
    ],
    [
      [210, y],
      [300, y],
    ],
  );
  await expect(board.button("Whole board")).toBeEnabled();
  await swipe(
    page,
    [
      [250, y],
      [40, y],
    ],
    [
      [300, y],
      [90, y],
    ],
  );
  expect(await board.value()).toBe(before);

  await board.button("Paint").tap();
  await board.button("Pick").tap();
  await expect(board.button("Pick")).toHaveAttribute("aria-pressed", "true");
  await board.canvas.tap();
  await expect(page.getByLabel("Country", { exact: true })).toHaveValue(/[GH]/);
});

test("on the big board a tap zooms in", async ({ playground }) => {
  const board = await playground("raging", "5 5\n");
  await expect(board.button("Zoom out")).toBeDisabled();
  await board.canvas.tap();
  await expect(board.button("Zoom out")).toBeEnabled();
  await expect(board.fact("Rooks")).toHaveText("1");
});

test("every control is 44 pixels high and at least 40 wide", async ({ playground, page }) => {
  const board = await playground("map");
  for (const mode of ["Edit", "Paint", "Why?", "Steps", "Try it"]) {
    await board.button(mode).tap();
    await board.openMore();
    const controls = page.locator(
      ":is(button, select, summary, .button, .check, nav a, input[type=range]):visible",
    );
    const small = await controls.evaluateAll((all) =>
      all.filter((it) => it.offsetHeight < 44 || it.offsetWidth < 40).map((it) => it.outerHTML),
    );
    expect(small).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("a finger goes on painting after it has chosen a tool", async ({ playground, page }) => {
  const board = await playground("map", "AAAA\nAAAA\n");
  await board.button("Paint").tap();
  await board.button("New country").tap();
  await swipe(page, [await board.at(1, 2), await board.at(4, 2)]);
  expect(await board.rows()).toBe("AAAA BBBB");
});

test("a finger goes on painting after Undo and Clear", async ({ playground, page }) => {
  const board = await playground("friendly", "....\n....\n");
  await page.touchscreen.tap(...(await board.at(1, 1)));
  for (const name of ["Undo", "Clear"]) {
    await board.button(name).tap();
    await swipe(page, [await board.at(2, 1), await board.at(2, 2)]);
    expect(await board.rows(), name).toBe(".R.. .R..");
  }
});

test("in an embed, Drag to draw edits nothing by itself, and a tap elsewhere ends it", async ({
  embed,
  page,
}) => {
  const board = await embed(
    `${VIEWPORT}<h1>Host</h1><grid-proof puzzle="map">A...\n....</grid-proof>`,
  );
  const draws = board.element.getByLabel("Drag to draw");
  await draws.tap();
  expect(await board.rows()).toBe("A... ....");
  await swipe(page, [await board.at(1, 1), await board.at(1, 2)]);
  expect(await board.rows()).toBe("A... A...");
  await page.getByRole("heading", { name: "Host" }).tap();
  await expect(draws).not.toBeChecked();
});

for (const first of ["pen", "palm"]) {
  test(`a palm spoils no pen stroke, with the ${first} down first`, async ({
    playground,
    page,
  }) => {
    const board = await playground("friendly", "....\n....\n....\n");
    const [start, middle, end, [x, y]] = [
      await board.at(1, 1),
      await board.at(2, 1),
      await board.at(4, 1),
      await board.at(4, 3),
    ];
    const devtools = await page.context().newCDPSession(page);
    const pen = (type, [x, y]) =>
      devtools.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        buttons: 1,
        clickCount: 1,
        pointerType: "pen",
      });
    const palm = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (first === "palm") await palm("touchStart", { x, y });
    await pen("mousePressed", start);
    await pen("mouseMoved", middle);
    if (first === "pen") await palm("touchStart", { x, y });
    await palm("touchEnd");
    await pen("mouseMoved", end);
    await pen("mouseReleased", end);
    expect(await board.rows()).toBe("RRRR .... ....");
  });
}

test("a first drag draws in the playground, and in a lesson that asks for one", async ({
  playground,
  page,
  site,
}) => {
  const board = await playground("map", "....\n....\n");
  await swipe(page, [await board.at(1, 1), await board.at(3, 1)]);
  expect(await board.rows()).toBe("AAA. ....");

  await page.goto(`${site.url}lessons/how-many-colorings.html`);
  const ring = new Board(page.locator("#ring"));
  await ring.answer.waitFor();
  await ring.canvas.scrollIntoViewIfNeeded();
  const before = await ring.value();
  await swipe(page, [await ring.at(1, 3), await ring.at(1, 2)]);
  expect(await ring.value()).not.toBe(before);
});

test("a dotted word brings its board into view", async ({ page, site }) => {
  await page.goto(`${site.url}lessons/two-three-or-four.html`);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("grid-proof")].every((it) => it.result),
  );
  for (const word of await page.locator("[data-board]").all()) {
    await word.evaluate((it) => it.scrollIntoView());
    await word.tap();
    const board = new Board(page.locator(`#${await word.getAttribute("data-board")}`));
    await expect(board.canvas).toBeInViewport({ ratio: 0.99 });
  }
});

test("from afar, a tap colors a large country", async ({ playground }) => {
  const board = await playground("map", `${"A".repeat(150)}${"B".repeat(150)}\n`.repeat(200));
  await board.button("Try it").tap();
  await board.page.touchscreen.tap(...(await board.at(75, 100)));
  await expect(board.element.locator(".verdict")).toHaveText("1 country still to color.");
  await expect(board.button("Zoom out")).toBeDisabled();
});
