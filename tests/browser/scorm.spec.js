// A SCORM package in scorm-again, which is a course system's half of the standard.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import {
  ACTIVITY,
  button,
  colorMap,
  handIn,
  openAsTeacher,
  shownBoard,
  standing,
} from "./classroom.js";
import { downloaded, expect, projectFile, test } from "./support.js";

const RUNTIME = readFileSync(projectFile("node_modules/scorm-again/dist/scorm12.min.js"), "utf8");

async function packageOf(page, site, activity) {
  await openAsTeacher(page, site, activity);
  await button(page, "Give out…").click();
  const { bytes } = await downloaded(page, () =>
    button(page, "Download as a SCORM package").click(),
  );
  const files = Object.entries(unzipSync(bytes)).map(([name, it]) => [name, strFromU8(it)]);
  return { bytes, files: Object.fromEntries(files) };
}

/** Starts the package on a computer of its own, with what the course system has kept. */
async function launch(browser, site, files, cmi) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  const course = `<!doctype html><meta charset="utf-8"><script src="${site.add(RUNTIME, { extension: ".js" })}"></script>
    <script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi })});
      errors = [];
      const fail = API.throwSCORMError;
      API.throwSCORMError = (...about) => { errors.push(about); fail.apply(API, about) };
    </script>
    <iframe src="${site.add(files["index.html"])}" width="950" height="750"></iframe>`;
  await page.goto(site.add(course));
  const leave = async () => {
    await page.evaluate(() => document.querySelector("iframe").remove());
    const read = () => ({ errors, isOver: API.isTerminated(), ...API.renderCMIToJSONObject().cmi });
    return page.evaluate(read).finally(() => page.close());
  };
  return { frame: page.frameLocator("iframe"), leave };
}

test("the manifest keeps the rules of SCORM 1.2, and the package opens again", async ({
  page,
  site,
}) => {
  const title = 'Maps & <more> "ä"';
  const named = ACTIVITY.replace("Coloring maps", title.replaceAll('"', "&quot;"));
  const { files, bytes } = await packageOf(page, site, named);
  const found = await page.evaluate((xml) => {
    const root = new DOMParser().parseFromString(xml, "text/xml").documentElement;
    const all = (selector, name) =>
      [...root.querySelectorAll(selector)].map((it) =>
        name ? it.getAttribute(name) : it.textContent,
      );
    return {
      root: [root.namespaceURI, root.localName, ...[...root.children].map((it) => it.localName)],
      metadata: all("schema, schemaversion"),
      titles: all("organization > title:first-child, item > title:first-child"),
      ids: [root.getAttribute("identifier"), ...all("[identifier]", "identifier")],
      references: [...all("organizations", "default"), ...all("item", "identifierref")],
      referenced: all("organization, resource", "identifier"),
      type: all("resource", "type"),
      scormType: root
        .querySelector("resource")
        .getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      files: all("resource, file", "href"),
    };
  }, files["imsmanifest.xml"]);
  expect(found).toMatchObject({
    root: [
      "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
      "manifest",
      "metadata",
      "organizations",
      "resources",
    ],
    metadata: ["ADL SCORM", "1.2"],
    titles: [title, title],
    references: found.referenced,
    type: ["webcontent"],
    scormType: "sco",
  });
  expect([...new Set(found.ids)].filter((id) => /^[a-z][\w.-]*$/.test(id))).toEqual(found.ids);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", ...new Set(found.files)]);

  await page.goto(`${site.url}activities.html`);
  await page
    .getByLabel("Open…")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer: bytes });
  await expect(page.getByLabel("Title")).toHaveValue(title);
});

test("it reports score and completion, and resumes on another computer", async ({
  page,
  site,
  browser,
}) => {
  const { files } = await packageOf(page, site, ACTIVITY);
  const learner = { student_id: "7", student_name: "Lovelace, Ada" };
  const first = await launch(browser, site, files, { core: learner });
  await colorMap(shownBoard(first.frame));
  await button(first.frame, "Next").click();
  await shownBoard(first.frame).click(1, 1);
  await shownBoard(first.frame).painted();
  const kept = await first.leave();
  expect(kept).toMatchObject({ errors: [], isOver: true });
  expect(kept.core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "33", max: "100" },
  });

  const { lesson_location, lesson_status } = kept.core;
  const core = { ...learner, lesson_location, lesson_status, entry: "resume" };
  const second = await launch(browser, site, files, { core, suspend_data: kept.suspend_data });
  await expect(standing(second.frame)).toHaveText("Task 2 of 3 · 1 of 3 done");
  await shownBoard(second.frame).click(2, 2);
  await handIn(second.frame, "Ada");
  await expect(second.frame.getByText("The course system has your score.")).toBeVisible();
  expect(await second.leave()).toMatchObject({
    errors: [],
    core: { lesson_status: "completed", score: { raw: "67" } },
  });
});

test("work that outgrows the standard's 4,096 characters keeps its score", async ({
  page,
  site,
  browser,
}) => {
  const large = `<grid-proof-activity><grid-proof puzzle="map" size="300" goal="countries>=9"></grid-proof></grid-proof-activity>`;
  const { files } = await packageOf(page, site, large);
  const first = await launch(browser, site, files, {});
  await shownBoard(first.frame).button("Random").click();
  await expect(standing(first.frame)).toContainText("1 of 1 done");
  await expect(first.frame.getByText("could not take all of your work")).toBeVisible();
  await handIn(first.frame, "Ada");
  const { errors, suspend_data } = await first.leave();
  expect([errors, suspend_data.length <= 4096]).toEqual([[], true]);
  const second = await launch(browser, site, files, { suspend_data });
  await expect(standing(second.frame)).toContainText("1 of 1 done");
  expect((await second.leave()).core.score.raw).toBe("100");
});
