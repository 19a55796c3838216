// Runs once under WebGPU and once under WebGL2: the project's name is the backend expected.

import { unzipSync } from "fflate";
import { expect, native, test } from "./app.js";
import { hosting } from "./host.js";
import { baked, decode, differing, onCpu, onScreen } from "./gpu.js";

// Whole pixels for the canvas, so that a screenshot is not resampled.
test.use({ viewport: { width: 660, height: 700 } });
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    if (window !== window.top) return;
    const style = "<style>.lesson .stage { width: 360px; height: 300px }</style>";
    addEventListener("DOMContentLoaded", () => document.head.insertAdjacentHTML("beforeend", style));
  }),
);

async function expectThePlainPicture(app, link) {
  const picture = await onScreen(app);
  const grey = (value) => [Math.min(value / 0.6, 1)].map((t) => 255 * t * t * (3 - 2 * t))[0];
  const errors = onCpu(link, picture).map((value, k) => Math.abs(grey(value) - picture.data[4 * k]));
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThanOrEqual(2);
}

test("the plain picture matches the CPU reference, and the clock and a drag move it", async ({ app, page }, { project }) => {
  await app.open("#/texture?scale=8");
  await expect(app.root).toHaveAttribute("data-gpu", project.name);
  await expectThePlainPicture(app, "#/texture?scale=8");
  await app.press("Play");
  await expect(page).toHaveURL(/time=/);
  await app.press("Go to the end");
  const { x, y } = await app.stage.boundingBox();
  await app.drag([x + 200, y + 100], [x + 50, y + 100]);
  await expect(page).toHaveURL(/x=0\.(5|49).*time=7.9$/);
  await expectThePlainPicture(app, page.url());
});

const FEATURES = ["f1", "f2", "f3", "f4", "f2-f1", "f3-f2", "f4-f3", "smooth-f1", "edge", "cell"];
const METRICS = ["euclidean", "manhattan", "chebyshev", "minkowski"];

// Each case compiles a shader, which takes seconds. So the metrics take turns, and a feature meets all four over
// the two backends and the two dimensions. The native tests try every combination.
for (const dimensions of [2, 3]) {
  test(`every feature and metric matches the CPU in ${dimensions} dimensions`, async ({ app, page }, { project }) => {
    const turn = dimensions + (project.name === "webgpu" ? 2 : 0);
    const cases = FEATURES.map((feature, place) => [feature, METRICS[(place + turn) % METRICS.length]]);
    // The Euclidean edge has code of its own.
    if (cases[FEATURES.indexOf("edge")][1] !== "euclidean") cases.push(["edge", "euclidean"]);
    await app.open("#/texture");
    await page.addStyleTag({ content: ".lesson .picture .stage { width: 8px; height: 8px }" });
    for (const [feature, metric] of cases) {
      const link = `#/texture?feature=${feature}&metric=${metric}&dimensions=${dimensions}&map=height&profile=linear&spread=4&size=12&time=1.7&x=-0.6`;
      await app.follow(link);
      const height = decode(await app.exported("PNG"));
      const span = { f2: 8, f3: 10, f4: 12, cell: 1 }[feature] ?? 4;
      const errors = onCpu(link, height).map((value, k) => Math.abs(Math.max(value, 0) - (span * height.data[4 * k]) / 65535));
      expect(Math.max(...errors), link).toBeLessThanOrEqual(3e-4);
    }
  });
}

test("a saved map is the one that the command line bakes, and dropping it restores its settings", async ({ app, page }) => {
  const link = "#/texture?v=1&preset=cobblestone&seed=moss&map=normal&size=96";
  await app.open(link);
  const png = await app.exported("PNG");
  expect(differing(decode(png).data, baked(link).data)).toBeLessThan(0.002);
  await app.open("#/texture");
  await app.give("drop", [...png]);
  await expect(page).toHaveURL(`${app.site}/${link}`);
  await expect(app.narration).toContainText("The normal map");
});

test("a zip is made in a hidden tab, whose timers hardly run, and holds what the command line bakes", async ({ app, page }) => {
  const link = "#/texture?preset=leaded-glass&size=96";
  await app.open(link);
  await app.tab("Export");
  const zip = await app.saved(() =>
    page.getByRole("button", { name: /^ZIP/ }).evaluate((button) => {
      Object.defineProperty(document, "hidden", { value: true });
      window.setTimeout = () => 0;
      button.click();
    }),
  );
  const [files, expected] = [zip, native("tessellab", ["open", link, "--format", "zip"])].map((bytes) => unzipSync(bytes));
  for (const name of ["albedo.png", "orm.png"]) {
    expect(differing(...[files, expected].map((all) => decode(Buffer.from(all[name])).data)), name).toBeLessThan(0.002);
  }
});

test("a stagger that breaks at the tile's edge is mended at a press", { tag: "@once" }, async ({ app, page }) => {
  await app.open("#/texture?tile=true&stagger=true&randomness=0.2&scale=7");
  await expect(page.locator(".remarks")).toContainText("With 7 rows");
  await app.press("Use 8 rows");
  await expect(page).toHaveURL(/scale=8/);
  await expect(page.locator(".remarks")).toBeHidden();
});

test("a large export shows its progress and can be cancelled", async ({ app, page }) => {
  await app.open("#/texture?size=8192&detail=3");
  await app.tab("Export");
  await page.getByRole("button", { name: "ZIP" }).click();
  await page.locator("progress[value]").waitFor();
  await app.press("Cancel");
  await app.settled();
});

test("a sphere is turned by dragging, and the controls change the link", async ({ app, page }) => {
  await app.open("#/texture?scale=4");
  await app.press("Sphere");
  await app.settled();
  const [before, { x, y }] = [await onScreen(app), await app.stage.boundingBox()];
  await app.drag([x + 100, y + 150], [x + 200, y + 150]);
  expect(differing((await onScreen(app)).data, before.data)).toBeGreaterThan(0.1);
  await page.getByText("Colour", { exact: true }).click();
  await page.getByLabel("Colour of stop 1").fill("#204080");
  await expect(page).toHaveURL(/view=sphere&scale=4&ramp=0:204080;1:ffffff&yaw=8\d/);
});

test("the walks follow a chosen pixel and show the buffer's live bytes", async ({ app, page }) => {
  await app.open("#/texture");
  await app.press("How it works");
  await expect(app.narration).toContainText("lattice cell (7, 7)");
  await app.stage.click({ position: { x: 100, y: 150 } });
  await expect(app.narration).toContainText("lattice cell (6, 7)");
  await app.press("Next stage");
  await app.tab("Code");
  await expect(page.locator(".code [aria-current]")).toContainText("hash_cell");
  await app.press("The pipeline");
  await app.tab("Learn");
  await expect(page.locator(".trace tbody tr").first()).toHaveText("0resolution.x3600000b443");
});

test("Voronoi in pixels: brute force is exact, and cones and flooding take 100,000 sites", async ({ app }) => {
  await app.open("#/raster-voronoi?method=brute&size=128");
  await expect(app.figure("Wrong pixels")).toHaveText("0");
  expect(differing(decode(await app.exported("PNG")).data, baked("#/raster-voronoi?method=brute&size=128").data)).toBeLessThan(0.002);
  for (const method of ["cones", "flood"]) {
    await app.open(`#/raster-voronoi?method=${method}&n=100000&size=800`);
    const wrong = Number((await app.figure("Wrong pixels").textContent()).replace(",", ""));
    expect(wrong > 0 && wrong < 0.15 * 800 * 600, `${method}: ${wrong}`).toBe(true);
  }
  await app.tab("Settings");
  await app.press("Brute force");
  await expect(app.alert).toContainText("brute force takes at most");
});

test("a lost device is replaced", async ({ app, page }, { project }) => {
  await page.addInitScript(() => {
    if (!window.GPUAdapter) return;
    const request = GPUAdapter.prototype.requestDevice;
    GPUAdapter.prototype.requestDevice = async function (options) {
      const device = await request.call(this, options);
      // The thumbnails have a device too, which may come before or after the picture's.
      (window.devices ??= []).push(device);
      return device;
    };
  });
  await app.open("#/texture?seed=8&scale=8");
  await app.stage.locator("canvas:not([role])").evaluate((canvas) => {
    canvas.id = "first";
    if (window.devices) window.devices.forEach((device) => device.destroy());
    else canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await expect(app.stage.locator("canvas:not([role], #first)")).toBeVisible();
  await expect(app.root).toHaveAttribute("data-gpu", project.name);
  await expect(() => expectThePlainPicture(app, "#/texture?seed=8&scale=8")).toPass();
});

test("twenty embeds on one page all draw, eighteen of them on the GPU", async ({ app, page }) => {
  test.slow();
  const links = ["#/delaunay?step=end", "#/voronoi?v=1", "#/raster-voronoi?size=64", ...Array.from({ length: 17 }, (_, seed) => `#/texture?seed=${seed}`)];
  await hosting(app, (frame) => links.map((link) => frame(`${link}&embed=1`, 'style="width:150px;height:130px;border:0"')).join(""));
  const shades = (canvas) => new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size;
  expect(page.frames()).toHaveLength(21);
  for (const frame of page.frames().slice(1)) {
    await expect(frame.locator("html")).toHaveAttribute("data-state", "ready", { timeout: 240_000 });
    await expect.poll(() => frame.locator("canvas[role]").evaluate(shades)).toBeGreaterThan(20);
  }
  // The first GPU embed has lost its context by now, if any has.
  await page.evaluate(() => window.frames[3].postMessage({ tessellab: "step", step: 20 }, "*"));
  await expect.poll(() => page.evaluate(() => window.heard.at(-1).link)).toContain("time=2");
});
