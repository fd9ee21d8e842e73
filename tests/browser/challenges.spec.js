import { expectMet, paintCountries, placeRooks } from "./drawing.js";
import { expect, openShelf, test } from "./support.js";

/** Each is drawn from the top left corner of the challenge's own board. */
const SOLUTIONS = {
  friendly: {
    strangers: "R .R ..R ...R ....R",
    "three-camps": "RRR ...RRR ......RR",
    "full-house": "RRRR RRRR RRRR RRRR ....R .....R",
  },
  raging: {
    "lazy-guards": "RRRRRRRR",
    huddle: "RRR RRR RRR",
    "two-dozen": "R .R ..R ...R ....R .....RRR",
  },
  map: {
    "four-for-four": "AAA BDC BBC",
    "no-triangle": "AAB E.B DDC",
    "no-four-neighbors": "BBCC FAAD FEED",
    "break-the-theorem": "EAAAAA EBDEDC EBDDDC EBBBCC EEEEE",
    "twelve-borders": "AAAAA ABBCA AEFCA AEDDA AAAAA",
    "six-colors": ".FE .AAAAAA EBDDDDCE FBDEFDCF .BDDDDC .BBBCCC",
    "torus-five": "AAABBCC DAABBDD DAAEEED D...EED ....EE. ....CCC ..BBBCC",
    "torus-six": "AAABBCC DAABBDD DAAEEED DFFFEED ..FFEE. ..FFCCC ..BBBCC",
    "torus-seven": "AAABBCC DAABBDD DAAEEED DFFFEED GGFFEEG GGFFCCC GGBBBCC",
  },
};

/** Opens a challenge in the page that is there already, and checks that it is not met yet. */
async function start(playground, page, puzzle, id) {
  const board = await playground(`${puzzle}/example/${id}`);
  // The address is shortened once its board is open and stored.
  await expect(page).toHaveURL(/#\w+$/);
  await expectMet(board, false);
  return board;
}

for (const [puzzle, solutions] of Object.entries(SOLUTIONS)) {
  test(`every ${puzzle} challenge is open at the start, and can be met`, async ({
    playground,
    page,
  }) => {
    for (const [id, rows] of Object.entries(solutions)) {
      await test.step(id, async () => {
        const board = await start(playground, page, puzzle, id);
        await (puzzle === "map" ? paintCountries : placeRooks)(board, rows);
        await expectMet(board, true);
      });
    }
    const listed = (await openShelf(page, "Challenges")).locator(".cards").first().locator("li");
    await expect(listed).toHaveCount(Object.keys(solutions).length);
  });
}

test("a shortcut to enough colors meets no challenge", async ({ playground, page }) => {
  for (const [id, shortcut, rows] of [
    ["no-four-neighbors", "four mutual neighbors", "AAA BDC BBC"],
    ["four-for-four", "a list of the borders, in split countries", "ABCDA . AC.BD"],
    ["break-the-theorem", "splitting every country", "ABCDE CDEAB"],
  ]) {
    await test.step(`${id} by ${shortcut}`, async () => {
      const board = await start(playground, page, "map", id);
      await paintCountries(board, rows);
      await expect(board.element.locator(".condition", { hasText: "colors" })).toContainText("✓");
      await expectMet(board, false);
    });
  }
});

test("Make it a challenge… refuses a goal that no board of the size meets", async ({
  playground,
  page,
}) => {
  const board = await playground("friendly", "R..\n...\n...\n");
  await board.more("Make it a challenge…");
  const dialog = page.getByRole("dialog");
  const set = () => dialog.getByRole("button", { name: "Set the challenge" }).click();
  await dialog.getByLabel("What to count").selectOption("colors");
  await dialog.getByLabel("Number").fill("4");
  await set();
  await expect(dialog.getByRole("alert")).toHaveText("No board of this size can meet this goal.");
  await expect(board.element.locator(".challenge")).toHaveCount(0);
  await dialog.getByLabel("Number").fill("3");
  await expect(dialog.getByRole("alert")).toHaveText("");
  await set();
  await expect(board.element.locator(".challenge")).toContainText("Exactly 3 colors");
});
