// Lectures and homework that are taken away: as one file, and as SCORM packages in a real run-time.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { XMLParser } from "fast-xml-parser";
import { answer } from "./answering.js";
import { expect, test } from "./app.js";
import js from "./solutions/js.js";

const IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30"/></svg>';
const LECTURE = `# Rooms & </script> walls
show: #/dungeon?step=end

![A plan](plan.svg) $a^2$

# Code
show: #/delaunay?step=9
code: python

# Quiz

? Two and two?
+ Four | Yes.
x Five | No.

? Three and three?
+ Six | Yes.
x Five | No.

# Cells
show: #/texture?size=32
`;

async function writeLecture(app) {
  await app.open("#/lecture?edit=1");
  await app.page.locator("input[type=file]").setInputFiles([
    { name: "talk.md", mimeType: "text/markdown", buffer: Buffer.from(LECTURE) },
    { name: "plan.svg", mimeType: "image/svg+xml", buffer: Buffer.from(IMAGE) },
  ]);
  await expect(app.page.locator(".slides img")).toBeVisible();
  await app.settled();
  await app.press("Export");
}

/** Unpacks a package, and gives a way to launch it in an LMS that holds a record. */
async function install({ page, site }, zip, folder) {
  writeFileSync(`${folder}.zip`, zip);
  execFileSync("python3", ["-m", "zipfile", "-e", `${folder}.zip`, folder]);
  const { manifest } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(readFileSync(join(folder, "imsmanifest.xml")));
  const lms = `${new URL(site).origin}/lms`;
  await page.route(`${lms}/package/*`, (route) => route.fulfill({ path: join(folder, route.request().url().split("/").at(-1)) }));
  await page.route(`${lms}/runtime.js`, (route) => route.fulfill({ path: join(import.meta.dirname, "node_modules/scorm-again/dist/scorm12.js") }));
  await page.route(`${site}/**`, (route) => route.abort());
  const launch = async (record) => {
    const body = `<!doctype html><link rel="icon" href="data:,"><script src="runtime.js"></script>
      <script>window.API = new Scorm12API({ logLevel: 4 }); API.loadFromJSON(${JSON.stringify(record)}, "cmi")</script>
      <iframe src="package/${manifest.resources.resource.href}" width="1200" height="700"></iframe>`;
    await page.route(`${lms}/index.html`, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("about:blank");
    await page.goto(`${lms}/index.html`);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    return page.frameLocator("iframe");
  };
  const record = () =>
    page.evaluate(() => {
      const { suspend_data, core } = window.API.cmi;
      return { suspend_data, core: { student_id: core.student_id, lesson_location: core.lesson_location, lesson_status: core.lesson_status, score: { raw: core.score.raw } } };
    });
  return { manifest, launch, record };
}

test("a lecture saved as one file opens from the disk with no network, with its images and live pictures", async ({ app, page, context }, testInfo) => {
  await writeLecture(app);
  writeFileSync(testInfo.outputPath("talk.html"), await app.saved(() => app.press("Save as one file")));
  await context.setOffline(true);
  await page.goto(pathToFileURL(testInfo.outputPath("talk.html")).href);
  await expect(page.locator(".slides h2")).toHaveText("Rooms & </script> walls");
  await app.settled();
  await expect(app.narration).not.toBeEmpty();
  expect(await page.locator(".slides img").evaluate((image) => image.naturalWidth)).toBe(40);
  await page.keyboard.press("PageDown");
  const marked = page.locator(".listing mark");
  await expect(marked).toBeInViewport();
  const before = await marked.textContent();
  // Several steps in a row can be on one line of the code.
  await expect.poll(() => page.keyboard.press(".").then(() => marked.textContent())).not.toBe(before);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(app.root).toHaveAttribute("data-gpu", "webgl2");
  await app.settled();
});

test("a lecture in SCORM reports its quizzes' first answers, and resumes", async ({ app }, testInfo) => {
  await writeLecture(app);
  const { manifest, launch, record } = await install(app, await app.saved(() => app.press("Save as SCORM")), testInfo.outputPath("package"));
  expect([manifest.metadata.schemaversion, manifest.organizations.organization.title]).toEqual([1.2, "Rooms & </script> walls"]);
  let frame = await launch({ core: { student_id: "s1" } });
  for (let slide = 0; slide < 2; slide++) await frame.getByRole("button", { name: "Next", exact: true }).click();
  for (const name of ["Five", "Four", "Six"]) await frame.getByText(name).first().click();
  await expect.poll(record).toMatchObject({ core: { lesson_location: "3", lesson_status: "incomplete", score: { raw: "50.00" } } });
  frame = await launch(await record());
  await expect(frame.locator(".slides h2")).toHaveText("Quiz");
  await frame.getByRole("button", { name: "Next", exact: true }).click();
  await expect.poll(record).toMatchObject({ core: { lesson_status: "completed", score: { raw: "50.00" } } });
});

test("an assignment in SCORM resumes on another device, runs its lab, and reports its score", async ({ app }, testInfo) => {
  await app.open("#/homework?tasks=dungeon:2:1,lab-rim:1:2&view=edit");
  const { launch, record } = await install(app, await app.saved(() => app.press("Save as SCORM")), testInfo.outputPath("package"));
  let frame = await launch({ core: { student_id: "a b&c" } });
  await answer({ page: frame });
  await expect.poll(async () => (await record()).suspend_data).toMatch(/^student=a%20b%26c&answers=[a-z]__$/);
  frame = await launch(await record());
  await expect(frame.locator(".stages [aria-current]")).toHaveText("2");
  const press = (name) => frame.getByRole("button", { name, exact: true }).click();
  await press("3");
  await frame.locator("[data-editor]").fill(js.rim.solution);
  await press("Hand in");
  await press("Finish");
  await expect.poll(record).toMatchObject({ core: { lesson_status: "completed", score: { raw: "75" } } });
  frame = await launch(await record());
  await expect(frame.getByText("Your score is 75%.")).toBeVisible();
});
