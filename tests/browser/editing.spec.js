import { expect, native, test } from "./app.js";

const KITE = "#/delaunay?preset=four-points&step=end";
const KITE_BOX = [0, 0, 8, 4];

test("dragging a point across a circle flips an edge, and undo and redo take it back and forth", async ({ app, page }) => {
  await app.open(KITE);
  const at = await app.pixelsOf(KITE_BOX);
  await app.drag(at(8, 2), at(4.6, 2));
  const dragged = await app.result();
  expect(dragged.points[2][0]).toBeCloseTo(4.6, 1);
  expect(dragged.triangles).toEqual([[0, 1, 2], [0, 2, 3]]);
  await page.keyboard.press("Control+z");
  expect((await app.result()).points[2]).toEqual([8, 2]);
  await app.press("Redo");
  expect(await app.result()).toEqual(dragged);
});

test("a click adds a point and plays its steps; a selected point is moved by typing, and deleted", async ({ app, page }) => {
  await app.open(KITE);
  const at = await app.pixelsOf(KITE_BOX);
  await page.mouse.click(...at(3, 2));
  await expect(app.narration).toContainText("E arrives at");
  await expect(app.narration).toContainText("from the centre of");
  await page.mouse.click(...at(4, 4));
  await page.getByLabel("y of D").fill("3.25");
  await page.keyboard.press("Enter");
  await page.mouse.click(...at(0, 2));
  await page.keyboard.press("Delete");
  const { points } = await app.result();
  expect(points.slice(0, 3)).toEqual([[4, 0], [8, 2], [4, 3.25]]);
  expect(points).toHaveLength(4);
});

test("a point is added by its coordinates, and a seed is rolled", async ({ app, page }) => {
  await app.open(KITE);
  await app.tab("Settings");
  await page.getByLabel("x of a new point").fill("-1.5");
  await page.getByLabel("y of a new point").fill("9");
  await app.press("Add");
  await expect(app.narration).toContainText("E arrives at (−1.5, 9)");
  await app.press("Roll a new seed");
  await expect(page).toHaveURL(/#\/delaunay\?v=1&seed=\d+/);
  await expect(app.figure("Point")).toContainText("of 12");
});

test("pasted text is read, and a bad file is refused with its place while the work stays", async ({ app }) => {
  await app.open(KITE);
  await app.give("paste", "x\ty\n0\t0\n2,5\t0\n0\t3\n");
  await expect(app.narration).toContainText("3 points make 1 triangle");
  await app.give("drop", "x,y\n1,2\n3,<b>four</b>\n");
  await expect(app.alert).toHaveText("Line 3, column 2: “<b>four</b>” is not a number.");
  await app.settled("error");
  await app.press("Dismiss");
  expect((await app.result()).points).toEqual([[0, 0], [2.5, 0], [0, 3]]);
});

test("a file of 100,000 points runs in the worker, survives a reload and is shared as a file", async ({ app, page }) => {
  const { points } = JSON.parse(native("tessellab", ["delaunay", "--n", "100000"]));
  const csv = `x,y\n${points.join("\n")}\n`;
  await app.open(KITE);
  await app.tab("Settings");
  await page.locator("input[type=file]").setInputFiles({ name: "many.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(app.narration).toContainText("100,000 points make");
  await expect(page).toHaveURL(/own=100000/);
  await page.reload();
  await expect(app.narration).toContainText("100,000 points make");
  await app.settled();
  expect(page.workers()).toHaveLength(1);
  const whole = await app.stage.screenshot();
  await app.press("Zoom in");
  await expect.poll(async () => (await app.stage.screenshot()).equals(whole)).toBe(false);
  await app.press("Share");
  const saved = await app.saved(() => app.press("Save a file"));
  expect(saved.equals(native("tessellab", ["delaunay", "--input", "-"], csv))).toBe(true);
});

test("a long run shows its progress and can be cancelled", async ({ app, page }) => {
  await app.open("#/delaunay?step=end");
  await app.tab("Settings");
  await page.getByRole("spinbutton", { name: "Points" }).fill("2000000");
  await page.keyboard.press("Enter");
  await page.locator("progress[value]").waitFor();
  await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await app.settled();
  await expect(app.narration).toContainText("12 points make");
  await expect.poll(() => page.workers().length).toBe(0);
});
