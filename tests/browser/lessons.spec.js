import { expect, native, test } from "./app.js";

test("ear clipping: a polygon and a hole are drawn, bridged and cut, and a crossing is named", async ({ app, page }) => {
  await app.open("#/ear-clipping?preset=l-room");
  const at = await app.pixelsOf([0, 0, 6, 5]);
  for (const [button, ring] of [["Draw a polygon", [[0, 0], [0, 4], [6, 4], [6, 0]]], ["Draw a hole", [[2, 1], [4, 1], [3, 3]]]]) {
    await app.press(button);
    for (const corner of [...ring, ring[0]]) await page.mouse.click(...at(...corner));
  }
  await expect(app.narration).toContainText("7 vertices and 1 hole");
  await app.press("Next step");
  await expect(app.narration).toContainText("A bridge joins");
  await app.press("Next stage");
  await expect(page.locator(".trace [aria-current]")).toContainText("cut");
  await app.drag(at(4, 1), at(7, 2));
  await expect(app.alert).toContainText("two edges cross at (6");
});

test("edge flips: a clicked edge is flipped and judged, and the link keeps it", async ({ app, page }) => {
  await app.open("#/edge-flips?preset=four-points");
  await page.mouse.click(...(await app.pixelsOf([0, -1, 8, 5]))(2, 2));
  await expect(app.narration).toContainText(/You flipped AC.*BD is legal/);
  await expect(page).toHaveURL(/flips=0,0,2/);
  await page.reload();
  await expect(app.figure("Smallest angle")).toHaveText("53.1°");
});

test("voronoi: the probe snaps and is typed, a well is dragged, and a cell is selected", async ({ app, page }) => {
  await app.open("#/voronoi?preset=three-wells");
  const at = await app.pixelsOf([-2, -2, 8, 7]);
  await app.drag(at(1, 3), at(2.07, -1));
  await expect(app.figure("Difference")).toHaveText("0");
  await page.mouse.click(...at(2, -1));
  await page.getByLabel("x of Probe").fill("4");
  await page.keyboard.press("Enter");
  await expect(app.figure("Nearest")).toContainText("B");
  await app.drag(at(4, 0), at(7, 6));
  await expect(app.figure("Nearest")).toContainText("A");
  await app.press("Select");
  await page.mouse.click(...at(-1, 5));
  await expect(app.narration).toContainText("The cell of C has 2 neighbours");
});

test("fortune: the line moves smoothly between events, and the queue follows", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#/fortune?preset=false-alarm&step=1");
  await expect(page.locator(".trace tbody tr").first()).toContainText("Site A");
  await app.stage.locator("canvas").evaluate((canvas) => {
    window.pictures = new Set();
    const look = () => (window.pictures.add(canvas.toDataURL()), requestAnimationFrame(look));
    look();
  });
  await app.press("Play");
  await app.atStep(3);
  expect(await page.evaluate(() => window.pictures.size)).toBeGreaterThan(4);
  await app.press("Go to the end");
  await expect(app.figure("Cancelled")).not.toHaveText("0");
});

test("lloyd: one more iteration is a press away, and lowers the energy", async ({ app, page }) => {
  await app.open("#/lloyd?iterations=1&step=end");
  const before = Number(await app.figure("Energy").textContent());
  await app.press("One more iteration");
  await expect(app.figure("Iteration")).toHaveText("2 of 2");
  expect(Number(await app.figure("Energy").textContent())).toBeLessThan(before);
  await expect(page.locator(".plot")).toHaveCount(3);
});

test("poisson: it opens on the comparison, steps through throws, and closes its gaps", async ({ app, page }) => {
  await app.open("#/poisson");
  await expect(app.figure("Close pairs")).toHaveText(["0", /^[1-9]/]);
  await expect(app.figure("Uniform trees")).toHaveText("120");
  const before = (await app.result()).points;
  await app.tab("Settings");
  await page.getByLabel("Close the gaps").check();
  await expect(app.narration).toContainText("closed gaps");
  const after = (await app.result()).points;
  expect(after.length).toBeGreaterThan(before.length);
  expect(after.slice(0, before.length)).toEqual(before);
  await app.press("Go to the start");
  for (let step = 0; step < 3; step++) await app.press("Next step");
  await expect(app.narration).toContainText("Try 1");
});

test("a solid turns under a drag, and a figure's sums follow its points", async ({ app, page }) => {
  await app.open("#/proofs?preset=paraboloid&step=3");
  const { x, y, width, height } = await app.stage.boundingBox();
  const before = await app.stage.screenshot();
  await app.drag([x + width / 2, y + height / 2], [x + width / 2 + 90, y + height / 2 + 40]);
  await expect(page).toHaveURL(/turn=\d+.*tilt=\d+/);
  expect(await app.stage.screenshot()).not.toEqual(before);
  await app.open("#/proofs?preset=in-triangle&step=end");
  await expect(app.narration).toContainText("D is inside");
  const at = await app.pixelsOf([-1.4, -1.2, 7, 6]);
  await app.drag(at(3, 2), at(6, 4));
  await expect(app.narration).toContainText("it is outside");
  await expect(page).toHaveURL(/;6,4&/);
});

test("the page writes numbers as the command line does", async ({ app }) => {
  // The page uses the browser's own formatting, whose ties round the other way.
  for (const points of ["0,0;2.25,0;0,1e-7", "0,0;0.125,0.375;1e20,-0"]) {
    const link = `#/delaunay?pts=${points};1.125,2.625&step=1`;
    await app.open(link);
    const [, sentence] = /<title>(.*)<\/title>/.exec(native("tessellab", ["open", link, "--format", "svg"]));
    await expect(app.narration).toContainText(sentence);
  }
  await app.open("#/voronoi?pts=0,0;9,0&probe=1.125,0");
  await expect(app.page.locator(".facts")).toContainText("1.12");
});
