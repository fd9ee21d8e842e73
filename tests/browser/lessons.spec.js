// Walks through each lesson, and holds what its prose says about a board to what the board shows.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { countMap, init, mapNeighbors } from "gridproof";
import { expectMet, paintCountries, placeRooks, tryColors } from "./drawing.js";
import { siteFolder } from "./server.js";
import { Board, test as base, expect } from "./support.js";

const test = base.extend({
  /** Opens a lesson, and gives its boards by id and a check of its prose. */
  lesson: async ({ page, site }, use) => {
    await use(async (name) => {
      await page.goto(`${site.url}lessons/${name}.html`);
      await allSolved(page);
      // Without the boards' own words, which are in their shadow trees.
      const prose = await page
        .getByRole("main")
        .evaluate((main) => main.textContent.replace(/\s+/g, " "));
      return {
        board: (id) => new Board(page.locator(`#${id}`)),
        says: (words) => expect(prose).toContain(words),
      };
    });
  },
});

const allSolved = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("grid-proof")].every((board) => board.result),
  );
const grouped = (number) => number.toLocaleString("en-US");
const narration = (board) => board.element.locator(".prose").first();
const expectBest = (board) =>
  expect(board.element.locator(".verdict")).toContainText("The best possible");

async function narrationAt(board, step) {
  await board.element.getByRole("slider").fill(String(step));
  return narration(board).textContent();
}

/** Skips to the end of a playback, by another algorithm if one is named. */
async function ending(board, algorithm) {
  if (algorithm) await board.button(algorithm).click();
  const steps = Number(await board.element.getByRole("slider").getAttribute("max"));
  return { steps, words: await narrationAt(board, steps) };
}

/** The narration of every step. */
async function script(board) {
  const { steps } = await ending(board);
  return board.element.evaluate(async (element, steps) => {
    const slider = element.shadowRoot.querySelector("[type=range]");
    const lines = [];
    for (let step = 0; step <= steps; step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      lines.push(element.shadowRoot.querySelector(".prose").textContent);
    }
    return lines;
  }, steps);
}

const stepsThat = (lines, pattern) => [...lines.keys()].filter((step) => pattern.test(lines[step]));

for (const place of ["a sub-path", "disk"]) {
  test(`the lessons lead one to the next, from ${place}, and load nothing else`, async ({
    page,
    site,
  }) => {
    const home = place === "disk" ? pathToFileURL(join(siteFolder, "/")).href : site.url;
    const strays = [];
    page.on("request", (request) => {
      if (![home, "blob:", "data:"].some((start) => request.url().startsWith(start)))
        strays.push(request.url());
    });
    page.on("response", (response) => response.status() >= 400 && strays.push(response.url()));
    await page.goto(`${home}index.html`);
    await page.getByLabel("Lessons and more").click();
    await page.getByRole("link", { name: "Lessons" }).click();
    await expect(page.locator(".contents a")).toHaveCount(8);
    const titles = await page.locator(".contents a").allTextContents();
    await page.getByRole("link", { name: titles[0] }).click();
    for (const title of titles) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await page.waitForLoadState();
      await allSolved(page);
      await expect(page.locator(".problem")).toHaveCount(0);
      await page.getByRole("link", { name: /^Next/ }).click();
    }
    await expect(page.getByRole("button", { name: "Challenges", pressed: true })).toBeVisible();
    expect(strays).toEqual([]);
  });
}

for (const name of [
  "rooks-are-a-graph",
  "a-million-rooks",
  "two-three-or-four",
  "breaking-the-theorem",
]) {
  test(`${name}: Start over can be undone`, async ({ lesson, page }) => {
    await lesson(name);
    const tries = await page.locator("grid-proof[mode=try]").all();
    expect(tries.length).toBeGreaterThan(0);
    for (const board of tries.map((element) => new Board(element))) {
      const verdict = board.element.locator(".verdict");
      await board.click(1, 1);
      const work = await verdict.textContent();
      await board.button("Start over").click();
      await expect(verdict).not.toHaveText(work);
      await board.button("Undo").click();
      await expect(verdict).toHaveText(work);
    }
  });
}

test("a remark on a solved task stands only while it is solved", async ({ lesson, page }) => {
  const { board } = await lesson("rooks-are-a-graph");
  const remark = (id) => page.locator(`[data-solved=${id}]`);
  const [play, challenge] = ["play", "challenge"].map(board);
  await tryColors(play, "1...1 ..2 .3...3 ....1 ..22 .3...3");
  await placeRooks(challenge, "RRR ...RR ...RR .....R");
  for (const [id, spoil] of [
    ["play", () => play.button("Start over").click()],
    ["challenge", () => challenge.click(1, 1)],
  ]) {
    await expect(remark(id)).toBeVisible();
    await spoil();
    await expect(remark(id)).toBeHidden();
    await board(id).button("Undo").click();
    await expect(remark(id)).toBeVisible();
  }
});

test("Rooks are a graph", async ({ lesson }) => {
  const { board, says } = await lesson("rooks-are-a-graph");
  const [play, chains, merging, challenge] = ["play", "chains", "merging", "challenge"].map(board);
  await tryColors(play, "1...1 ..2 .3...3 ....1 ..22 .3...3");
  await expectBest(play);
  for (const same of [chains, merging]) expect(await same.value()).toBe(await play.value());

  const { rooks, colors } = await chains.result();
  says(`These ${rooks} rooks form ${colors} groups`);
  await chains.click(1, 1);
  await chains.click(5, 4);
  await expect(narration(chains)).toContainText("chain of 2 links leads from (1, 1) to (5, 4)");
  says("a chain of 2 links joins them");

  const lines = await script(merging);
  const [links, merges] = [/see each other/, /joins group/].map(
    (it) => stepsThat(lines, it).length,
  );
  says(`Of the ${links} links, ${merges} cause a merge`);
  says(`${rooks} − ${merges} = ${colors} groups`);

  await expectMet(challenge, false);
  await placeRooks(challenge, "RRR ...RR ...RR .....R");
  await expectMet(challenge, true);
});

test("Guess, prove, scale up", async ({ lesson }) => {
  const { board, says } = await lesson("a-million-rooks");
  const [play, experiment, stripes] = ["play", "experiment", "stripes"].map(board);
  const small = await play.result();
  says(`The ${small.unattacked} safe squares`);
  says(`${small.emptyRows} empty rows and ${small.emptyColumns} empty columns`);
  says(`it takes ${small.extra} extra rooks`);
  await placeRooks(play, "R..R..R");
  await expectBest(play);

  await placeRooks(experiment, ".RR");
  await expect(experiment.answer).toContainText("5 extra rooks");
  await expect(experiment.fact("Safe squares")).toHaveText("30");

  expect(await stripes.value()).toBe(await play.value());
  await stripes.click(4, 3);
  await expect(narration(stripes)).toContainText("(4, 3) is safe");

  const { emptyRows, emptyColumns, extra } = await board("million").result();
  says(`with ${await board("million").fact("Rooks").textContent()} rooks on it`);
  says(`${grouped(emptyRows)} empty rows and ${grouped(emptyColumns)} empty columns`);
  says(`the answer is ${grouped(extra)}`);
  says(`fill only ${grouped(1_000_000 - emptyColumns)} different columns`);
  says("These rooks were generated");
});

test("Two, three or four colors", async ({ lesson }) => {
  const { board, says } = await lesson("two-three-or-four");
  const [play, ring, challenge, states] = ["play", "ring", "challenge", "states"].map(board);
  says(`Here are ${(await play.result()).countries} countries`);
  await tryColors(play, "1.2...1 . 2.1...2 ...2 . 1.2...1");
  await expectBest(play);

  const { countries, colors } = await ring.result();
  says(`only ${countries} countries around a lake`);
  says(`It needs ${colors}.`);
  await ring.button("Why?").click();
  await expect(narration(ring)).toContainText("form a ring of 5");

  await expectMet(challenge, false);
  await challenge.paintWith("New country");
  await challenge.drag([3, 2], [4, 2], [4, 3], [3, 3]);
  await expectMet(challenge, true);

  await expect(narration(states)).toContainText(/ring of 5.*Nevada touches them all/);
  says("Nevada has 5 neighbors");
  const nation = await states.result();
  says(`the other ${nation.countries - 6} shown here`);
  says(`all ${nation.countries} contiguous states in ${nation.colors} colors`);
  await states.button("Answer").click();
  await expect(states.fact("Countries")).toBeVisible();
});

test("Breaking the four-color theorem", async ({ lesson, page }) => {
  const { board, says } = await lesson("breaking-the-theorem");
  const [gardner, honest, split] = ["gardner", "honest", "split"].map(board);
  const { countries, colors } = await gardner.result();
  says(`this map of ${countries} countries`);
  says(`${colors} colors do it`);
  await gardner.button("Reveal").click();
  await expect(gardner.answer).toContainText("4 colors");

  says(`Europe gets by with ${(await board("europe").result()).colors} colors`);

  await expect(honest.element.locator(".condition").first()).toContainText("neighbors now 4");
  for (const attempt of [honest, split]) {
    await expectMet(attempt, false);
    await paintCountries(attempt, ". E E..E E E EEEEEE");
    await expect(attempt.answer).toContainText("5 colors");
  }
  await expectMet(honest, false);
  await expectMet(split, true);

  await page.getByText("Could one split country force six colors?").click();
  await page.getByRole("link", { name: "six can be done" }).click();
  await expect(page.locator("#board .challenge")).toContainText("Force six colors");
});

test("Greedy against backtracking", async ({ lesson }) => {
  const { board, says } = await lesson("greedy-and-backtracking");
  const [greedy, island, kempe, race] = ["greedy", "backtracking", "kempe", "race"].map(board);
  const used = ({ words }) => words.match(/^Done, with (\d) colors/)?.[1];
  const lost = /^After 2,000 steps it is still not done/;
  says(`It uses ${used(await ending(greedy))} where ${(await greedy.result()).colors} would do`);

  const tries = await script(island);
  says(`These ${(await island.result()).countries} countries take ${tries.length - 1} steps`);
  const [, mistake] = stepsThat(tries, /^[AB] .* takes color 1/);
  says(`at step ${mistake}, when B takes the same color as A`);
  says(`until step ${stepsThat(tries, /^B gives up/)}.`);
  says(`see it end with ${used(await ending(island, "Greedy"))} colors`);

  const repairs = await script(kempe);
  says(`the swaps at steps ${stepsThat(repairs, /^Swap/).join(" and ")}.`);
  says(`done in ${repairs.length - 1} steps`);
  expect(repairs.at(-1)).toBe("Done, with 4 colors.");
  expect((await ending(kempe, "Backtracking")).words).toMatch(lost);
  expect(used(await ending(kempe, "Greedy"))).toBe("5");

  expect(await narrationAt(race, 1)).toMatch(/^Alabama /);
  says(`Greedy ends with ${used(await ending(race))} colors`);
  expect((await ending(race, "Backtracking")).words).toMatch(lost);
  const winner = await ending(race, "Kempe swaps");
  says(`finds ${used(winner)} colors in ${winner.steps} steps, and never needs a swap`);
  expect(stepsThat(await script(race), /stuck|^Swap/)).toEqual([]);
});

test("How many colorings?", async ({ lesson, page }) => {
  const { board, says } = await lesson("how-many-colorings");
  const [row, ring, states, puzzle] = ["row", "ring", "states", "puzzle"].map(board);
  const shown = (board) => board.fact("Best answers").textContent();
  const count = (text, colors) => init().then(() => countMap(text, { colors }));
  const bare = async (board) => (await board.value()).replace(/^# given.*\n/gm, "");
  says(`3 × 3 × 3 = ${await shown(row)}.`);
  says(`4 × 27 = ${await count(await bare(row), 4)}.`);

  says(`it has just ${await shown(ring)} colorings`);
  says(`A row of 4 has ${await count("ABCD", 3)}, so`);
  says(`24 − ${await count("AB\nCC", 3)} = ${await count("AB\nCD", 3)}.`);
  says(`A row of 5 has ${await count(await ring.value(), 3)}, so`);
  await ring.drag([1, 3], [1, 2]);
  await expectMet(ring, true);
  await expect(page.getByText(`There it is: ${await shown(ring)} colorings.`)).toBeVisible();
  says(`48 − 18 = ${await shown(ring)}.`);

  says(`states have ${await shown(states)} colorings`);
  says(`He counts ${grouped(2n * (await count(await states.value())))},`);
  const borders = mapNeighbors(await states.value());
  const behind = ["California", "Nevada", "Oregon", "Washington"];
  const touched = borders.filter((pair) => pair.some((it) => behind.includes(it))).flat();
  expect(new Set(touched)).toEqual(new Set([...behind, "Arizona", "Idaho", "Utah"]));

  says(`this map has ${await count(await bare(puzzle), 4)} colorings`);
  says(`1 × 1 × 1 × 1 = ${await count(await puzzle.value())}.`);
  await tryColors(puzzle, "...3 2.4 . ...1");
  await expect(puzzle.element.locator(".verdict")).toContainText("Solved!");
});

test("Five colors, by hand", async ({ lesson, page }) => {
  const { board, says } = await lesson("five-colors");
  const [swap, tangle] = ["swap", "tangle"].map(board);
  const chain = swap.element.locator(".selection");
  await swap.button("Color 3").click();
  await swap.click(1, 3);
  await expect(chain).toContainText("A, F, G and C");
  await swap.button("Color 4").click();
  await swap.click(3, 3);
  await expect(chain).toContainText("B and H");
  await swap.button("Swap").click();
  await expect(page.getByText("Was it luck")).toBeHidden();
  await swap.button("Color 2").click();
  await swap.click(4, 4);
  await expect(page.getByText("Was it luck")).toBeVisible();
  await expect(swap.element.locator(".verdict")).toContainText("Solved");
  await swap.button("Start over").click();
  await expect(swap.element.locator(".verdict")).toContainText("1 country still");

  says("A is stuck at step 37");
  await expect(narration(tangle)).toContainText("A is stuck");
  expect(await narrationAt(tangle, 40)).toContain("L and D match");
});

test("Maps on a doughnut", async ({ lesson }) => {
  const { board, says } = await lesson("the-torus");
  const { countries, colors } = await board("seven").result();
  const borders = await board("seven").fact("Borders").textContent();
  says(`These ${countries} countries have ${borders} borders`);
  expect(colors).toBe(7);
  await paintCountries(board("five"), "AAABBCC DAABBDD DAAEEED D...EED ....EE. ....CCC ..BBBCC");
  await expectMet(board("five"), true);
});
