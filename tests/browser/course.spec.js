import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, root, test, TOOLS } from "./app.js";

test("cards drive the picture, a wrong answer is explained, and the code comes in three languages", async ({ app, page }) => {
  await app.open("#/delaunay");
  await app.press("Next card");
  await app.atStep(await app.lastStep());
  const next = page.getByRole("button", { name: "Next card" });
  while (await next.isEnabled()) await next.click();
  await page.locator(".wrong summary").first().click();
  await expect(page.locator(".wrong[open]")).toContainText("Not so.");
  await app.tab("Code");
  await app.press("Python");
  await expect(page.locator(".listing > div")).toContainText("def delaunay");
});

test("an exercise is answered on the picture to its end, and its link replays it", async ({ app, page }) => {
  await app.open("#/voronoi?preset=six-pharmacies&practice=true");
  const [at, wells] = [await app.pixelsOf([0, 0, 12, 9]), { A: [2, 2], B: [3, 7], C: [6, 4], D: [9, 1], E: [9, 7], F: [11, 4] }];
  let right = 0;
  for (let question = 1; question <= 6; question++) {
    await expect(app.figure("Question")).toHaveText(`${question} of 6`);
    await page.mouse.click(...at(...wells[await page.locator(".actions button:visible").first().textContent()]));
    await expect(app.narration).toContainText(/^(Right|Not so)\. . is [\d.]+ away/);
    right += (await app.narration.textContent()).startsWith("Right");
    await app.press("Next");
  }
  await expect(page).toHaveURL(/answers=(\d,){5}\d&step=12/);
  await page.reload();
  await expect(app.narration).toContainText(`You had ${right} of 6 right`);
});

test("Practise starts on a seed of the student's own", async ({ app, page }) => {
  await app.open("#/ear-clipping");
  await app.press("Practise");
  await expect(app.narration).toContainText("Is it an ear?");
  await expect(page).toHaveURL(/seed=\d+&practice=true/);
});

test("slides follow a clicker and the presenter's keys", async ({ app, page }) => {
  await app.open("#/edge-flips");
  await app.press("Present");
  await expect(page.locator(".turner")).toContainText("1 / ");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/present=1&card=3/);
  for (const [key, selector] of [["z", ".large-code"], ["?", ".slides .keys"], ["t", "[data-theme=dark]"], ["f", ":fullscreen"]]) {
    await expect(page.locator(selector)).toBeHidden();
    await page.keyboard.press(key);
    await expect(page.locator(selector)).toBeVisible();
  }
  for (const key of ["f", "?", "Escape"]) await page.keyboard.press(key);
  await page.locator(".overview button").first().click();
  await expect(page.locator(".turner")).toContainText("1 / ");
});

test("the keyboard alone moves a point and taps one in", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points&step=end");
  await app.stage.locator("canvas").focus();
  for (const key of ["n", "n", "Shift+S", "Escape", "Shift+D", "Enter"]) await page.keyboard.press(key);
  const { points } = await app.result();
  expect(points[1][1]).toBeLessThan(0);
  expect(points[4][0]).toBeGreaterThan(4);
});

test("check marks a pasted triangulation", async ({ app }) => {
  await app.open("#/check");
  await app.give("paste", '{"points": [[0,0],[4,0],[4,4],[0,4]], "triangles": [[0,2,1],[0,2,3]]}');
  await expect(app.narration).toContainText("The triangle ACB is clockwise");
});

/** Follows a link to any end: without a GPU, some tools show an error. */
async function follow(app, link) {
  await app.page.evaluate((link) => new Promise((done) => ((location.hash = link), setTimeout(done))), link);
  await expect(app.root).not.toHaveAttribute("data-state", "busy");
}

/** A theme changes only colours, so the dark one gets only the rules that look at them. */
const RULES = {
  light: { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"] },
  dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
};

async function expectNoViolation({ page, root }, where) {
  for (const [theme, runOnly] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme: theme });
    await expect(root).toHaveAttribute("data-theme", theme);
    // The legacy mode opens no second page for each scan. It cannot see into frames of other origins, and there are none.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ runOnly, resultTypes: ["violations"] }).analyze();
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), `${where}, ${theme}`).toEqual([]);
  }
}

async function expectNoViolationInTabs(app, link) {
  await expectNoViolation(app, link);
  for (const tab of await app.page.getByRole("tab", { selected: false, name: link === "delaunay" ? "" : "Settings" }).allTextContents()) {
    await app.tab(tab);
    await expectNoViolation(app, `${link} ${tab}`);
  }
}

test("axe finds no violation in any tool, in either theme", async ({ app, page }) => {
  test.slow();
  await app.open("");
  for (const tool of TOOLS) {
    await follow(app, `#/${tool}`);
    await expect(page.locator(".card:visible, .gallery").first()).toBeVisible();
    await expectNoViolationInTabs(app, tool);
  }
});

test("axe finds no violation on the other pages, in either theme", async ({ app, page }) => {
  const homework = ["delaunay,lab-rim&view=edit", "lloyd", "lloyd&view=mark", "lloyd&view=exam"].map((tasks) => `homework?tasks=${tasks}`);
  for (const link of ["", "guide", "labs", ...homework, "fortune?questions=mixed", "lloyd?present=1", "lloyd?embed=1", "delaunay?practice=true"]) {
    await page.goto("about:blank");
    await page.goto(`${app.site}/#/${link}`);
    await expect(app.root).not.toHaveAttribute("data-state", "busy");
    await expectNoViolationInTabs(app, link);
  }
});

test("no English is left on a Turkish page", async ({ app, page }) => {
  const english = /\b(the|and|with|is|are|of|to|this|point|points|step|seed|next|show)\b(?![çğıöşü’])/i;
  const jsonKeys = /[“"]points[”"]|points(?= ve triangles)/g;
  await app.open("#/?lang=tr");
  for (const tool of TOOLS) {
    await follow(app, `#/${tool}?lang=tr&step=3`);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      const text = await page.evaluate(() => [document.title, document.body.innerText, ...[...document.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel)].join(" "));
      expect.soft(text.replace(jsonKeys, "").match(english)?.[0], tool).toBeUndefined();
    }
    const prose = readFileSync(join(root, `public/course/tr/${tool}.txt`), "utf8").replace(/^show: .*|`.*?`|\]\(.*?\)|Realm of the Mad God/gm, "");
    expect(prose.match(/\b(the|and|with|this)\b/)?.[0], tool).toBeUndefined();
  }
});
