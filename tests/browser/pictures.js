// The pictures of the README, the front page's cards and the gallery of textures, taken by scripts/pictures.

import { join } from "node:path";
import { root, test } from "./app.js";
import solutions from "./solutions/js.js";

const PAGES = {
  lesson: "#/delaunay?step=64",
  island: "#/island",
  texture: "#/texture?preset=cobblestone&view=sphere",
};

/** The tools that the front page cannot draw by itself. */
const CARDS = {
  check: "",
  mistakes: "",
  forest: "compare=false&bounds=0,0,520,390",
  dungeon: "rooms=10&corridors=astar",
  island: "",
  refine: "angle=30&area=2",
  proofs: "preset=cones&step=4",
  navmesh: "",
  fracture: "n=70",
  "raster-voronoi": "size=64",
  texture: "preset=cobblestone&zoom=1.4",
};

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
