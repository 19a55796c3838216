// The layout round the picture, on a laptop and on phones.

import { expect, test, TOOLS } from "./app.js";

/** What lies on the picture: the elements, other than its own, that a press anywhere on it would reach. */
const onThePicture = (app) =>
  app.stage.evaluate((stage) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const found = new Set();
    for (let x = 2; x < width; x += 12) {
      for (let y = 2; y < height; y += 12) {
        const element = document.elementFromPoint(left + x, top + y);
        if (!stage.contains(element)) found.add(element?.outerHTML.slice(0, 80) ?? "off the screen");
      }
    }
    return [...found];
  });

const smallTargets = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, select, input, summary, a:not(.prose a)")]
      .filter((element) => element.checkVisibility() && !element.matches(".unseen, [type=file]"))
      .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
      .map((element) => `${element.offsetWidth}×${element.offsetHeight} ${element.outerHTML.slice(0, 80)}`),
  );

/** What is kept free round any picture but a texture, in pixels. */
const MARGIN = 32;
/** Every tool, and a polygon that crosses itself. */
const LINKS = [...TOOLS.map((tool) => `#/${tool}`), "#/ear-clipping?preset=bow-tie"];

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("every picture is two thirds of the window high, with nothing on it", async ({ app }) => {
    await app.open("");
    for (const link of LINKS) {
      await app.follow(link);
      expect.soft((await app.stage.boundingBox()).height - 2 * MARGIN, link).toBeGreaterThanOrEqual(link === "#/texture" ? 512 - 2 * MARGIN : 512);
      expect.soft(await onThePicture(app), link).toEqual([]);
    }
  });

  test("a legend lists only what its step shows", async ({ app, page }) => {
    await app.open("#/poisson?step=2");
    await expect(page.locator(".legend")).toContainText("Its ring");
    await app.press("Go to the end");
    await expect(page.locator(".legend")).not.toContainText("Its ring");
  });

  test("the arrow of Next card differs from its ground under the pointer", async ({ app, page }) => {
    await app.open("#/lloyd");
    const next = page.getByRole("button", { name: "Next card" });
    await next.hover();
    const [ink, ground] = await next.evaluate((button) =>
      ["color", "backgroundColor"].map((name) => Number(/[\d.]+/.exec(getComputedStyle(button)[name])[0])),
    );
    expect(Math.abs(ink - ground)).toBeGreaterThan(100);
  });

  test("thumbnails of seeds show that they are loading", async ({ app, page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await app.open("#/dungeon");
    await page.route("**/worker-start.js*", (route) => released.then(() => route.continue()));
    await app.press("Later seeds");
    await expect(page.locator(".seeds [aria-busy=true]")).toHaveCount(4);
    release();
    await expect(page.locator(".seeds [aria-busy=false]")).toHaveCount(4);
  });
});

test("all of the island's exports are in view at 1280×800", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open("#/island?n=200");
  await app.tab("Export");
  await expect(page.locator(".export")).toHaveCount(11);
  await expect(page.locator(".export").last()).toBeInViewport({ ratio: 1 });
});

for (const viewport of [{ width: 360, height: 640 }, { width: 320, height: 568 }]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("in every tab of every tool the picture is in view and clear, and targets suit a finger", async ({ app, page }) => {
      await app.open("");
      for (const link of LINKS) {
        await app.follow(link);
        expect.soft(await onThePicture(app), link).toEqual([]);
        expect.soft((await app.stage.boundingBox()).width, link).toBe(viewport.width);
        for (const tab of await page.getByRole("tab").all()) {
          await tab.tap();
          const where = `${link} ${await tab.textContent()}`;
          await expect.soft(page.getByRole("tabpanel"), where).toBeInViewport({ timeout: 2000 });
          expect.soft(await onThePicture(app), where).toEqual([]);
          expect.soft(await smallTargets(page), where).toEqual([]);
          expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(viewport.width);
        }
      }
    });

    test("Practise starts with the picture, the question and the answers on screen", async ({ app, page }) => {
      await app.open("#/ear-clipping");
      await app.press("Practise");
      await expect(app.narration).toContainText("Is it an ear?");
      for (const part of [app.stage, app.narration, page.locator(".actions button:visible").last()]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    });
  });
}
