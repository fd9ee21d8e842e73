// What a host may do to a board, and what a board must not do to its host.

import { boardIn, diagonal, GRID, MAP, onDisk, ROOKS } from "./hosting.js";
import { COLORS, expect, test } from "./support.js";

const TALL = '<div style="height: 300vh"></div>';

/** Keeps every WebAssembly instance in `instances`. */
const watchInstances = (page) =>
  page.addInitScript(() => {
    globalThis.instances = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parts) {
        instances.push(new Instance(...parts));
        return instances.at(-1);
      },
    });
  });

test("twenty boards and two scripts share one instance, and rest when idle", async ({
  embed,
  page,
  site,
}) => {
  await watchInstances(page);
  await page.addInitScript(() => {
    globalThis.callbacks = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const schedule = window[name];
      globalThis[`own_${name}`] = schedule.bind(window);
      window[name] = (callback, ...rest) =>
        schedule(
          (time) => {
            globalThis.callbacks++;
            callback(time);
          },
          ...rest,
        );
    }
  });
  await embed(`${ROOKS.repeat(20)}<script src="${site.url}gridproof.js"></script>`);
  await boardIn(page, 7).click(3, 1);
  const colors = (boards) => boards.map((board) => board.result.colors);
  expect(await page.locator("grid-proof").evaluateAll(colors)).toEqual(
    Array(20).fill(2).with(7, 1),
  );
  expect(
    await page.evaluate(() => gridproof.init().then(() => gridproof.solveMap("AB").colors)),
  ).toBe(2);
  expect(await page.evaluate(() => instances.length)).toBe(1);

  const callbacksIn90Frames = async () => {
    const before = callbacks;
    for (let frame = 0; frame < 90; frame++) await new Promise(own_requestAnimationFrame);
    return callbacks - before;
  };
  await expect.poll(() => page.evaluate(callbacksIn90Frames)).toBe(0);
});

test("text that arrives late is shown whole", async ({ page, site }) => {
  let finish;
  const address = site.add((response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.write(`<!doctype html><script src="${site.url}gridproof.js"></script>
      <script>errors = 0; addEventListener("error", () => errors++, true)</script>
      <grid-proof puzzle="map">AABB\nAC`);
    finish = () => response.end("CB\nDDDD</grid-proof>");
  });
  await page.goto(address, { waitUntil: "commit" });
  const board = boardIn(page);
  await expect(board.element).toContainText("Loading");
  await page.evaluate(() => gridproof.init());
  finish();
  await expect(board.answer).toHaveText(/^4 colors/);
  expect(await board.rows()).toBe("AABB ACCB DDDD");
  expect(await page.evaluate(() => errors)).toBe(0);
});

test.describe("a src that can't be fetched gets a sentence and no answer", () => {
  const withSource = (src) => `<grid-proof puzzle="raging" src="${src}"></grid-proof>`;
  const expectSentence = async (board, words) => {
    await expect(board.problem).toContainText(words);
    await expect(board.answer).toHaveCount(0);
    expect(await board.result()).toBeNull();
  };

  test("for a missing file", async ({ embed }) => {
    await expectSentence(
      await embed(withSource("lost.txt")),
      "lost.txt: The server answered with error 404.",
    );
  });

  test("under the host's policy", async ({ embed, site }) => {
    const headers = { "content-security-policy": "connect-src 'none'" };
    const board = await embed(withSource(site.add(GRID, { extension: ".txt" })), { headers });
    await expectSentence(board, "doesn't allow it");
  });

  test("from disk", async ({ page, site }) => {
    onDisk("board.txt", GRID);
    await page.goto(
      onDisk(
        "page.html",
        `<script src="${site.url}gridproof.js"></script>${withSource("board.txt")}`,
      ),
    );
    await expectSentence(boardIn(page), "A page opened from disk");
  });
});

for (const style of ["display: none", "width: 0; overflow: hidden", "content-visibility: hidden"]) {
  test(`a board made under "${style}" draws once it is shown`, async ({ embed, page }) => {
    const board = await embed(`<div id="box" style="${style}">${MAP}</div>${MAP}`);
    await expect.poll(() => board.result()).not.toBeNull();
    await page.evaluate(() => box.removeAttribute("style"));
    const picture = ({ canvas }) => canvas.evaluate((canvas) => canvas.toDataURL());
    const twin = boardIn(page, 1);
    expect(await twin.count(COLORS[0])).toBeGreaterThan(1000);
    expect(await picture(board)).toBe(await picture(twin));
  });
}

for (const style of ["display: flex", "display: grid; place-items: center", "float: left"]) {
  test(`a board has room under "${style}"`, async ({ embed }) => {
    const board = await embed(`<div style="${style}">${MAP}</div>`);
    expect((await board.canvas.boundingBox()).width).toBeGreaterThan(250);
  });
}

test.describe("removed and attached again", () => {
  test("inside a shadow root, it keeps its board and follows what changed meanwhile", async ({
    embed,
    page,
  }) => {
    const board = await embed(
      `<div id="box"><template shadowrootmode="open">${ROOKS}</template></div>`,
    );
    await board.click(3, 1);
    await board.element.evaluate((element) => box.shadowRoot.append(element));
    await expect(board.button("Undo")).toBeEnabled();

    const element = await board.element.elementHandle();
    await element.evaluate((element) => element.remove());
    expect(await element.evaluate((element) => [element.value, element.result.colors])).toEqual([
      "R.R.\n....\n..R.\n",
      1,
    ]);
    await element.evaluate((element) => element.setAttribute("prompt", "Welcome back"));
    await page.evaluate((element) => box.shadowRoot.append(element), element);
    await expect(board.element.getByText("Welcome back")).toBeVisible();
    await board.click(2, 2);
    expect(await board.rows()).toBe("R.R. .R.. ..R.");
  });

  test("it keeps what was said of its text, until the board is changed", async ({ embed }) => {
    const board = await embed(
      '<body><grid-proof puzzle="map">Canada,,\nUS,US,US\nMX,MX,CU</grid-proof>',
    );
    await board.answer.waitFor();
    const move = () =>
      board.element.evaluate(async (element) => {
        element.remove();
        await new Promise(requestAnimationFrame);
        document.body.append(element);
      });
    const before = await board.result();
    expect(before.notices).toHaveLength(1);
    await move();
    await expect(board.element).toContainText(before.notices[0]);
    expect(await board.result()).toEqual(before);

    await board.button("Erase").click();
    await board.click(1, 1);
    await move();
    expect((await board.result()).notices).toEqual([]);
  });

  test("in the middle of a load, it finishes the load", async ({ embed, page }) => {
    const board = await embed(ROOKS);
    await board.answer.waitFor();
    const element = await board.element.elementHandle();
    await element.evaluate(async (element, value) => {
      element.value = value;
      await null;
      element.remove();
    }, diagonal(60_000));
    await page.evaluate((element) => document.body.append(element), element);
    await expect(board.answer).toHaveText(/^60,000 colors/);
  });

  test("it leaks neither listeners nor memory", async ({ embed, page }) => {
    await watchInstances(page);
    await embed("<body>");
    const devtools = await page.context().newCDPSession(page);
    const churn = async (rounds) => {
      await page.evaluate(
        async ([rounds, value]) => {
          globalThis.gone ??= [];
          for (let round = 0; round < rounds; round++) {
            const board = Object.assign(document.createElement("grid-proof"), {
              puzzle: "friendly",
              value,
            });
            for (let visit = 0; visit < 2; visit++) {
              document.body.append(board);
              do await new Promise(requestAnimationFrame);
              while (!board.result);
              board.remove();
              await new Promise(requestAnimationFrame);
            }
            gone.push(new WeakRef(board));
          }
        },
        [rounds, diagonal(10_000)],
      );
      await devtools.send("HeapProfiler.collectGarbage");
      const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const inPage = () => ({
        bytes: instances[0].exports.memory.buffer.byteLength,
        alive: gone.filter((board) => board.deref()).length,
      });
      return { jsEventListeners, ...(await page.evaluate(inPage)) };
    };
    // Left to the garbage collector, a board's memory would pile up in between.
    const warm = await churn(3);
    expect(await churn(20)).toEqual(warm);
  });
});

test("clicks land after the host scrolls or shifts", async ({ embed, page }) => {
  const board = await embed(`<div id="gap"></div>${ROOKS}${TALL}`);
  await board.click(2, 1);
  await page.evaluate(() => {
    gap.style.height = "900px";
    document.body.style.marginLeft = "170px";
    scrollTo(0, 830);
  });
  await board.click(4, 2);
  expect(await board.rows()).toBe("RR.. ...R ..R.");
});

test("it stays sharp when the pixel ratio changes", async ({ embed, page }) => {
  const board = await embed(`<div style="width: 900px">${ROOKS}</div>`);
  await board.painted();
  const devtools = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, media] of [
    [2, "screen"],
    [1.25, null],
  ]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      ...page.viewportSize(),
      deviceScaleFactor,
      mobile: false,
    });
    // An emulated ratio reaches media queries only once something else makes the browser check them.
    await page.emulateMedia({ media });
    const ratio = () => board.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth);
    await expect.poll(ratio).toBeCloseTo(deviceScaleFactor, 1);
  }
});

test("a host's CSS changes nothing inside", async ({ embed, page }) => {
  // The answer slides in, and a picture could catch it on its way.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const box = `<div style="position: absolute; inset: 0 auto auto 0; width: 900px">${MAP}</div>`;
  const pictureOf = async (board) => {
    await board.answer.waitFor();
    await board.painted();
    return board.element.locator(".layout").screenshot();
  };
  const calm = await pictureOf(await embed(box));
  const rude = `<style>
    * { box-sizing: content-box; color: red !important; font: italic 40px/3 monospace !important;
      letter-spacing: 5px; text-align: right; text-transform: uppercase; white-space: pre;
      direction: rtl; text-shadow: 1px 1px lime; --ink: lime; --paper: black; --rows: 1 }
    button, canvas, p, input { display: none !important }
  </style>`;
  expect((await pictureOf(await embed(rude + box))).equals(calm)).toBe(true);
});

test("a board leaves the host's focus, address, styles and globals alone", async ({
  page,
  site,
}) => {
  await page.goto(`${site.add(`<!doctype html><input autofocus><p>Text</p>${ROOKS}`)}#map`);
  await expect(page.locator("input")).toBeFocused();
  const survey = () => ({
    focus: document.activeElement.localName,
    address: location.href,
    history: history.length,
    title: document.title,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    // Lit keeps its version numbers in globals.
    globals: Object.keys(window).filter(
      (name) => !/^(lit|reactiveElement|gridproof$|__)/.test(name),
    ),
  });
  const before = await page.evaluate(survey);
  await page.addScriptTag({ url: `${site.url}gridproof.js` });
  const board = boardIn(page);
  await expect(board.answer).toHaveText(/^2 colors/);
  expect(await page.evaluate(survey)).toEqual(before);

  await board.click(3, 1);
  const field = page.locator("body > input");
  await field.pressSequentially("a ?");
  await expect(field).toHaveValue("a ?");
  await field.press("Control+z");
  expect(await board.rows()).toBe("R.R. .... ..R.");
  expect(await page.evaluate(survey)).toEqual(before);
});

test("the wheel scrolls the page, and zooms only with Ctrl", async ({ embed, page }) => {
  const board = await embed(`<grid-proof puzzle="raging" size="100"></grid-proof>${TALL}`);
  await board.canvas.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(60);
  await expect(board.button("Whole board")).toBeDisabled();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await expect(board.button("Whole board")).toBeEnabled();
  expect(await page.evaluate(() => scrollY)).toBe(60);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 400, height: 700 } });

  test("a finger scrolls the page, and paints only after a tap", async ({ embed, page }) => {
    const board = await embed(ROOKS + TALL);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const swipeUp = async (column) => {
      const [[x, from], [, to]] = [await board.at(column, 3), await board.at(column, 1)];
      await touch("touchStart", { x, y: from });
      for (const part of [0.25, 0.5, 0.75, 1])
        await touch("touchMove", { x, y: from + (to - from) * part });
      // Lifting would fling the page on.
      await touch(column === 2 ? "touchCancel" : "touchEnd");
    };
    await swipeUp(2);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await board.value()).toBe(GRID);

    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await board.at(2, 2)));
    await swipeUp(4);
    await expect.poll(() => board.rows()).toBe("R..R .R.R ..RR");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("Tab enters a board and leaves it, both ways", async ({ embed, page }) => {
  await embed(`<button id="before">Before</button>${MAP}<button id="after">After</button>`);
  await boardIn(page).answer.waitFor();
  await page.locator("#before").focus();
  const focused = () =>
    document.activeElement.shadowRoot?.activeElement.localName ?? `#${document.activeElement.id}`;
  for (const [key, end] of [
    ["Tab", "#after"],
    ["Shift+Tab", "#before"],
  ]) {
    const stops = [];
    while (stops.length < 40 && !stops.at(-1)?.startsWith("#")) {
      await page.keyboard.press(key);
      stops.push(await page.evaluate(focused));
    }
    expect(stops).toContain("canvas");
    expect(stops.at(-1)).toBe(end);
  }
});

test("a fast drag leaves no gaps, and one undo removes it", async ({ embed }) => {
  const board = await embed('<grid-proof puzzle="map" size="12x3"></grid-proof>');
  await board.answer.waitFor();
  const before = await board.value();
  await board.drag([1, 1], [12, 1], [12, 3]);
  expect(await board.rows()).toBe("AAAAAAAAAAAA ...........A ...........A");
  await board.button("Undo").click();
  expect(await board.value()).toBe(before);
  await expect(board.button("Undo")).toBeDisabled();
});

test("the same file, picked twice, loads twice", async ({ embed }) => {
  const board = await embed(ROOKS);
  const input = board.element.locator("input[type=file]");
  for (let time = 0; time < 2; time++) {
    await board.pick("RR\nRR");
    await expect.poll(() => board.rows()).toBe("RR RR");
    // A browser fires `change` only if the choice differs from what the input holds.
    await expect(input).toHaveValue("");
    await board.button("Clear").click();
    expect(await board.rows()).toBe(".. ..");
  }
});

test("moved into another document, it looks and works the same", async ({ embed, page }) => {
  const frame =
    '<iframe width="900" height="600" srcdoc="<!doctype html><body style=margin:0>"></iframe>';
  const board = await embed(`<div style="width: 900px">${ROOKS}</div>${frame}`);
  const look = async ({ element, canvas }) => [
    await element.locator(".layout").evaluate((it) => [it.offsetWidth, it.offsetHeight]),
    await canvas.evaluate((canvas) => canvas.toDataURL()),
  ];
  await board.painted();
  const before = await look(board);
  await board.element.evaluate((element) => frames[0].document.body.append(element));
  const moved = boardIn(page.frameLocator("iframe"));
  await expect.poll(() => look(moved)).toEqual(before);
  await moved.click(3, 1);
  await expect(moved.answer).toHaveText(/^1 color/);
  expect(await moved.pixel(3, 1)).toBe(COLORS[0]);
});

test("a canvas that the browser has wiped is painted again", async ({ embed }) => {
  const board = await embed(MAP);
  const before = await board.count(COLORS[0]);
  await board.canvas.evaluate((canvas) => canvas.getContext("2d").reset());
  expect(await board.count(COLORS[0])).toBe(0);
  await board.canvas.dispatchEvent("contextrestored");
  expect(await board.count(COLORS[0])).toBe(before);
});

test("the browser's Print gets a light board in its own proportions", async ({
  playground,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await playground("friendly", GRID);
  await expect.poll(() => board.pixel(2, 2)).toBe("#2b303b");
  const darkPixelsAtPrint = (canvas) => {
    dispatchEvent(new Event("beforeprint"));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    dispatchEvent(new Event("afterprint"));
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff3b302b).length;
  };
  expect(await board.canvas.evaluate(darkPixelsAtPrint)).toBeLessThan(50);
  await expect.poll(() => board.pixel(2, 2)).toBe("#2b303b");
  await page.emulateMedia({ media: "print" });
  await expect(board.canvas).toHaveCSS("object-fit", "contain");
  await expect(board.element.locator(".root")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
