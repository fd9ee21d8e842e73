// Pictures that become maps: the preview, `src`, and `solveMap`.

import AxeCore from "axe-core";
import { expectBoards } from "./my-boards.js";
import { expect, test } from "./support.js";

/** A frame cut into three countries that all touch. The line on the right is faint. */
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" fill="none">
  <path d="M40 40H360V260H40ZM200 40V260" stroke="black" stroke-width="2"/>
  <path d="M200 150H360" stroke="#aaa" stroke-width="2"/>
  <text x="80" y="150" font-size="20" font-family="sans-serif" fill="black">ABBO</text>
</svg>`;

/** The drawing, or else a blank, as a file that the browser has encoded. */
async function encoded(page, type, svg = SVG) {
  const encode = async ([type, svg]) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    });
    const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 600 });
    const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
    context.fillRect(0, 0, 800, 600);
    if (svg) context.drawImage(await image.decode().then(() => image), 0, 0, 800, 600);
    return canvas.toDataURL(type).split(",")[1];
  };
  return Buffer.from(await page.evaluate(encode, [type, svg]), "base64");
}

function previewOf(page) {
  const dialog = page.getByRole("dialog", { name: "From picture to map" });
  return {
    dialog,
    picture: dialog.getByRole("application"),
    count: dialog.locator("strong"),
    press: (name) => dialog.getByRole("button", { name }).click(),
  };
}

test("a picture is previewed, and once accepted is a board like any other", async ({
  page,
  playground,
}) => {
  const board = await playground("map", "AB");
  const { dialog, count, press } = previewOf(page);
  const file = await encoded(page, "image/jpeg");
  await board.pick(file, "scan.jpg");
  await expect(count).toHaveText("3 countries");
  await page.evaluate(AxeCore.source);
  expect((await page.evaluate(() => axe.run())).violations).toEqual([]);
  await press("Cancel");
  expect(await board.rows()).toBe("AB");

  await board.pick(file, "scan.jpg");
  await press("Use this map");
  await expect(dialog).toBeHidden();
  await expect(board.answer).toContainText("3 colors");
  expect(new Set(await board.rows())).toEqual(new Set("ABC. "));
  await expectBoards(page, ["scan.jpg", "board.txt"]);
  await board.button("Undo").click();
  expect(await board.rows()).toBe("AB");
});

test("the threshold, a click and the keys correct what was found", async ({ page, playground }) => {
  const board = await playground("map");
  const { dialog, picture, count, press } = previewOf(page);
  await board.pick(SVG, "drawing.svg");
  await expect(count).toHaveText("3 countries");
  await picture.click({ position: { x: 5, y: 5 } });
  await expect(count).toHaveText("4 countries");
  await dialog.getByRole("slider", { name: "Threshold" }).fill("60");
  await expect(count).toHaveText("3 countries");

  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await picture.press(key);
  await expect(dialog).toContainText(/Area 2 of \d+, .*: sea/);
  await press("Use this map");
  await expect(board.answer).toContainText("2 colors");
  expect(await board.rows()).toMatch(/^A+ .* A+\.+B+A+ /);
});

test("a mark that was taken for lettering is shown, and a click makes it a country", async ({
  page,
  playground,
}) => {
  const board = await playground("map");
  const { dialog, picture, count, press } = previewOf(page);
  const island = '<circle cx="280" cy="90" r="6" stroke="black" stroke-width="1.5"/></svg>';
  await board.pick(SVG.replace("</svg>", island), "drawing.svg");
  await expect(count).toHaveText("3 countries");
  await expect(dialog.getByRole("listitem")).toHaveText(["Country", "Sea", "Lettering"]);
  const isGreen = (canvas) => {
    const at = [0.7 * canvas.width, 0.3 * canvas.height, 1, 1];
    const [red, green] = canvas.getContext("2d").getImageData(...at).data;
    return green > red;
  };
  expect(await picture.evaluate(isGreen)).toBe(true);
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: 0.7 * width, y: 0.3 * height } });
  await expect(count).toHaveText("4 countries");
  expect(await picture.evaluate(isGreen)).toBe(false);
  await press("Use this map");
  await expect(board.fact("Countries")).toHaveText("4");
  await expect(board.fact("Borders")).toHaveText("4");
});

test("a pasted picture is previewed too", async ({ page, playground }) => {
  await playground("map");
  const paste = (bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  await page.evaluate(paste, [...(await encoded(page, "image/png"))]);
  await expect(previewOf(page).count).toHaveText("3 countries");
});

test("a blank or broken picture gets a message, and the board stays", async ({
  page,
  playground,
}) => {
  const board = await playground("map", "AB");
  const blank = await encoded(page, "image/png", "");
  await board.pick(blank, "blank.png");
  await expect(board.problem).toContainText("No countries were found");
  await board.pick(blank.subarray(0, 20), "cut.png");
  await expect(board.problem).toContainText("damaged");
  expect(await board.rows()).toBe("AB");
});

test("a picture past the limit is refused by its size", async ({ playground }) => {
  const board = await playground("map", "AB");
  // A GIF of one pixel, on a screen of 10,000 × 10,000.
  const gif = "474946383961102710278000 00000000ffffff2c00000000010001000002024401003b";
  await board.pick(Buffer.from(gif.replace(" ", ""), "hex"), "huge.gif");
  await expect(board.problem).toContainText("10000 × 10000 pixels, and the limit is 50 megapixels");
});

test("src opens a picture without a preview, and rooks send it to the map", async ({
  page,
  site,
  embed,
}) => {
  const src = site.add(await encoded(page, "image/png"), { extension: ".png" });
  const board = await embed(`<grid-proof puzzle="map" src="${src}"></grid-proof>
    <grid-proof puzzle="raging" src="${src}"></grid-proof>
    <grid-proof puzzle="map" src="${src}" wrap></grid-proof>`);
  await expect(board.answer).toContainText("3 colors");
  await expect(page.locator("[puzzle=raging] .problem")).toContainText("the map puzzle");
  await expect(page.locator("[wrap] .problem")).toContainText("Only a map on a grid can wrap.");
});

test("solveMap takes pixels, and says what to do with a file's bytes", async ({ page, embed }) => {
  await embed("");
  const solve = async (file) => {
    await gridproof.init();
    const bytes = new Uint8Array(file);
    const context = new OffscreenCanvas(800, 600).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    return [context.getImageData(0, 0, 800, 600), bytes, { width: 9, height: 9, data: bytes }].map(
      (board) => {
        try {
          return gridproof.solveMap(board).colors;
        } catch (error) {
          return `${error}`;
        }
      },
    );
  };
  expect(await page.evaluate(solve, [...(await encoded(page, "image/png"))])).toEqual([
    3,
    expect.stringMatching(/^InputError: .*ImageData/),
    expect.stringMatching(/^InputError: .*four bytes/),
  ]);
});
