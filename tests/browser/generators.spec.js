import { unzipSync } from "fflate";
import { validateBytes } from "gltf-validator";
import { expect, native, test } from "./app.js";

test("dungeon: keys walk to the exit, walls stop the walker, and the map is saved with its tileset", async ({ app, page }) => {
  await app.open("#/dungeon?rooms=1");
  const { start, exit } = await app.result();
  await app.press("Walk");
  const away = exit[0] - start[0] + exit[1] - start[1];
  await expect(app.narration).toContainText(`The exit is ${away} steps away`);
  for (const key of ["a", "w", ..."d".repeat(exit[0] - start[0]), ...Array(exit[1] - start[1]).fill("ArrowDown")]) {
    await page.keyboard.press(key);
    await app.settled();
  }
  await expect(app.narration).toContainText("You have found the exit");
  const files = unzipSync(await app.exported("TMX"));
  expect(Object.keys(files)).toEqual(["dungeon.tmx", "tessellab-tiles.png"]);
});

test("a thumbnail shows its seed and opens it", async ({ app, page }) => {
  await app.open("#/dungeon?seed=1");
  await app.press("Later seeds");
  const pictures = () => page.locator(".seeds canvas").evaluateAll((canvases) => new Set(canvases.map((canvas) => canvas.toDataURL())).size);
  await expect.poll(pictures).toBe(4);
  await app.press("Seed 6");
  await expect(page).toHaveURL(/seed=6/);
});

test("island: a tap shows a cell's data, and 100,000 cells work", async ({ app }) => {
  await app.open("#/island?n=100000");
  await expect(app.figure("Cells")).toHaveText("100,000");
  await app.stage.click();
  expect(Number(await app.figure("Elevation").textContent())).toBeGreaterThan(0);
});

test("forest: a late layer's distance leaves the trees alone", async ({ app, page }) => {
  await app.open("#/forest");
  const before = await app.result();
  await app.tab("Settings");
  await page.getByRole("spinbutton", { name: "Between bushes" }).fill("30");
  await page.keyboard.press("Enter");
  const after = await app.result();
  expect(after.layers.slice(0, 2)).toEqual(before.layers.slice(0, 2));
  expect(after.layers[2].points.length).toBeLessThan(before.layers[2].points.length);
});

test("fracture: a click breaks the pane there and plays its flight", async ({ app, page }) => {
  await app.open("#/fracture");
  await page.getByLabel("Speed").selectOption("2");
  await app.stage.click();
  await expect(app.narration).toContainText("gravity has bent");
  await expect(app.narration).toContainText("an area of 48 in all");
  expect((await app.result()).impact[0]).toBeCloseTo(4, 1);
});

test("navmesh: the goal is dragged, and one behind a narrow door is unreachable", async ({ app, page }) => {
  await app.open("#/navmesh?preset=narrow-door");
  const at = await app.pixelsOf([0, 0, 13, 8]);
  await expect(app.narration).toContainText("keeps 0.5 from every wall");
  await app.drag(at(11, 1.5), at(4, 6));
  await expect(app.narration).toContainText("turns 0 times");
  await page.mouse.click(...at(10, 6));
  await app.tab("Settings");
  await page.getByRole("spinbutton", { name: "Agent’s radius" }).fill("0.7");
  await page.keyboard.press("Enter");
  await expect(app.narration).toContainText("The goal is unreachable");
});

test("every mesh passes Khronos' validator", async () => {
  const links = ["island?n=500", "island?n=0", "fracture?preset=window", "fracture?n=1", "navmesh", "navmesh?agent-radius=99"];
  links.push("dungeon?preset=tower", "fracture?pattern=glass", "shatter?n=12", "terrain", "terrain?preset=hills&error=20");
  links.push("delaunay?preset=repeats", "delaunay?n=0", "ear-clipping?preset=pillar");
  for (const [link, format] of links.flatMap((link) => ["gltf", "glb"].map((format) => [link, format]))) {
    const { issues, info } = await validateBytes(new Uint8Array(native("tessellab", ["open", `#/${link}`, "--format", format])));
    expect(issues.messages.filter((message) => message.severity < 2), link).toEqual([]);
    expect(info.totalTriangleCount > 0, link).toBe(!/=0|=99/.test(link));
  }
});
test("refine: a wider angle empties the histogram's left side, and a corner can be dragged", async ({ app, page }) => {
  await app.open("#/refine?preset=corridor&step=2");
  const heights = (bars) => page.locator(bars).evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().height));
  expect(Math.max(...(await heights(".histogram .poor")))).toBeGreaterThan(50);
  await app.open("#/refine?preset=corridor&angle=30");
  await expect(app.figure("Smallest angle")).toHaveText("45°");
  expect(await heights(".histogram .poor")).toEqual(Array(12).fill(0));
  const at = await app.pixelsOf([0, 0, 8, 2]);
  await app.drag(at(8, 2), at(7.5, 1.5));
  const { points } = await app.result();
  expect(points[2][0]).toBeCloseTo(7.5, 1);
});
