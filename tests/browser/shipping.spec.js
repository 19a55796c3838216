// What a game developer or an analyst does from start to end: chains of tools, the brush, and files of their own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, native, root, test } from "./app.js";

const PHOTO = readFileSync(join(root, "tests/product/turned.jpg"));
const TETRAHEDRON = "v 0 0 0\nv 6 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\n";

const piped = (tool, input) => JSON.parse(native("tessellab", [tool, "--input", "-"], input));

async function sendTo(app, title, tool) {
  await app.tab("Export");
  await app.page.locator(".send-to").getByRole("button", { name: title }).click();
  await expect(app.page).toHaveURL(new RegExp(`#/${tool}\\?.*(pts|poly|file)=`));
  await app.settled();
}

test("a dungeon sent to the navmesh gives what the command line gives, and Back returns to it", async ({ app, page }) => {
  const link = "#/dungeon?preset=keep&seed=3";
  await app.open(link);
  await sendTo(app, "Navigation mesh", "navmesh");
  expect((await app.result()).path).toEqual(piped("navmesh", native("tessellab", ["open", link])).path);
  await page.goBack();
  await expect(page).toHaveURL(/dungeon.*seed=3/);
});

test("a stroke of the brush makes land, and the painted island is planted", async ({ app, page }) => {
  await app.open("#/island?n=1500&tap=land");
  const land = ({ biome }) => biome.filter((name) => name !== "sea").length;
  const before = land(await app.result());
  const at = await app.pixelsOf([0, 0, 1000, 1000]);
  await app.drag(at(90, 90), at(90, 400));
  await expect(page).toHaveURL(/strokes=\d{10},/);
  const island = await app.result();
  expect(land(island)).toBeGreaterThan(before + 10);
  await sendTo(app, "Forest", "forest");
  expect((await app.result()).layers).toEqual(piped("forest", JSON.stringify(island)).layers);
});

test("a tower is turned by a drag and walked by keys", async ({ app, page }) => {
  await app.open("#/dungeon?preset=tower");
  const { x, y } = await app.stage.boundingBox();
  await app.drag([x + 100, y + 100], [x + 200, y + 100]);
  await expect(page).toHaveURL(/turn=/);
  await app.press("Walk");
  await expect(app.narration).toContainText("Key 1 is");
  const before = await app.narration.textContent();
  await page.keyboard.press("w");
  await expect(app.narration).not.toHaveText(before);
});

test("Broad Street's handle comes off, and a boundary and points to count are given as files", async ({ app, page }) => {
  await app.open("#/voronoi?preset=soho");
  await expect(app.narration).toContainText("Broad St gets the most: 359");
  await app.press("Take the handle off");
  await expect(app.narration).toContainText("Crown Chapel gets the most: 167");

  await app.open("#/voronoi?pts=1,1;7,1");
  await app.tab("Settings");
  for (const [place, text] of ["POLYGON((0 0,8 0,8 2,4 2,4 4,0 4,0 0))", "x,y\n1,3\n2,2\n6,1\n"].entries()) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator(".second-file").nth(place).click()]);
    await chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(page).toHaveURL(place ? /count=/ : /boundary=/);
  }
  await page.reload();
  await app.settled();
  expect(await app.result()).toMatchObject({ areas: [16, 8], counts: [2, 1] });
});

test("a dropped photo gives the command line's dots, and its link asks for the file again", async ({ app, page, browser }) => {
  await app.open("#/stipple?n=200");
  await app.give("drop", [...PHOTO]);
  await expect(page).toHaveURL(/file=1/);
  await app.settled();
  expect((await app.result()).points).toEqual(JSON.parse(native("tessellab", ["stipple", "--n", "200", "--input", "-"], PHOTO)).points);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(elsewhere.getByRole("alert")).toContainText("file");
  await elsewhere.close();
});

test("a dropped mesh is shattered once it is closed", async ({ app }) => {
  await app.open("#/shatter?n=8");
  await app.give("drop", TETRAHEDRON);
  await expect(app.alert).toContainText("it has a hole at the edge");
  await app.give("drop", `${TETRAHEDRON}f 2 3 4\n`);
  await expect(app.narration).toContainText("a volume of 1 in all");
});

test("a tap on dropped heights gives the height there", async ({ app, page }) => {
  await app.open("#/terrain");
  await app.give("drop", "x,y,z\n0,0,0\n10,0,100\n10,10,100\n0,10,0\n");
  await expect(page).toHaveURL(/columns=/);
  await app.settled();
  await app.stage.click();
  await expect(app.figure("Height")).toHaveText("50");
});
