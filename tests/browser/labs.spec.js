// The labs' page. The sandbox has tests of its own.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dist, expect, test } from "./app.js";
import js from "./solutions/js.js";
import python from "./solutions/python.js";

/** Some words of the hint that each usual mistake must get. */
const HINTS = {
  orientation: { reversed: "swapped", "no-zero": "turn neither way", raw: "only its sign", "not-relative": "Subtract a" },
  circumcentre: { doubled: "twice as far", relative: "Add a again", mean: "is the centroid", absolute: "sign of d" },
  "in-circle": { "on-circle": "exactly on the circle", reversed: "swapped", "in-triangle": "You test the triangle", unsquared: "Square both" },
  ear: { "convex-only": "convex is not enough", "empty-only": "empty triangle is not", strict: "on the diagonal", "own-corners": "own three corners" },
  rim: { "ordered-pairs": "look for [b, a]", shared: "kept the shared", sorted: "point backwards", "one-copy": "second copy" },
  nearest: { "last-tie": "On a tie", manhattan: "on a grid", furthest: "furthest site", point: "not the site itself" },
  centroid: { mean: "mean of the corners", doubled: "twice too large", halved: "half of the right", open: "back to the first" },
  poisson: { "three-by-three": "5 × 5", "own-cell": "empty cell", touching: "exactly r", swapped: "grid[row][column]" },
  kruskal: { unsorted: "Sort the edges", "no-check": "close a loop", seen: "different parts", longest: "longest tree" },
  "bowyer-watson": { "giant-left": "touch the giant", "ordered-pairs": "Triangles overlap", containment: "circle is not empty", "small-giant": "too small" },
};

const editor = (page) => page.locator("[data-editor]");
const status = (page) => page.locator(".run [role=status]");

async function run(app, code) {
  if (code !== undefined) await editor(app.page).fill(code);
  await app.press("Run");
  await expect(status(app.page)).toContainText("tests pass");
}

for (const [language, labs] of Object.entries({ js, python })) {
  test(`in ${language}, each starter fails, each usual mistake gets its hint, and each solution passes`, async ({ app, page }) => {
    await app.open(`#/labs?code=${language}`);
    await expect(page.locator(".stages a")).toHaveCount(Object.keys(HINTS).length);
    for (const [id, hints] of Object.entries(HINTS)) {
      await expect(page).toHaveURL(new RegExp(`lab=${id}&code=${language}`));
      await app.settled();
      await run(app);
      await expect(app.alert, id).toContainText(id === "circumcentre" ? hints.doubled : "returned nothing");
      expect(Object.keys(labs[id].mistakes).sort()).toEqual(Object.keys(hints).sort());
      for (const [mistake, code] of Object.entries(labs[id].mistakes)) {
        await run(app, code);
        await expect.soft(app.alert, `${id}: ${mistake}`).toContainText(hints[mistake], { timeout: 1000 });
        await expect(page.locator(".pair canvas")).toHaveCount(2);
      }
      await run(app, labs[id].solution);
      await expect(status(page), id).toContainText("Solved!");
      if (id !== "bowyer-watson") await page.getByRole("link", { name: "Next lab" }).click();
    }
    await expect(page.locator(".stages .solved")).toHaveCount(10);
  });
}

test("Python is fetched only when it is chosen, and shows prints and the student's own line", async ({ app, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await app.open("#/labs?lab=centroid");
  await run(app);
  expect(asked.filter((url) => url.includes("/python/"))).toEqual([]);
  await app.press("Python");
  await run(app, 'print("<b>top</b>")\ndef centroid(polygon):\n    print(len(polygon))\n    return 1 / 0\n');
  await expect(app.alert).toContainText(/Line 4.*return 1 \/ 0.*ZeroDivisionError/s);
  await expect(page.locator(".printed pre")).toHaveText("<b>top</b>\n3\n");
  await expect(page.locator(".faulty")).toHaveText("    return 1 / 0");
});

test("an endless loop is stopped, and hints come one at a time", async ({ app, page }) => {
  await app.open("#/labs");
  await editor(page).fill("function orientation() { for (;;); }");
  await editor(page).press("Control+Enter");
  await expect(app.alert).toContainText("stopped after 3 seconds");
  await app.press("Hint 1 of 3");
  await expect(page.locator(".hints li")).toHaveCount(1);
  await app.press("Hint 2 of 3");
  await expect(page.locator(".hints li")).toHaveCount(2);
});

test("no code is lost by starting again, another lab and a reload, and “Solved!” goes when the code changes", async ({ app, page }) => {
  const { solution } = js.orientation;
  await app.open("#/labs?lab=orientation&code=js");
  await run(app, solution);
  await expect(page.locator(".stages .solved")).toHaveCount(1);
  await editor(page).fill(`${solution}// Mine`);
  await expect(status(page)).toContainText("has changed");
  await expect(page.locator(".stages .solved")).toHaveCount(0);
  await app.press("Start again");
  await app.follow("#/labs?lab=rim&code=python");
  await app.follow("#/labs?lab=orientation&code=js");
  await page.reload();
  await app.settled();
  await app.press("Earlier code");
  await expect(editor(page)).toHaveValue(`${solution}// Mine`);
});

test("the released address leads here, with the code that was saved there", async ({ app, page }) => {
  await app.open("");
  await page.evaluate((code) => localStorage.setItem("tessellab-lab-in-circle", code), js["in-circle"].solution);
  await app.open("labs/index.html#lab=in-circle&lang=tr&theme=dark");
  await expect(app.root).toHaveAttribute("data-theme", "dark");
  await expect(editor(page)).toHaveValue(js["in-circle"].solution);
  await app.press("Çalıştır");
  await expect(status(page)).toContainText("Çözüldü!");
});

test("the released Python downloads fail as given, and pass once solved", () => {
  const answer = "x, y = circumcentre(a, b, c)\n    return (p[0] - x) ** 2 + (p[1] - y) ** 2 < (a[0] - x) ** 2 + (a[1] - y) ** 2";
  const told = (source) => spawnSync("python3", ["-c", source], { encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } }).stderr;
  for (const name of ["circumcentre", "cevrel_merkez", "in_circle", "cember_testi"]) {
    const given = readFileSync(join(dist, `labs/python/${name}.py`), "utf8");
    expect(told(given)).toContain("FAILED (failures=");
    expect(told(given.replace("d = bx * cy - by * cx", "d = 2 * (bx * cy - by * cx)").replace("return False", answer))).toMatch(/\nOK/);
  }
});
