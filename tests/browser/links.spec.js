import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, expect, native, root, test } from "./app.js";

test("Share copies a link that restores the input, the settings and the step", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/delaunay?pts=0.1,2;4,0;8,2;4,4.000000000000001&step=6");
  await app.tab("Settings");
  await page.getByLabel("reach to infinity").check();
  await app.press("Next step");
  await app.atStep(7);
  await app.settled();
  const picture = await app.stage.screenshot();
  await app.press("Share");
  await expect(page.getByRole("status")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await app.open(link.replace(`${app.site}/`, ""));
  await app.atStep(7);
  expect((await app.stage.screenshot()).equals(picture)).toBe(true);
  expect((await app.exported("JSON")).equals(native("tessellab", ["open", link]))).toBe(true);
});

test("back, forward and reload return to where the user was", async ({ app, page }) => {
  await app.open("");
  await page.getByRole("link", { name: /Delaunay triangulation/ }).first().click();
  await app.press("Next step");
  await app.press("Next step");
  await app.atStep(2);
  await app.tab("Settings");
  await page.getByLabel("Example").selectOption("grid");
  await expect(page).toHaveURL(/preset=grid/);
  await page.goBack();
  await app.atStep(2);
  await page.reload();
  await app.atStep(2);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Watch geometry being made");
  await page.goForward();
  await app.atStep(2);
});

test("steps taken just before leaving are there on Back, and nothing writes the old address afterwards", async ({ app, page }) => {
  await app.open("#/delaunay");
  await page.evaluate(() => {
    for (const name of ["Next step", "Next step", "Next step", "Play", "Tessellab"]) document.querySelector(`[aria-label="${name}"]`).click();
  });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Watch geometry being made");
  await page.waitForTimeout(1700);
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await app.atStep(4);
});

test("a bad value and an unknown tool are named, with a way on", async ({ app, page }) => {
  await app.open("#/delaunay?n=lots&seed=4", "error");
  await expect(app.alert).toContainText("“n” cannot be “lots”");
  await expect(page).toHaveURL(/n=lots/);
  await app.press("Next step");
  await app.settled();
  await app.open("#/<img src=x>", "error");
  await expect(app.alert).toContainText("no tool called “<img src=x>”");
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await app.settled();
});

test("the diagram on the front page can be edited", async ({ app }) => {
  await app.open("");
  const before = await app.stage.screenshot();
  await app.stage.click();
  await expect.poll(async () => (await app.stage.screenshot()).equals(before)).toBe(false);
});

test("with no GPU the texture says so, and the lessons go on", async ({ app, page }) => {
  await app.open("#/texture", "error");
  await expect(app.root).toHaveAttribute("data-gpu", "none");
  await expect(app.alert).toContainText("needs WebGPU or WebGL2");
  await app.press("Voronoi texture");
  await page.getByRole("link", { name: "Delaunay triangulation" }).click();
  await app.press("Next step");
  await app.atStep(1);
  await app.settled();
});

test("wasm gives the golden digests", async ({ app }) => {
  const fnv1a = (bytes) => bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  const lines = readFileSync(join(root, "tests/golden.txt"), "utf8").trim().split("\n");
  await app.open("");
  for (const [digest, link] of lines.map((line) => line.split(" "))) {
    await app.follow(link);
    expect(fnv1a(await app.exported("JSON")).toString(16).padStart(16, "0"), link).toBe(digest);
  }
});

for (const link of ["#/delaunay", "#/voronoi"]) {
  test(`the first load of ${link} is at most 500 KB gzipped, without the GPU module`, async ({ app, page }) => {
    const names = new Set();
    page.on("request", (request) => names.add(request.url().slice(app.site.length + 1).split(/[?#]/)[0] || "index.html"));
    await app.open(link);
    await page.waitForLoadState("networkidle");
    expect([...names].filter((name) => /gpu|worker/.test(name))).toEqual([]);
    expect([...names].filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
    const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
    console.log(`${link}: ${Math.round(bytes / 1000)} KB gzipped`);
    expect(bytes).toBeLessThanOrEqual(500_000);
  });
}
