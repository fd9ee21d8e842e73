// The page for activities, as a teacher uses it.

import { expectNoViolations } from "./axe.js";
import {
  ACTIVITY,
  asFile,
  button,
  card,
  colorMap,
  expectResults,
  handIn,
  openAsTeacher,
  packCode,
  sample,
  shownBoard,
  signIn,
  standing,
  tab,
  unpackCode,
} from "./classroom.js";
import { MARKUP, onDisk } from "./hosting.js";
import { paste } from "./my-boards.js";
import { Board, downloaded, expect, test } from "./support.js";

const prompts = (page) =>
  page.locator(".tasks .about textarea").evaluateAll((all) => all.map((it) => it.value));

const HOPELESS = "No board of this size can meet this goal.";

test("a task that was written with an impossible goal gets a warning", async ({ page, site }) => {
  const task = '<grid-proof puzzle="friendly" goal="colors=3">["..", ".."]</grid-proof>';
  await openAsTeacher(page, site, `<grid-proof-activity name="No">${task}</grid-proof-activity>`);
  await expect(card(page, 1).getByText(HOPELESS)).toBeVisible();
});

test("an activity is made from every source, changed, previewed and kept", async ({
  playground,
  page,
}) => {
  await playground("map", "AAB\nCDB\n");
  await page.getByLabel("Lessons and more").click();
  await tab(page, "Activities");
  await button(page, "New activity").click();
  await page.getByLabel("Title").fill("Monday");
  const dialog = page.getByRole("dialog");
  const sources = [
    ["Current board", /board/],
    ["My boards", /board/],
    ["Atlas", /^South America/],
    ["Challenges", /Place 5 rooks/],
    ["New puzzle", "Add"],
  ];
  for (const [at, [source, name]] of sources.entries()) {
    if (at < 4) await button(page, "Boards").click();
    await button(page, source).click();
    await (at < 4 ? dialog.locator(".cards") : dialog)
      .getByRole("button", { name })
      .first()
      .click();
    await card(page, at + 1)
      .getByLabel("Prompt")
      .fill(`P${at + 1}\nmore`);
  }
  await card(page, 1).getByLabel("Hints").uncheck();
  await card(page, 1).getByLabel("Reveal").check();
  await button(card(page, 2), "Remove").click();
  await button(page, "Undo").click();
  await button(card(page, 3), "Move up").click();
  await expect(button(card(page, 2), "Move up")).toBeFocused();

  await button(card(page, 4), "Change the goal…").click();
  await dialog.getByLabel("Number").last().fill("6");
  await button(dialog, "Set the challenge").click();
  await expect(dialog.getByText(HOPELESS)).toBeVisible();
  await button(dialog, "Cancel").click();
  await button(card(page, 3), "Edit the board").click();
  await new Board(card(page, 3).locator("grid-proof")).button("Clear").click();
  await expect(card(page, 3).getByText("done before the learner begins")).toBeVisible();
  await expectNoViolations(page);

  await page.reload();
  await expect.poll(() => prompts(page)).toEqual([1, 3, 2, 4, 5].map((it) => `P${it}\nmore`));
  await tab(page, "Preview");
  const board = shownBoard(page);
  await expect(board.element.locator(".prompt")).toHaveText("P1\nmore", { useInnerText: true });
  await expect(board.button("Reveal")).toBeVisible();
  await expect(board.button("Hint")).toHaveCount(0);
  await colorMap(board);
  await button(page, "Next").click();
  await expect(board.canvas).toHaveAccessibleName(/Map of 14 countries/);
  await expect(board.button("Reveal")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a German class hands in by link and from disk, and the table tells who did what", async ({
  page,
  site,
  browser,
}) => {
  await openAsTeacher(page, site, ACTIVITY);
  await page.getByLabel("Title").fill("Karten: färben");
  await page.getByLabel("Learners' language").selectOption("Deutsch");
  await button(page, "Give out…").click();
  await expect(page.getByLabel("For a web page")).toBeHidden();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const file = await downloaded(page, () => button(page, "Download as one HTML file").click());
  expect(file.name).toBe("Karten färben.html");
  await button(page, "Close").click();

  const phone = await browser.newPage({ viewport: { width: 390, height: 720 } });
  await phone.goto(link.slice(0, -20));
  await expect(phone.getByRole("alert")).toContainText("Dieser Link ist beschädigt");
  await phone.goto(link);
  await signIn(phone, "=1+1");
  await colorMap(shownBoard(phone));
  await expect(standing(phone)).toHaveText("Aufgabe 1 von 3 · 1 von 3 erledigt");
  const code = await handIn(phone, "Abgeben");

  const laptop = await browser.newPage({ offline: true });
  await laptop.goto(onDisk(file.name, file.bytes));
  await signIn(laptop, MARKUP);
  await shownBoard(laptop).button("Tipp").click();
  await button(laptop, "Weiter").click();
  await shownBoard(laptop).click(1, 1);
  await shownBoard(laptop).click(2, 2);
  await laptop.reload();
  await expect(standing(laptop)).toHaveText("Aufgabe 2 von 3 · 1 von 3 erledigt");
  await handIn(laptop, "Abgeben");
  const handed = await downloaded(laptop, () => button(laptop, "Datei herunterladen").click());

  const honest = unpackCode(code);
  const claimed = Object.fromEntries(
    honest.tasks.slice(0, 2).map((key) => [key, { done: true, state: "{" }]),
  );
  const cheat = packCode({ ...honest, learner: "x", name: "Zed", works: claimed });
  const other = packCode({ ...honest, name: "Otto", activity: "Rooks", tasks: ["abc"] });
  const mailed = code.replace(/.{40}/g, "$&=\r\n> ");
  await tab(page, "Results");
  await page
    .getByLabel("Choose files…")
    .setInputFiles([asFile(handed), asFile({ name: "essay.txt", bytes: Buffer.from("Hi") })]);
  await expect(page.locator(".remarks li")).toHaveText([
    /^essay.txt: There is no hand-in/,
    /^1 hand-in was added/,
  ]);
  await paste(page, `Hello!\n> ${mailed}\n${code.slice(0, -9)}\n${cheat} ${code} ${other}`);
  await expect(page.locator(".remarks li")).toHaveText([
    /^Code 2: This hand-in is damaged/,
    /^Code 5: Otto made this for “Rooks”/,
    "2 hand-ins were added.",
    /^Code 4: This hand-in of =1\+1 is in the table already/,
  ]);
  const rows = [`${MARKUP} 1 1 ○1 ✓ ·`, "=1+1 1 0 ✓ · ·", "Zed 0 0 ○ ○ ·"];
  await expectResults(page, rows);
  await expectNoViolations(page);

  // Neither a reload nor a mended prompt loses a result.
  await tab(page, "Tasks");
  await card(page, 1).getByLabel("Prompt").fill("Mended");
  await tab(page, "Results");
  await page.reload();
  await expectResults(page, rows);
  await button(page.getByRole("row", { name: "=1+1" }), "Done").click();
  await expect(page.getByRole("dialog").locator(".verdict.best")).toBeVisible();
  await button(page, "Close").click();
  const csv = (
    await downloaded(page, () => button(page, "Download as CSV").click())
  ).bytes.toString();
  expect(csv).toMatch(/\r\n"'=1\+1","[\d-]+ [\d:]+",1,0,"Done",0,"Not seen",0,"Not seen",0\r\n/);

  await tab(page, "All activities");
  await page.getByLabel("Open…").setInputFiles(asFile(file));
  await expect.poll(() => prompts(page)).toEqual(["", "Allow two colors.", ""]);
  await expect(page.getByLabel("Learners' language")).toHaveValue("Deutsch");
  await Promise.all([phone.close(), laptop.close()]);
});

test("a link, a hand-in, a record and a backup of format 1 open whole", async ({
  page,
  site,
  browser,
}) => {
  const rows = ["Ada 2 0 ✓ ✓ ·"];
  await openAsTeacher(page, site, `${site.url}${sample("link-1.url")}`);
  await tab(page, "Results");
  await paste(page, sample("hand-in-1.code"));
  await expectResults(page, rows);
  await tab(page, "All activities");
  const backup = await downloaded(page, () => button(page, "Download all").click());

  for (const bytes of [backup.bytes, Buffer.from(sample("backup-1.backup"))]) {
    const elsewhere = await browser.newPage();
    await elsewhere.goto(`${site.url}activities.html`);
    await elsewhere.getByLabel("Open…").setInputFiles(asFile({ name: "all.json", bytes }));
    await tab(elsewhere, "Results");
    await expectResults(elsewhere, rows);
    await elsewhere.close();
  }

  await page.evaluate(
    ([record, code]) =>
      new Promise((done) => {
        indexedDB.open("gridproof-activities").onsuccess = ({ target }) => {
          const store = target.result
            .transaction("activities", "readwrite")
            .objectStore("activities");
          store.put(record, "old");
          store.put(true, ["old", code]);
          store.transaction.oncomplete = () => done();
        };
      }),
    [JSON.parse(sample("record-1.record")), sample("hand-in-1.code").trim()],
  );
  await page.goto(`${site.url}activities.html?#old/results`);
  await expectResults(page, rows);
});

test("a deleted activity comes back, and two tabs each keep their version", async ({
  page,
  site,
  context,
}) => {
  await openAsTeacher(page, site, ACTIVITY);
  await tab(page, "All activities");
  await button(page, "Delete").click();
  await button(page, "Undo").click();
  await tab(page, "Coloring maps");

  const other = await context.newPage();
  // As a tab does that was asleep while the first one wrote.
  await other.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await other.goto(page.url());
  await other.getByLabel("Title").waitFor();
  await page.getByLabel("Title").fill("First");
  await tab(page, "All activities");
  await other.getByLabel("Title").fill("Second");
  await expect(other.getByText("Another tab has changed this activity too.")).toBeVisible();
  await expect(page.locator(".activities h3 a")).toHaveText([/^Second/, "First"]);
});

test("a removed task, and a board that a misclick has replaced, come back with their results", async ({
  page,
  site,
}) => {
  await openAsTeacher(page, site, `${site.url}${sample("link-1.url")}`);
  await tab(page, "Results");
  await paste(page, sample("hand-in-1.code"));
  await expectResults(page, ["Ada 2 0 ✓ ✓ ·"]);
  await tab(page, "Tasks");
  await button(card(page, 2), "Remove").dblclick();
  await expect(page.locator(".tasks > li")).toHaveCount(2);

  await button(card(page, 1), "Edit the board").click();
  await expect(card(page, 1).getByText("Work has been handed in.")).toBeVisible();
  const board = new Board(card(page, 1).locator("grid-proof"));
  const earlier = (count) => page.getByText(`Removed tasks and earlier versions (${count})`);
  await board.button("Clear").click();
  await expect(earlier(2)).toBeVisible();
  await board.click(1, 1);
  await board.button("Clear").click();
  await expect(earlier(3)).toBeVisible();
  await board.button("Undo").click();
  await expect(earlier(2)).toBeVisible();
  await tab(page, "Results");
  await expectResults(page, ["Ada 0 0 – ·"]);

  await page.reload();
  await tab(page, "Tasks");
  await earlier(2).click();
  await expectNoViolations(page);
  for (const count of [3, 4]) {
    await button(page, "Put back").first().click();
    await expect(page.locator(".tasks > li")).toHaveCount(count);
  }
  await tab(page, "Results");
  await expectResults(page, ["Ada 2 0 – · ✓ ✓"]);
});

test("a catalog is loaded only for an activity in its language", async ({ page, site }) => {
  const catalogs = [];
  page.on("request", (request) =>
    catalogs.push(...(request.url().match(/(?<=messages\/)\w+/) ?? [])),
  );
  await openAsTeacher(page, site, ACTIVITY);
  expect(catalogs).toEqual(["en"]);
  await page.route("**/messages/fr.js", (route) => route.abort());
  const menu = page.getByLabel("Learners' language");
  await menu.selectOption("Français");
  await expect(page.locator("#note")).toContainText("could not be loaded");
  await expect(menu).toHaveValue("English");
  await menu.selectOption("Deutsch");
  await tab(page, "Print");
  await expect(page.locator(".pack")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(page.locator(".pack h3").first()).toHaveText("Aufgabe 1");
  expect(catalogs).toEqual(["en", "fr", "de", "en", "de"]);
});

test("the playground points to Activities for what belongs there", async ({ playground, page }) => {
  const board = await playground("map", "AAB\nCDB\n");
  for (const name of ["link-1.url", "hand-in-1.code"]) {
    await paste(page, sample(name));
    await expect(page.getByText("Paste it on the page Activities.")).toBeVisible();
    await button(page, "Dismiss").click();
  }
  expect(await board.element.evaluate((it) => it.value)).toBe("AAB\nCDB\n");
});

test("each ready activity can be done, and prints with its key on pages of its own", async ({
  page,
  site,
}) => {
  for (const [at, tasks] of [7, 6, 8].entries()) {
    await page.goto(`${site.url}activities.html`);
    await button(page, "Use it").nth(at).click();
    await expect(page.locator(".tasks img")).toHaveCount(tasks);
    await expect(page.locator(".tasks .problem")).toHaveCount(0);
  }
  await page.getByLabel("Learners' language").selectOption("Français");
  await tab(page, "Print");
  await expect(page.locator(".pack header")).toHaveText([
    /Des tours.*Nom/s,
    /Nom/,
    /Des tours.*Corrigé/s,
    /Corrigé/,
  ]);
  await expect(page.locator(".pack img")).toHaveCount(8 + 4);
  const pageWidths = async () => {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/MediaBox \[0 0 (\d+)/g)].map(([, width]) => Number(width));
  };
  expect(await pageWidths()).toEqual([612, 612, 612, 612]);
  await page.getByLabel("Paper").selectOption("A4");
  await page.getByLabel("With the answer key").uncheck();
  expect(await pageWidths()).toEqual([594, 594]);
});

test("the key starts on a fresh sheet, if the pack is printed on both sides", async ({
  page,
  site,
}) => {
  const task = `<grid-proof puzzle="map" mode="try">${"AABBCC\n".repeat(6)}</grid-proof>`;
  const sides = async () =>
    (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)
      .length;
  for (const [tasks, ofTasks] of [
    [1, 1],
    [6, 2],
    [10, 3],
  ]) {
    await openAsTeacher(
      page,
      site,
      `<grid-proof-activity name="${tasks}">${task.repeat(tasks)}</grid-proof-activity>`,
    );
    await tab(page, "Print");
    await expect(page.locator(".pack .task")).toHaveCount(ofTasks);
    await expect(page.locator(".pack .blank")).toHaveCount(ofTasks % 2);
    expect(await sides()).toBe(await page.locator(".pack .page").count());
  }
});

test("a hand-written torus and a graph reach the teacher, and outlive a reload", async ({
  embed,
  page,
  site,
}) => {
  const activity = `<grid-proof-activity name="Round">
    <grid-proof puzzle="map" mode="why" controls="" graph>AAB CDB</grid-proof>
    <grid-proof puzzle="map" mode="try" controls="history" wrap graph>AAB CDB</grid-proof>
  </grid-proof-activity>`;
  await embed(activity);
  await signIn(page, "Ada");
  await button(page, "Next").click();
  const board = shownBoard(page);
  await board.canvas.press("Enter");
  const marks = () => board.element.evaluate((it) => it.attempt?.marks);
  await expect.poll(marks).toEqual({ A: 0 });
  await page.reload();
  await expect.poll(marks).toEqual({ A: 0 });
  await expect(board.canvas).toHaveAttribute("data-graph");
  const code = await handIn(page);

  await openAsTeacher(page, site, activity);
  await tab(page, "Preview");
  await expect(shownBoard(page).canvas).toHaveAttribute("data-graph");
  await tab(page, "Results");
  await paste(page, code);
  await expectResults(page, ["Ada 1 0 ✓ ○"]);
});
