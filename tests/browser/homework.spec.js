// Exercises, and homework from setting it to its marks.

import { mkdirSync, writeFileSync } from "node:fs";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, native, test } from "./app.js";
import { answer } from "./answering.js";
import js from "./solutions/js.js";

const parse = (xml) => new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", parseTagValue: false, isArray: (name) => ["answer", "subquestion"].includes(name) }).parse(xml);

test("an assignment is set, answered, handed in and marked, in the page and by the command line", async ({ app, page }, testInfo) => {
  await app.open("#/homework?seed=1");
  await page.getByLabel("Title").fill("<b>Week 3</b>");
  await app.press("Username");
  await page.getByLabel("Dungeon", { exact: true }).check();
  await page.getByLabel("Dungeon: Marks for each").fill("2");
  await page.getByLabel("Lab: Kruskal", { exact: true }).check();
  await expect(page.getByText("4 questions, 7 marks in all.")).toBeVisible();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const fragment = new URL(link).hash;

  const files = [];
  const handIn = async (name) => {
    await app.press("Hand in");
    files.push([name, String(await app.saved(() => app.press("Save the file to hand in")))]);
    await app.press("I am someone else");
  };
  const begin = async (key) => {
    await page.getByLabel("Username").fill(key);
    await app.press("Begin");
  };
  await app.open(fragment);
  await expect(page.locator("main h2")).toHaveText("<b>Week 3</b>");
  await begin("=1+1");
  await expect(app.alert).toContainText("cannot be used");
  await begin(" S1 ");
  const firstInput = await page.locator(".coordinates").textContent();
  for (let question = 0; question < 3; question++) {
    await answer(app);
    // The work outlasts the page, which opens on the next question.
    await app.open(fragment);
    await expect(page.locator(".stages [aria-current]")).toHaveText(String(question + 2));
  }
  await page.locator("[data-editor]").fill(js.kruskal.solution);
  await handIn("s1.json");
  await begin("s2");
  await expect(page.locator(".coordinates")).not.toHaveText(firstInput);
  await answer(app);
  await app.press("4");
  await page.locator("[data-editor]").fill(js.kruskal.mistakes.seen);
  await handIn("s2.json");
  files.push(["again.json", files[0][1]], ["edited.json", files[1][1].replace("s2", "s3")], ["essay.pdf", "%PDF-1.7"]);

  await app.open(`${fragment}&view=mark`);
  await app.drop(files);
  await expect(app.alert.locator("li")).toHaveText([/again.json: It is a duplicate/, /edited.json: It is damaged/, /essay.pdf: It is damaged, or/]);
  await app.press("Run the students’ code");
  await expect(page.locator(".results [role=status]")).toHaveText("2 students are marked.");
  const head = "\ufeffUsername,Dungeon (out of 6),Lab: Kruskal (out of 1),Total (out of 7),Percent,File\r\n";
  expect(String(await app.saved(() => app.press("Save the marks")))).toBe(`${head}s1,6,1,7,100,s1.json\r\ns2,2,0,2,28.57,s2.json\r\n`);
  await page.getByRole("button", { name: "Replay" }).last().click();
  await expect(page.locator(".judgement")).toContainText("Right.");
  await app.press("Next");
  await expect(page.locator(".judgement")).toContainText("Not answered.");
  await page.locator(".stages button").nth(3).click();
  await expect(page.locator(".judgement")).toContainText("does not pass");

  mkdirSync(testInfo.outputPath("in"));
  for (const [name, text] of files) writeFileSync(testInfo.outputPath("in", name), text);
  expect(String(native("tessellab", ["mark", link, testInfo.outputPath("in")])).replace(/'.*\//g, "")).toBe(`${head}s1,6,,,,again.json\r\ns2,2,,,,s2.json\r\n`);

  // On another device, the file brings the answers and the code back.
  await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  await app.open(fragment);
  await app.drop([files[0]]);
  await expect(page.getByText("s1: 4 of 4 answered.")).toBeVisible();
  await page.locator(".stages button").nth(3).click();
  await expect(page.locator("[data-editor]")).toHaveValue(js.kruskal.solution);
});

test("a lesson's exercises are checked at once, can be tapped on the picture, and replay from their link", async ({ app, page }) => {
  await app.open("#/lloyd");
  await page.getByRole("link", { name: "Exercises" }).click();
  await expect(page.locator(".prompt")).toContainText("moves furthest");
  await app.open("#/delaunay?practice=true&questions=mixed&seed=3");
  const { width, height } = await app.stage.boundingBox();
  await app.stage.click({ position: { x: width / 2, y: height / 2 } });
  await expect(page.locator(".picks [aria-pressed=true]")).toHaveCount(1);
  await app.press("Check");
  await expect(page.locator(".judgement")).toContainText("The answer:");
  await app.press("Next");
  await page.getByLabel("Your answer").fill("two");
  await expect(app.alert).toContainText("no number");
  await page.getByLabel("Your answer").fill("99,5");
  await app.press("Check");
  await expect(page).toHaveURL(/answers=[a-z]_99.5____/);
  await page.reload();
  await expect(page.locator(".stages .missed")).toHaveCount(2);
});

test("the page and the command line write the same question bank, which Moodle's importer can take", async ({ app }) => {
  await app.open("#/homework?tasks=delaunay,dungeon&view=edit&lang=tr");
  await app.page.getByLabel("Çeşit sayısı").fill("4");
  await app.page.getByLabel("Gizli tohum").fill("9");
  const xml = String(await app.saved(() => app.press("Moodle soru bankası kaydet")));
  expect(xml).toBe(String(native("tessellab", "quiz --tasks delaunay,dungeon --variants 4 --seed 9 --lang tr".split(" "))));

  const whole = String(native("tessellab", ["quiz", "--variants", "5"]));
  expect(XMLValidator.validate(whole)).toBe(true);
  const questions = parse(whole).quiz.question.filter(({ type }) => type !== "category");
  expect(questions).toHaveLength(11 * 3 * 5);
  // The shares of a mark that Moodle offers include 1/n for n up to 10, to seven decimals.
  const isOffered = (percent) => percent === 0 || Array.from({ length: 10 }, (_, n) => 1 / (n + 1)).some((share) => Math.abs(Math.abs(percent) / 100 - share) < 1e-6);
  for (const { type, questiontext, generalfeedback, answer, subquestion } of questions) {
    for (const { text, file } of [questiontext, generalfeedback]) {
      expect(text).toContain(`@@PLUGINFILE@@/${file.name}`);
      expect(XMLValidator.validate(String(Buffer.from(file["#text"], "base64")))).toBe(true);
    }
    if (type === "matching") {
      expect(subquestion.filter(({ text }) => text).length).toBeGreaterThanOrEqual(3);
    } else {
      const percents = answer.map(({ fraction }) => Number(fraction));
      expect(percents.filter((percent) => !isOffered(percent))).toEqual([]);
      expect(percents.filter((percent) => percent > 0).reduce((sum, percent) => sum + percent)).toBeCloseTo(100, 3);
    }
  }
});

test("exam sheets differ, have coordinates and no hint, and their key is apart", async ({ app, page }) => {
  await app.open("#/homework?tasks=delaunay,navmesh&view=exam&variants=3");
  await expect(page.locator("article")).toHaveCount(3);
  const inputs = await page.locator(".coordinates").allTextContents();
  expect(new Set(inputs).size).toBe(18);
  await expect(page.locator("figure").first()).toContainText(/A \(\d+, \d+\)/);
  const green = page.locator('figure [stroke="#00866b"]');
  await expect(green).toHaveCount(0);
  await expect(page.getByText("The answer:")).toHaveCount(0);
  await page.getByRole("link", { name: "Answer key" }).click();
  await expect(page.getByText("The answer:")).toHaveCount(18);
  expect(await green.count()).toBeGreaterThan(0);
  expect(await page.locator(".coordinates").allTextContents()).toEqual(inputs);
});

test("check takes its task on a button of its own, and a file opens on all its faults", async ({ app, page }) => {
  const room = "POLYGON((6 5,4 5,4 2,2 2,2 5,0 5,0 0,6 0,6 5))";
  await app.open("#/check");
  await app.give("drop", String(native("tessellab", ["ear-clipping", "--input", "-"], room)));
  await expect(app.narration).toContainText("5 faults are marked");
  await app.atStep(0);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Task")]);
  await chooser.setFiles({ name: "room.wkt", mimeType: "text/plain", buffer: Buffer.from(room) });
  await expect(app.narration).toContainText("fill the polygon that was set");
  await expect(page).toHaveURL(/task=6,5;/);
});
