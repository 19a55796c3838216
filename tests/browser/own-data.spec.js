import { expect, test } from "./app.js";

test("a table in doubt asks for its columns, and its names reach the export", async ({ app }) => {
  await app.open("#/voronoi");
  await app.give("drop", "town;people;a;b\nVan;5;1,5;2\n<i>Of;7;4;0\n");
  await expect(app.alert).toContainText("3 columns hold numbers");
  await app.press("3: a");
  await app.press("4: b");
  await expect(app.figure("Wells")).toHaveText("2");
  expect(await app.result()).toMatchObject({ points: [[1.5, 2], [4, 0]], labels: ["Van", "<i>Of"] });
});

test("longitude and latitude are warned of until they are corrected for", async ({ app, page }) => {
  await app.open("#/delaunay");
  await app.give("paste", "enlem\tboylam\n60\t10\n60\t13\n61\t11,5\n59\t11,5\n");
  await expect(app.alert).toContainText("longitude and latitude");
  await app.tab("Settings");
  await page.getByLabel("Correct distances").check();
  await expect(page.locator(".remarks")).toContainText("counting as 0.5");
  await expect(app.alert).toHaveCount(0);
});

test("a drawing is dropped on a generator", async ({ app }) => {
  await app.open("#/fracture");
  await app.give("drop", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill-rule="evenodd" d="M1 1h6v6H1zM2 2h2v2H2z"/></svg>');
  await expect(app.narration).toContainText("the shape had 32");
});

test("a crash of the worker or of the page is told, and the link stays", async ({ page, site }) => {
  const crash = () => void Promise.reject(new WebAssembly.RuntimeError("unreachable"));
  await page.goto(`${site}/#/delaunay?v=1&n=9000`);
  await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
  await page.workers()[0].evaluate(crash);
  await expect(page.getByRole("alert")).toContainText("background worker stopped");
  await page.evaluate(crash);
  await expect(page.locator("#crashed")).toBeVisible();
  await expect(page).toHaveURL(/n=9000/);
});

test("a table's preview shows its rows, and its columns and encoding can be changed", async ({ app, page }) => {
  await app.open("#/delaunay");
  await app.give("drop", [...Buffer.from("ad;a;b\n\xdei\xfeli;1,5;2\nVan;4;0\n", "latin1")]);
  const preview = page.getByRole("region", { name: "Your file" });
  await expect(preview).toContainText("x is column 2 (“a”)");
  await expect(app.alert).toContainText("encoding");
  await preview.getByLabel("Encoding").selectOption("windows-1254");
  await expect(preview.getByRole("cell").first()).toHaveText("Şişli");
  await preview.getByLabel("Column of x").selectOption("3: b");
  await expect(preview).toContainText("x is column 3 (“b”) and y is column 2");
  await expect(app.alert).toHaveCount(0);
  expect(await app.result()).toMatchObject({ points: [[2, 1.5], [0, 4]], labels: ["Şişli", "Van"] });
  await app.press("Close the preview");
  await expect(preview).toBeHidden();
});

test("each shape of a drawing can be made filled, a hole or ignored", async ({ app, page }) => {
  await app.open("#/fracture");
  const squares = '<rect x="1" y="1" width="6" height="6"/><rect id="well" x="2" y="2" width="2" height="2"/>';
  await app.give("drop", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${squares}</svg>`);
  await expect(app.narration).toContainText("the shape had 36");
  const choose = (shape, role) => page.getByRole("group", { name: shape }).getByRole("button", { name: role }).click();
  await choose("Shape 2 well", "Hole");
  await expect(app.narration).toContainText("the shape had 32");
  await choose("Shape 1", "Ignored");
  await expect(app.alert).toContainText("no shape with any area");
  await choose("Shape 2 well", "Filled");
  await expect(app.narration).toContainText("the shape had 4");
});

test("exports that are asked for together all arrive, each with its media type", async ({ app, page }) => {
  await app.open("#/lloyd?pts=0,0;4,0;0,3&crs=EPSG:5254");
  await app.tab("Export");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.evaluate(() => {
    const original = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => (window.types.push(blob.type), original(blob));
    // A GIF is made apart from the rest, and comes when it is ready.
    for (const button of document.querySelectorAll(".export")) if (!button.textContent.startsWith("GIF")) button.click();
  });
  await expect.poll(() => names).toEqual([".json", "-step-0.svg", "-step-0.png", ".geojson", ".csv"].map((ending) => `lloyd${ending}`));
  expect(await page.evaluate(() => window.types)).toEqual(["application/json", "image/svg+xml", "image/png", "application/geo+json", "text/csv"]);
  expect(JSON.parse(await app.exported("GEOJSON")).crs.properties.name).toBe("EPSG:5254");
});

test("own points can be practised on with the latitude corrected", async ({ app, page }) => {
  await app.open("#/delaunay?pts=10,60;13,60;11.5,61;11.5,59;12,60.4&latitude=true&practice=true");
  await expect(app.figure("Question")).toContainText("1 of");
  await expect(page.locator(".remarks")).toContainText("counting as 0.5");
});

for (const file of ["web-*_bg.wasm", "web-*.js"]) {
  test(`a failed download of ${file} is told as such`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(`${site}/#/delaunay`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(page.locator("html")).toHaveAttribute("data-state", "error");
  });
}
