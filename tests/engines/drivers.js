// Firefox and WebKit behind one small interface. Playwright drives only its own patched builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { which } from "../../scripts/shell.mjs";

const WINDOW = { width: 1280, height: 900 };
const FILE_INPUT =
  'document.querySelector("grid-proof").shadowRoot.querySelector("input[type=file]")';

export async function firefox() {
  const executablePath = which("firefox-esr") ?? which("firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (work, ...args) => page.evaluate(work, ...args),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    async swipe(from, to) {
      const finger = await page.touchscreen.touchStart(...from);
      await finger.move(...to);
      await finger.end();
    },
    press: (key) => page.keyboard.press(key),
    pick: async (path) => (await page.evaluateHandle(FILE_INPUT)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const port = await freePort();
  const options = { detached: true, stdio: "ignore" };
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`],
    options,
  );
  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    for (let tries = 0; tries < 300 && !(await call("/status").catch(() => false)); tries++)
      await sleep(200);
    base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call("/window/rect", WINDOW);
  } catch (error) {
    stop();
    throw error;
  }

  const execute = (script, args = []) => call("/execute/sync", { script, args });
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const CODES = { Enter: "\ue007", ArrowRight: "\ue014" };
  return {
    goto: (url) => call("/url", { url }),
    run: (work, ...args) => execute(`return (${work})(...arguments)`, args),
    drag: (from, to) =>
      act("pointer", [
        move(from),
        { type: "pointerDown", button: 0 },
        move(to),
        { type: "pointerUp", button: 0 },
      ]),
    // This driver turns a touch into a click, so the page has to make the events.
    swipe: (from, to) => execute(`(${dispatchSwipe})(...arguments)`, [from, to]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: CODES[key] ?? key })),
      ),
    pick: async (text) =>
      call(`/element/${Object.values(await execute(`return ${FILE_INPUT}`))[0]}/value`, { text }),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}

function dispatchSwipe(from, to) {
  const canvas = document.querySelector("grid-proof").shadowRoot.querySelector("canvas");
  const finger = { pointerId: 1, pointerType: "touch", isPrimary: true, composed: true };
  const points = { pointerdown: from, pointermove: to, pointerup: to };
  for (const [type, [clientX, clientY]] of Object.entries(points))
    canvas.dispatchEvent(new PointerEvent(type, { ...finger, clientX, clientY }));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
