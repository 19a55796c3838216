// Going from tool to tool in one page. A console error, such as a panic, fails these as it does any test.

import { expect, test, TOOLS } from "./app.js";

// The GPU is emulated, so every pixel costs time.
test.use({ viewport: { width: 900, height: 560 } });

/** Settings that keep the slow tools quick. */
const SMALL = { island: "n=200", "raster-voronoi": "size=32", texture: "size=32" };
const linkOf = (tool) => `#/${tool}?${SMALL[tool] ?? ""}`;

async function visit(app, tool) {
  await app.page.evaluate((link) => new Promise((done) => ((location.hash = link), setTimeout(done))), linkOf(tool));
  await app.tab("Learn");
  await app.press("Next card");
}

/** How far along the list a tool's follower is. Each tool is left twice just after it opens, and twice after use. */
const STRIDES = [3, 7];

for (const stride of STRIDES) {
  test(`every tool works after the one that is ${stride} places before it`, async ({ app, page }) => {
    await app.open("");
    for (const [place, from] of TOOLS.entries()) {
      const to = TOOLS[(place + stride) % TOOLS.length];
      await test.step(`${to} after ${from}`, async () => {
        await page.evaluate((link) => new Promise((done) => ((location.hash = link), requestAnimationFrame(done))), linkOf(from));
        await visit(app, to);
        await expect(page.locator(".turner span")).toHaveText(/^2 \//);
        await expect(page.locator("#crashed")).toBeHidden();
      });
    }
  });
}

test("a seeded walk of random actions across tools never crashes", async ({ app, page }) => {
  let seed = 20261;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (items) => items[below(items.length)];
  const onStage = async () => {
    // The walk waits for nothing, so the stage may be replaced at any moment. It is found and measured in one go.
    const { x, y, width, height } = await page.evaluate(() =>
      (document.querySelector("[data-stage]") ?? document.documentElement).getBoundingClientRect().toJSON(),
    );
    return [x + 5 + below(Math.floor(width) - 10), y + 5 + below(Math.floor(height) - 10)];
  };
  const pressSome = (selector) =>
    page.evaluate(
      ([selector, number]) => {
        const found = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
        found[number % found.length]?.click();
      },
      [selector, below(1000)],
    );
  const actions = [
    () => page.evaluate((link) => void (location.hash = link), linkOf(pick(TOOLS))),
    () => pressSome("[role=tab]"),
    () => pressSome(".lesson button:not(.export, .language)"),
    () => pressSome("[role=tabpanel] :is(button:not(.export), [type=checkbox], summary)"),
    () => pressSome(".toolbar button:not(.open-file), .facts button, .turner button, .history button"),
    () => page.keyboard.press(pick(["ArrowRight", "End", "Home", " ", "Control+z", "Control+y", "n", "d", "Delete", "+", "Escape"])),
    async () => page.mouse.click(...(await onStage())),
    async () => {
      await page.mouse.move(...(await onStage()));
      await page.mouse.down();
      await page.mouse.move(...(await onStage()), { steps: 2 });
      await page.mouse.up();
    },
    () => app.give(pick(["drop", "paste"]), pick(["x,y\n0,0\n400,0\n0,300\n", "a,b,c\n1,2,3\n", "POLYGON((0 0,9 0,9 9,0 0))", "<svg"])),
    () => page.evaluate(() => navigation.currentEntry.index > 0 && navigation.back().finished.catch(() => {}).then(() => {})),
  ];
  await app.open(linkOf("navmesh"));
  for (let count = 0; count < 400; count += 1) {
    await pick(actions)();
    if (below(4) === 0) await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expect(page.locator("#crashed")).toBeHidden();
  await app.follow("#/delaunay?step=3");
  await app.atStep(3);
});
