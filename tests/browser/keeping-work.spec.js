// Nothing that the user made is lost, and nothing on screen is out of date.

import { expect, test } from "./app.js";

const TRIANGLE = "x,y\n0,0\n4,0\n0,3\n";

test("dropped points come back at one press after a card and an exercise have taken their place", async ({ app, page }) => {
  await app.open("#/delaunay");
  await app.give("drop", TRIANGLE);
  await expect(page.locator(".stale")).toBeVisible();
  await app.press("Next card");
  await expect(page.locator(".stale")).toBeHidden();
  await app.press("Practise");
  await app.press("Bring it back");
  expect((await app.result()).points).toEqual([[0, 0], [4, 0], [0, 3]]);
});

test("a file that is dropped during practice is offered", async ({ app }) => {
  await app.open("#/delaunay?practice=true");
  await app.give("drop", TRIANGLE);
  await app.press("End the practice and open it");
  await expect(app.narration).toContainText("3 points make 1 triangle");
});

test("no card replaces the input of a locked embed", async ({ app, page }) => {
  await app.open("#/delaunay?pts=0,0;4,0;0,3&step=end&embed=1&locked=1&panel=1");
  await app.press("Next card");
  await app.give("drop", "x,y\n1,1\n2,2\n");
  await expect(page.locator(".prompt")).toContainText("locked");
  await expect(app.narration).toContainText("3 points make 1 triangle");
});

test("a link with only a card opens on the picture that turning to it gives", async ({ app, page }) => {
  await app.open("#/voronoi");
  for (let count = 1; count < 5; count++) await app.press("Next card");
  await expect(page).toHaveURL(/card=5/);
  const [link, sentence] = [page.url(), await app.narration.textContent()];
  await app.open("#/voronoi?card=5");
  await expect(app.narration).toHaveText(sentence);
  await expect(page).toHaveURL(link);
});

test("the Share sheet follows the step, the zoom and the language, refuses a reversed range, and closes on Escape", async ({ app, page }) => {
  await app.open("#/lloyd?step=2");
  await app.press("Zoom in");
  await app.press("Share");
  await page.keyboard.press("ArrowRight");
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/step=3/);
  const shared = await link.inputValue();
  await page.getByText("Embed in a page").click();
  await expect(page.getByLabel("HTML to paste")).toHaveValue(/lang=en/);
  await page.getByLabel("First step").fill("9");
  await page.getByLabel("Last step").fill("4");
  await page.keyboard.press("Enter");
  await expect(app.alert).toHaveText("The first step cannot come after the last.");
  await expect(page.getByLabel("HTML to paste")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(link).toBeHidden();
  await app.open(new URL(shared).hash);
  await app.press("Share");
  expect(shared).toContain("window=");
  await expect(link).toHaveValue(shared);
});

test("a replayed attempt has the player", async ({ app }) => {
  await app.open("#/edge-flips?preset=four-points&practice=true&answers=1");
  await app.press("Go to the start");
  await app.press("Next step");
  await expect(app.narration).toContainText("Right");
});

test("with no GPU a texture keeps its settings and size, is shared, and saves its shader", async ({ app, page }) => {
  await app.open("#/texture?size=64&green=down", "error");
  await page.locator(".gallery").getByRole("button", { name: "Lava" }).click();
  expect(String(await app.exported("WGSL"))).toContain("preset=lava");
  await expect(page.getByRole("spinbutton", { name: "Size" })).toHaveValue("64");
  await app.press("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/preset=lava.*size=64.*green=down/);
});

test("a file that is dropped on the front page opens in a tool that takes it", async ({ app, page }) => {
  for (const [file, tool] of [[TRIANGLE, /#\/delaunay.*pts=/], ["POLYGON((0 0,4 0,0 3,0 0))", /#\/ear-clipping.*poly=/]]) {
    await app.open("");
    await app.give("drop", file);
    await expect(page).toHaveURL(tool);
  }
});

test("a saved picture has its step in its name, and can carry its sentence", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points&step=5");
  await app.tab("Export");
  await page.getByLabel("Put the legend and the sentence").check();
  const download = page.waitForEvent("download");
  const svg = String(await app.exported("SVG"));
  expect((await download).suggestedFilename()).toBe("delaunay-step-5.svg");
  expect(svg).toContain((await app.narration.textContent()).split(" ").slice(0, 4).join(" "));
});

test("a small plot gets distances that suit it, and a typed radius is not undone by its slider", async ({ app, page }) => {
  await app.open("#/poisson?uniform=0");
  await app.give("drop", "POLYGON((0 0,50 0,50 40,0 40,0 0))");
  await expect(page.locator(".prompt")).toContainText("suit the size");
  expect((await app.result()).points.length).toBeGreaterThan(100);
  await app.open("#/navmesh?agent-radius=20");
  await app.tab("Settings");
  await page.getByRole("slider", { name: "Agent’s radius" }).press("ArrowLeft");
  await expect(page).toHaveURL(/agent-radius=19\./);
});

test("the front page and the menu group the tools, and textures open on their gallery", async ({ app, page }) => {
  const groups = ["Lessons", "Generators", "On the GPU"];
  await app.open("");
  await expect(page.locator(".group-of-tools h2")).toHaveText([...groups, "Lectures"]);
  await app.follow("#/lloyd");
  await page.locator(".tool-menu h1 button").click();
  await expect(page.locator(".tool-menu h2")).toHaveText(groups);
  await page.locator('.tool-menu a[href*="#/texture"]').click();
  await expect(page.locator(".gallery [aria-pressed=true]")).toHaveText("Cobblestone");
  const widths = () => page.locator(".gallery img").evaluateAll((images) => images.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual(Array(19).fill(160));
});
