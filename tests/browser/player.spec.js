import { expect, test } from "./app.js";

test("buttons and keys move by step, by stage and to the ends", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points");
  await app.atStep(0);
  await app.press("Next step");
  await expect(app.narration).toContainText("A comes first, at (0, 2)");
  await page.keyboard.press("ArrowRight");
  await app.atStep(2);
  await app.press("Next stage");
  await expect(app.narration).toContainText("C is joined to the rim");
  await page.keyboard.press("Shift+ArrowLeft");
  await app.atStep(2);
  await app.press("Previous step");
  await app.atStep(1);
  await page.keyboard.press("End");
  await app.atStep(await app.lastStep());
  await expect(app.figure("Smallest angle")).toHaveText("53.1°");
  await app.press("Go to the start");
  await app.atStep(0);
});

test("scrubbing changes the picture, the lit line and the log, which can be clicked", async ({ app, page }) => {
  await app.open("#/delaunay");
  const before = await app.stage.screenshot();
  const bar = await page.getByRole("slider", { name: "Step" }).boundingBox();
  await app.drag([bar.x + 8, bar.y + bar.height / 2], [bar.x + bar.width, bar.y + bar.height / 2]);
  await app.atStep(await app.lastStep());
  expect((await app.stage.screenshot()).equals(before)).toBe(false);
  await app.tab("Code");
  await expect(page.locator(".code [aria-current]")).toHaveText("every circle is now empty");
  await app.tab("Log");
  await page.getByRole("button", { name: /B arrives/ }).click();
  await app.atStep(2);
});

test("play runs to the end and stops, and pause holds", async ({ app, page }) => {
  await app.open("#/delaunay");
  await page.keyboard.press("Space");
  await app.atStep(2);
  await app.press("Pause");
  const held = await app.root.getAttribute("data-step");
  await page.waitForTimeout(1800);
  await app.atStep(held);
  await page.getByLabel("Speed").selectOption("64");
  await app.press("Play");
  await app.atStep(await app.lastStep());
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("a step tweens, and then the page is idle", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.frames_asked = 0;
    window.requestAnimationFrame = (callback) => (window.frames_asked++, request(callback));
  });
  const framesIn = async (milliseconds) => {
    await page.waitForTimeout(milliseconds);
    return page.evaluate(() => [window.frames_asked, (window.frames_asked = 0)][0]);
  };
  await app.open("#/delaunay?step=30");
  await framesIn(300);
  await page.keyboard.press("ArrowRight");
  expect(await framesIn(1500)).toBeGreaterThan(1);
  expect(await framesIn(500)).toBe(0);
});

test("the step is exported as SVG and PNG", async ({ app }) => {
  await app.open("#/delaunay?preset=four-points&step=2");
  expect(String(await app.exported("SVG"))).toContain("<title>B arrives at (4, 0)");
  const png = await app.exported("PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  // It is a whole multiple of the screen's size, and at least 1,600 pixels wide.
  const width = Math.round((await app.stage.boundingBox()).width);
  expect(png.readUInt32BE(16)).toBe(Math.ceil(1600 / width) * width);
});

test("the language and the theme follow the browser unless the link names them", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de", "tr-TR", "en"] }));
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#/delaunay?preset=four-points&step=end");
  await expect(app.narration).toContainText("En dar açı 53,1°");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 28)");
  await app.press("English");
  await app.press("Switch between light and dark");
  await expect(page).toHaveURL(/lang=en&theme=light/);
  await page.reload();
  await expect(app.narration).toContainText("The smallest angle is 53.1°");
  await expect(app.root).toHaveAttribute("data-theme", "light");
});
