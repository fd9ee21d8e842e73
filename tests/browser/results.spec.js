// A teacher's results and backups: nothing in them is lost, or counted twice.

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
  tab,
  unpackCode,
} from "./classroom.js";
import { linkTo } from "./hosting.js";
import { paste } from "./my-boards.js";
import { downloaded, expect, test } from "./support.js";

const CODE = sample("hand-in-1.code").trim();
const ADA = "Ada 2 0 ✓ ✓ ·";

async function openResults(page, site, codes) {
  await openAsTeacher(page, site, ACTIVITY);
  await tab(page, "Results");
  await paste(page, codes);
}

async function takeAdaThenChangeTitleAndTasks(page, site) {
  await openResults(page, site, CODE);
  await expectResults(page, [ADA]);
  await tab(page, "Tasks");
  await page.getByLabel("Title").fill("Other");
  await button(card(page, 3), "Remove").click();
  await tab(page, "Results");
}

function drop(target, texts) {
  return target.evaluate((target, texts) => {
    const dataTransfer = new DataTransfer();
    for (const text of texts) dataTransfer.items.add(new File([text], "work.txt"));
    const how = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    target.dispatchEvent(new DragEvent("drop", how));
  }, texts);
}

/** Makes the page's IndexedDB throw at each call of `method` on the store `name`. */
function breakStorage(page, name, method) {
  return page.evaluate(
    ([name, method]) => {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...parts) {
        if ((this.name === "activities") === (name === "activities"))
          throw new DOMException("", "UnknownError");
        return original.apply(this, parts);
      };
    },
    [name, method],
  );
}

test("a removed hand-in comes back after the title and a task have changed", async ({
  page,
  site,
}) => {
  await takeAdaThenChangeTitleAndTasks(page, site);
  const remove = async () => {
    await button(page.getByRole("row", { name: "Ada" }), "Done")
      .first()
      .click();
    await button(page, "Remove this hand-in").click();
    await expect(page.locator(".results")).toHaveCount(0);
  };
  await remove();
  await button(page, "Undo").click();
  await expectResults(page, ["Ada 2 0 ✓ ✓"]);

  await remove();
  await page.reload();
  await page.getByText("Removed hand-ins (1)").click();
  await expectNoViolations(page);
  await button(page, "Put back").click();
  await expectResults(page, ["Ada 2 0 ✓ ✓"]);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await remove();
  await page.getByText("Removed hand-ins (1)").click();
  await button(page, "Empty…").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("Removed hand-ins")).toHaveCount(0);
});

test("a late hand-in joins its classmates' after the title and a task have changed", async ({
  page,
  site,
}) => {
  await takeAdaThenChangeTitleAndTasks(page, site);
  await paste(page, packCode({ ...unpackCode(CODE), learner: "late", name: "Dana" }));
  await expectResults(page, ["Ada 2 0 ✓ ✓", "Dana 2 0 ✓ ✓"]);
});

test("a corrected name counts once, two learners of one page twice, and done stays done", async ({
  embed,
  page,
  site,
}) => {
  await embed(ACTIVITY);
  await signIn(page, "Bne");
  await colorMap(shownBoard(page));
  const first = await handIn(page);
  await button(page, "Close").click();
  await button(page, "Continue").click();
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Get my code").click();
  await button(page, "Yes, correct my name").click();
  const second = await page.locator("#copy-code").inputValue();
  const { time, tasks } = unpackCode(second);
  const worse = packCode({ ...unpackCode(second), time: time + 1, works: { [tasks[2]]: {} } });
  const samePage = packCode({ ...unpackCode(CODE), name: "Cy" }).replace("(2", "(1");

  await openResults(page, site, [worse, first, second, CODE, samePage].join());
  const rows = [ADA, "Ben earlier: Bne 2 0 ✓ · ✓", "Cy 2 0 ✓ ✓ ·"];
  await expectResults(page, rows);
  await page.reload();
  await expectResults(page, rows);
  const csv = await downloaded(page, () => button(page, "Download as CSV").click());
  expect(csv.bytes.toString()).toMatch(/"Earlier names"\r\n"Ada".*""\r\n"Ben".*"Bne"\r\n/);
});

test("a hand-in of version 2 opens whole, and the table downloads for Excel", async ({
  page,
  site,
}) => {
  await openResults(page, site, sample("hand-in-2.code"));
  await expectResults(page, ["Ada L. earlier: Ada 2 0 ✓ ✓ ·"]);
  await expect(page.getByRole("button", { name: /^Download/ })).toHaveText([/Excel/, /CSV/]);
  const { name, bytes } = await downloaded(page, () => button(page, "Download for Excel").click());
  expect([name, bytes.toString("latin1", 0, 2)]).toEqual(["Coloring maps.xlsx", "PK"]);
});

test("a hand-in counts although the engine now writes its board in another way", async ({
  page,
  site,
}) => {
  // The engine writes this board as two lines, and `key` is the key of the text as it stands here.
  const [board, key] = ["AAB CDB", "dhzwk9"];
  const tasks = [{ puzzle: "map", board, mode: "try", goal: "", prompt: "" }];
  const link = linkTo("activity", { name: "Coloring maps", lang: "en", tasks });
  await openAsTeacher(page, site, link);
  await tab(page, "Results");
  const ada = unpackCode(CODE);
  await paste(
    page,
    CODE + packCode({ ...ada, name: "Ben", tasks: [key], works: { [key]: ada.works.hdgpiv } }),
  );
  await expectResults(page, ["Ada 1 0 ✓", "Ben 1 0 ✓"]);
});

test("a damaged hand-in is named above any number of repeats", async ({ page, site }) => {
  await openResults(page, site, `${CODE.repeat(30)} ${CODE.slice(0, -9)}`);
  await expect(page.locator(".remarks li").first()).toHaveText(/^Code 31: This hand-in is damaged/);
  await expect(page.getByText("This hand-in is damaged")).toBeInViewport({ ratio: 1 });
});

test("hand-ins that are dropped on any tab go to Results", async ({ page, site }) => {
  await openAsTeacher(page, site, ACTIVITY);
  await drop(page.locator("h1"), ["An essay"]);
  await expect(page.getByText("There is no hand-in in it.")).toBeVisible();
  const names = [];
  const dropOn = async (target) => {
    const added = [`N${names.length}`, `N${names.length + 1}`];
    names.push(...added);
    await drop(
      target,
      added.map((name) => packCode({ ...unpackCode(CODE), name })),
    );
    await expectResults(
      page,
      names.map((name) => `${name} 2 0 ✓ ✓ ·`),
    );
    await tab(page, "Tasks");
  };
  await dropOn(page.locator("h1"));
  await dropOn(card(page, 1).getByLabel("Prompt"));
  await button(card(page, 1), "Edit the board").click();
  await dropOn(card(page, 1).locator("canvas"));
  await tab(page, "Print");
  await dropOn(page.locator("#screen h1"));
});

test("a backup has the earlier versions of tasks", async ({ page, site, browser }) => {
  await openResults(page, site, CODE);
  await expectResults(page, [ADA]);
  await tab(page, "Tasks");
  await button(card(page, 2), "Remove").click();
  await tab(page, "All activities");
  const backup = await downloaded(page, () => button(page, "Download all").click());
  expect(backup.name).toBe("gridproof-boards.json");

  for (const bytes of [backup.bytes, Buffer.from(sample("backup-1-earlier.backup"))]) {
    const elsewhere = await browser.newPage();
    await elsewhere.goto(`${site.url}activities.html`);
    await elsewhere.getByLabel("Open…").setInputFiles(asFile({ name: "all.json", bytes }));
    await tab(elsewhere, "Coloring maps");
    await elsewhere.getByText("Removed tasks and earlier versions (1)").click();
    await button(elsewhere, "Put back").click();
    await tab(elsewhere, "Results");
    await expectResults(elsewhere, ["Ada 2 0 ✓ · ✓"]);
    await elsewhere.close();
  }
});

for (const store of ["activities", "boards"]) {
  test(`a backup that can't read the ${store} says so, also in its name`, async ({
    page,
    site,
  }) => {
    await openAsTeacher(page, site, ACTIVITY);
    await tab(page, "All activities");
    for (const method of ["getAll", "getAllKeys"]) await breakStorage(page, store, method);
    const { name } = await downloaded(page, () => button(page, "Download all").click());
    expect(name).toBe("gridproof-boards-incomplete.json");
    await expect(page.locator("#note")).toContainText(
      new RegExp(`This backup is incomplete. +\\w+ ${store}`),
    );
  });
}

test("a change that storage has refused is in the backup, and outlives the page", async ({
  page,
  site,
}) => {
  await openAsTeacher(page, site, ACTIVITY);
  await breakStorage(page, "activities", "get");
  await page.getByLabel("Title").fill("Refused");
  await tab(page, "All activities");
  const { bytes } = await downloaded(page, () => button(page, "Download all").click());
  expect(JSON.parse(bytes).activities.map(({ name }) => name)).toEqual(["Refused"]);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.locator(".activities h3 a")).toHaveText(["Refused"]);
});

test("changes survive leaving the page in the same instant", async ({ page, site }) => {
  await openAsTeacher(page, site, ACTIVITY);
  for (const title of ["One", "Two", "Three"]) {
    const loaded = page.waitForEvent("load");
    await page.getByLabel("Title").evaluate((input, title) => {
      for (let length = 1; length <= title.length; length++)
        Object.assign(input, { value: title.slice(0, length) }).dispatchEvent(new Event("input"));
      location.reload();
    }, title);
    await loaded;
    await expect(page.getByLabel("Title")).toHaveValue(title);
  }
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(sample("unsaved-1.storage")),
  );
  await page.goto(`${site.url}activities.html?`);
  await expect(page.locator(".activities h3 a")).toContainText(["Three"]);
  await expect(page.locator(".activities h3 a")).toContainText(["Left at once"]);
  await expect(page.locator(".activities h3 a")).toHaveCount(2);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test.describe(() => {
  test.use({ locale: "ar" });

  test("in Arabic, names are isolated, and a cut link without a language answers in Arabic", async ({
    embed,
    page,
    site,
  }) => {
    const isolated = "\u2068Ada (7b)\u2069";
    await embed(`<div lang="ar">${ACTIVITY}</div>`);
    await signIn(page, "Ada (7b)");
    await expect(page.locator(".owner")).toContainText(isolated);
    const code = await handIn(page, "تسليم");
    await openAsTeacher(page, site, ACTIVITY);
    await paste(page, code + code);
    await expect(page.locator(".remarks li").last()).toContainText(isolated);
    await page.locator(".results button").first().click();
    await expect(page.locator("#dialog-title")).toContainText(isolated);

    await page.goto(site.url + sample("link-1.url").slice(0, -30));
    await expect(page.getByRole("alert")).toHaveText(/الرابط/);
    await expect(page.getByRole("alert")).toHaveAttribute("dir", "rtl");
  });
});
