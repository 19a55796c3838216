// Gestures under a finger. The session's own tests have the cases that need no browser.

import { expect, test } from "./app.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const ROOM = "poly=0,0;8,0;8,6;0,6";
const ROOM_BOX = [0, 0, 8, 6];

/** Moves a finger from one pixel to another, slowly enough that nothing is flung. */
async function swipe(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...points) => device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  for (let part = 1; part <= 8; part++) await touch("touchMove", from.map((start, axis) => start + ((to[axis] - start) * part) / 8));
  await page.waitForTimeout(150);
  await touch("touchEnd");
}

const pixels = (app) => app.stage.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("a finger drags a point and taps one in", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points&step=end");
  const at = await app.pixelsOf([0, 0, 8, 4]);
  await swipe(page, at(4, 4), at(4, 3));
  await page.touchscreen.tap(...at(1, 4));
  await expect(app.narration).toContainText("E arrives");
  expect((await app.result()).points[3][1]).toBeCloseTo(3, 1);
});

test("swipes over the picture scroll the page and leave the picture as it is, until it is zoomed", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points&step=end");
  const before = await pixels(app);
  for (let count = 0; count < 2; count++) await swipe(page, [30, 250], [30, 90]);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  expect(await pixels(app)).toBe(before);
  await app.press("Zoom in");
  await expect.poll(() => pixels(app)).not.toBe(before);
  const [zoomed, scrolled] = [await pixels(app), await page.evaluate(() => scrollY)];
  await swipe(page, [30, 250], [30, 90]);
  await expect.poll(() => pixels(app)).not.toBe(zoomed);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("a tap in any corner of the diagram moves the probe and nothing else", async ({ app, page }) => {
  await app.open("#/voronoi?preset=three-wells&tap=probe");
  const at = await app.pixelsOf([-2, -2, 8, 7]);
  for (const [x, y] of [[-1.5, -1.5], [7.5, -1.5], [7.5, 6.5], [-1.5, 6.5]]) {
    await page.touchscreen.tap(...at(x, y));
    await expect(page).toHaveURL(new RegExp(`preset=three-wells.*probe=${Math.trunc(x)}[.\\d]*,${Math.trunc(y)}`));
  }
});

test("taps at a wall set the goal, and a corner moves only while the shape is being edited", async ({ app, page }) => {
  await app.open(`#/navmesh?${ROOM}&agent-radius=0`);
  const at = await app.pixelsOf(ROOM_BOX);
  for (const place of [[4, 0.1], [7.9, 5.9], [4, 5.95], [0.1, 0.1]]) {
    const before = page.url();
    await page.touchscreen.tap(...at(...place));
    await expect(page).not.toHaveURL(before);
    await app.settled();
    expect(page.url()).toContain(ROOM);
  }
  await app.press("Edit the shape");
  await swipe(page, at(8, 0), at(6, 1));
  await expect(page).toHaveURL(/poly=0,0;(6|5\.9\d|6\.0\d),(1|0\.9\d|1\.0\d);8,6;0,6/);
});

test("a tap just inside the rim strikes the pane", async ({ app, page }) => {
  await app.open(`#/fracture?${ROOM}&impact=4,3&step=0`);
  await page.touchscreen.tap(...(await app.pixelsOf(ROOM_BOX))(4, 5.9));
  await expect(page).not.toHaveURL(/impact=4,3/);
  expect(page.url()).toContain(ROOM);
});

test("a hole is selected by its side, moved and removed", async ({ app, page }) => {
  await app.open(`#/ear-clipping?${ROOM}_1,1;4,1;4,4;1,4`);
  const at = await app.pixelsOf(ROOM_BOX);
  await page.touchscreen.tap(...at(1.75, 1));
  await expect(page.locator(".selection")).toContainText("Ring 2");
  await swipe(page, at(1.75, 1), at(4.75, 1));
  await expect(page).toHaveURL(/_(4|3\.9\d|4\.0\d),1;/);
  await app.press("Remove this ring");
  await expect(app.narration).toContainText("4 vertices");
});

test("while drawing, Undo takes back a corner and a double tap adds one", async ({ app, page }) => {
  await app.open(`#/ear-clipping?${ROOM}`);
  const at = await app.pixelsOf(ROOM_BOX);
  await app.press("Draw a hole");
  for (const corner of [[1, 1], [6, 1], [6, 1], [6, 5], [4, 5]]) await page.touchscreen.tap(...at(...corner));
  await app.press("Undo");
  await app.press("Close the ring");
  await expect(app.narration).toContainText("7 vertices and 1 hole");
});

test("the selected point's fields are beside the picture, and can be closed", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points&step=end");
  await page.touchscreen.tap(...(await app.pixelsOf([0, 0, 8, 4]))(4, 4));
  await expect(page.getByLabel("x of D")).toBeInViewport();
  await app.press("Clear the selection");
  await expect(page.locator(".selection")).toBeHidden();
});
