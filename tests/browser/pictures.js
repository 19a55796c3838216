// The pictures of the README, the front page's cards and the gallery of textures, taken by scripts/pictures.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { root, test } from "./app.js";
import solutions from "./solutions/js.js";

const PAGES = {
  lesson: "#/delaunay?step=64",
  island: "#/island?shape=continent&inland=0.5&villages=9",
  texture: "#/texture?preset=cobblestone&view=sphere",
};

/** The tools that the front page cannot draw by itself. */
const CARDS = {
  check: "",
  mistakes: "",
  forest: "compare=false&bounds=0,0,520,390",
  dungeon: "preset=keep&rooms=10&locks=2",
  island: "shape=continent&inland=0.5&villages=9",
  refine: "angle=30&area=2",
  proofs: "preset=cones&step=4",
  navmesh: "",
  fracture: "pattern=glass&n=110",
  shatter: "",
  terrain: "view=3d",
  stipple: "n=3000",
  "raster-voronoi": "size=64",
  texture: "preset=cobblestone&zoom=1.4",
};

/** The scenes of the README's moving picture: a link, and the values that its last setting runs through. */
const TOUR = [
  ["#/delaunay?step=", [20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 64]],
  ["#/dungeon?preset=tower&turn=", [5, 15, 25]],
  ["#/island?shape=continent&view=3d&turn=", [25]],
  ["#/shatter?step=", [0, 1, 3, 4, 5, 7]],
  ["#/voronoi?preset=soho&step=", [0, 2, 4]],
  ["#/terrain?preset=hills&error=", [120, 60, 25, 3]],
  ["#/stipple?n=4000&step=", [0, 1, 3, 31]],
];

test("the tour", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 680 });
  await app.open("#/delaunay?embed=1");
  await page.addStyleTag({ content: "body { font-family: Inter, system-ui, sans-serif !important }" });
  const gif = gifenc.GIFEncoder();
  let shown = new Uint32Array();
  for (const [link, values] of TOUR) {
    for (const value of values) {
      await app.follow(`${link}${value}&embed=1`);
      const { data, width, height } = PNG.sync.read(await page.screenshot());
      const bytes = new Uint8Array(data);
      const pixels = new Uint32Array(bytes.buffer);
      const palette = gifenc.quantize(bytes, 255);
      // A pixel that has not changed is left transparent, which makes the file small.
      const indices = gifenc.applyPalette(bytes, palette).map((index, place) => (pixels[place] === shown[place] ? palette.length : index));
      const delay = value === values.at(-1) ? 1800 : 450;
      gif.writeFrame(indices, width, height, { palette: [...palette, [0, 0, 0]], delay, transparent: true, transparentIndex: palette.length, dispose: 1 });
      shown = pixels;
    }
  }
  gif.finish();
  writeFileSync(join(root, "docs/pictures/tour.gif"), gif.bytes());
});

for (const [name, link] of Object.entries(PAGES)) {
  test(name, async ({ app, page }) => {
    await app.open(link);
    await page.addStyleTag({ content: "body { font-family: Inter, system-ui, sans-serif !important }" });
    await page.waitForTimeout(4000);
    await page.screenshot({ path: join(root, `docs/pictures/${name}.png`) });
  });
}

for (const [tool, query] of Object.entries(CARDS)) {
  test(`the card of ${tool}`, async ({ app, page }) => {
    await page.addInitScript(() => {
      const style = "<style>.lesson .stage { width: 520px; height: 390px }</style>";
      addEventListener("DOMContentLoaded", () => document.head.insertAdjacentHTML("beforeend", style));
    });
    for (const theme of ["light", "dark"]) {
      await app.open(`#/${tool}?${query}&theme=${theme}`);
      await app.stage.screenshot({ path: join(root, `public/cards/${tool}-${theme}.jpg`), quality: 80 });
    }
  });
}

test("the card of the shader lab", async ({ app, page }) => {
  await app.open("#/shader?stage=own&u.scale=4");
  await page.addStyleTag({ content: ".screen { flex: none !important; width: 520px !important; height: 390px !important; z-index: 5 }" });
  await page.waitForTimeout(2000);
  for (const theme of ["light", "dark"]) {
    await app.stage.screenshot({ path: join(root, `public/cards/shader-${theme}.jpg`), quality: 80 });
  }
});

test("the card of the labs", async ({ app, page }) => {
  for (const theme of ["light", "dark"]) {
    await app.open(`#/labs?lab=nearest&code=js&theme=${theme}`);
    await page.addStyleTag({ content: ".screen { flex: none !important; width: 520px !important; height: 390px !important; z-index: 5; background: var(--ground) }" });
    await page.locator("[data-editor]").fill(solutions.nearest.solution);
    await app.press("Run");
    await page.getByText("Solved!").waitFor();
    await app.stage.screenshot({ path: join(root, `public/cards/labs-${theme}.jpg`), quality: 80 });
  }
});

test("the gallery", async ({ app, page }) => {
  await app.open("#/texture");
  await page.addStyleTag({ content: ".lesson .stage { width: 160px; height: 160px }" });
  const files = await page.locator(".gallery img").evaluateAll((images) => images.map((image) => image.getAttribute("src")));
  for (const file of files) {
    // A flat material is shown from nearer, and a solid whole.
    const preset = /texture-(.*)\.jpg/.exec(file)[1];
    await app.follow(`#/texture?preset=${preset}&zoom=${["craters", "cloud", "cloud-sprite"].includes(preset) ? 1.5 : 2}&theme=dark`);
    await app.stage.screenshot({ path: join(root, "public", file), quality: 75 });
  }
});
