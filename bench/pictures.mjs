// Times a 12-megapixel photo of a pencil drawing, from the file picker to the preview.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browser.mjs";
import { startServer } from "../tests/browser/server.js";
import * as bench from "./harness.mjs";

const RUNS = 5;
const TARGET_SECONDS = 2;
/** How many countries of the drawing surround its central one. */
const SPOKES = 12;

export default async function run() {
  const site = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  bench.heading("Pictures");
  try {
    const file = bench.scratch("photo.jpg");
    const blank = await browser.newPage();
    writeFileSync(file, Buffer.from(await blank.evaluate(photograph, SPOKES), "base64"));
    await blank.close();
    const times = [];
    while (times.length < RUNS) times.push(await pickToPreview(browser, site, file));
    const seconds = times.sort((a, b) => a - b)[RUNS >> 1];
    bench.row({
      work: "A 12-megapixel photo, from picking it to its preview",
      ours: bench.cost({ seconds }),
      target: `${TARGET_SECONDS} s`,
      met: seconds <= TARGET_SECONDS,
    });
  } finally {
    await browser.close();
    site.close();
  }
}

async function pickToPreview(browser, site, file) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}#map`);
  await page.locator("#boards:enabled").waitFor();
  await page.evaluate(watchPick);
  await page.locator("input[type=file]").setInputFiles(file);
  const { seconds, found } = await page.evaluate(() => window.previewed);
  bench.agree("The photo's countries", { drawn: SPOKES + 1, found: Number.parseInt(found, 10) });
  await page.close();
  return seconds;
}

/** Runs in the page, and times the next picked file until its preview. */
function watchPick() {
  const root = document.querySelector("grid-proof").shadowRoot;
  let start = 0;
  root.addEventListener("change", () => (start = performance.now()), { capture: true });
  window.previewed = new Promise((resolve) => {
    const check = () => {
      const found = root.querySelector("dialog[open] strong")?.textContent;
      if (found) resolve({ seconds: (performance.now() - start) / 1000, found });
      else requestAnimationFrame(check);
    };
    check();
  });
}

/** Runs in the page, and draws gray strokes and names on grainy paper in uneven light, as a JPEG in base 64. */
function photograph(spokes) {
  const [width, height] = [4000, 3000];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  const light = context.createRadialGradient(1400, 900, 200, 1400, 900, 3600);
  light.addColorStop(0, "#f2ebdc");
  light.addColorStop(1, "#8c8678");
  context.fillStyle = light;
  context.fillRect(0, 0, width, height);

  Object.assign(context, { strokeStyle: "#0008", fillStyle: "#0008", lineWidth: 8 });
  context.font = "90px sans-serif";
  const at = (turn, radius) => {
    const [angle, wobble] = [2 * Math.PI * turn, 1 + 0.04 * Math.sin(14 * Math.PI * turn)];
    return [
      2000 + 1.3 * radius * wobble * Math.cos(angle),
      1500 + radius * wobble * Math.sin(angle),
    ];
  };
  for (const radius of [450, 1250]) {
    context.moveTo(...at(0, radius));
    for (let step = 1; step <= 360; step++) context.lineTo(...at(step / 360, radius));
  }
  for (let spoke = 0; spoke < spokes; spoke++) {
    context.moveTo(...at(spoke / spokes, 462));
    context.lineTo(...at(spoke / spokes, 1290));
    context.fillText("Bo", ...at((spoke + 0.5) / spokes, 950));
  }
  context.stroke();

  const image = context.getImageData(0, 0, width, height);
  for (let index = 0, seed = 1; index < image.data.length; index += 4) {
    seed = (seed * 48271) % 2147483647;
    for (let channel = 0; channel < 3; channel++) image.data[index + channel] += (seed % 21) - 10;
  }
  context.putImageData(image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}
