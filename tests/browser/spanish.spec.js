import { boardIn, MAP, onDisk } from "./hosting.js";
import { downloaded, expect, test } from "./support.js";

const setLang = (locator, lang) =>
  locator.evaluate((it, lang) => it.setAttribute("lang", lang), lang);

test("the nearest lang chooses, also across shadow roots, and changes take effect", async ({
  embed,
  page,
}) => {
  const board = await embed(`<div id="outer" lang="es-MX"></div><script>
    outer.attachShadow({ mode: "open" }).innerHTML = \`<section>${MAP}</section>\`</script>`);
  await expect(board.answer).toHaveText(/^3 colores/);
  await expect(board.canvas).toHaveAttribute("aria-label", /^Mapa de 4 columnas y 2 filas/);
  await setLang(page.locator("#outer"), "tlh");
  await expect(board.answer).toHaveText(/^3 colors /);
  await setLang(page.locator("section"), "ES");
  await board.button("¿Por qué?").click();
  await expect(board.element).toContainText(/[ABC], [ABC] y [ABC]/);
  await setLang(board.element, "en");
  await expect(board.element).toContainText(/[ABC], [ABC] and [ABC]/);
});

test("the screen is in Spanish, and what code reads is in English", async ({ embed }) => {
  const board = await embed('<grid-proof lang="es" puzzle="map">ABA</grid-proof>');
  await expect(board.element).toContainText("dividido");
  expect((await board.result()).notices).toEqual([expect.stringContaining("A is split")]);
  const error = await board.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("error", ({ error }) => resolve([error.name, error.message]));
        element.mode = "x";
      }),
  );
  expect(error).toEqual(["InputError", expect.stringContaining("There is no mode")]);
  await expect(board.problem).toContainText("No hay ningún modo");
});

test("numbers are written and read with Spanish separators, and exports are in Spanish", async ({
  embed,
  page,
}) => {
  const board = await embed('<grid-proof lang="es" puzzle="raging">1 1\n5 5</grid-proof>');
  await expect(board.answer).toHaveText(/^999\.998 torres adicionales/);
  await board.button("Ir a…").click();
  await page.getByLabel("Columna y fila").fill("500.000 12");
  await board.button("Ir").click();
  await expect(board.element.locator("[aria-live=polite]")).toContainText(
    /Columna 500\.?000, fila 12/,
  );
  await board.openMore();
  await board.button("Exportar o imprimir…").click();
  const svg = (await downloaded(page, () => board.button("SVG").click())).bytes.toString();
  expect(svg).toContain("<title>999.998 torres adicionales");
  expect(svg).toMatch(/>\d{3}\.\d{3}</);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-AR" });

  test("the pages follow it, until the menu says otherwise", async ({ page, site }) => {
    await page.goto(`${site.url}#challenges`);
    await page.getByRole("button", { name: "Tres bandos" }).click();
    const { element } = boardIn(page);
    await expect(element).toContainText("Coloca 8 torres");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.locator("#menu > summary").click();
    await expect(page.getByRole("link", { name: "Lecciones (EN)" })).toBeVisible();

    await page.getByLabel("Idioma").selectOption("English");
    await expect(element).toContainText("Place 8 rooks");
    await expect(page).toHaveTitle("Friendly rooks · gridproof");
    await page.locator("#menu > summary").click();
    await page.getByRole("link", { name: "Activities" }).click();
    await expect(page.getByLabel("Language")).toHaveValue("en");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("what Share makes stays Spanish for an English reader", async ({ page, site, browser }) => {
    await page.goto(`${site.url}#map`);
    await page.getByRole("button", { name: "Compartir…" }).click();
    const snippet = (name) => page.getByLabel(name).inputValue();
    const hosts = [await snippet("Para una página web"), await snippet("Para un aula virtual")];
    const { bytes } = await downloaded(page, () => page.getByText("una página HTML").click());
    const reader = await browser.newPage({ locale: "en-US" });
    for (const address of [...hosts.map((html) => site.add(html)), onDisk("map.html", bytes)]) {
      await reader.goto(address);
      await expect(boardIn(reader.frames().at(-1)).answer).toContainText("colores");
    }
    await reader.close();
  });

  test("on a phone the header keeps to two rows, and the answer and the tools are in view", async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await page.goto(`${site.url}#map`);
    await expect(boardIn(page).answer).toBeInViewport({ ratio: 0.99 });
    for (const part of await boardIn(page).element.locator("canvas, .segments, .label").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(100);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
