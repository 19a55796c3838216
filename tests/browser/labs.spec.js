import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, root } from "./app.js";

// As `app`, but the sandbox's worker, a blob of an opaque origin, does not count as another host.
const test = base.extend({
  open: async ({ page, site }, use) => {
    const faults = [];
    const isOurs = (url) => url.startsWith(site) || url.startsWith("blob:null/");
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    await use(async (fragment = "") => {
      await page.goto("about:blank");
      await page.goto(`${site}/labs/index.html${fragment}`);
      await settled(page);
    });
    expect(faults).toEqual([]);
  },
});

const LABS = ["circumcentre", "in-circle"];
const mended = (code) => code.replace("d = bx * cy - by * cx", "d = 2 * (bx * cy - by * cx)");
const completed = (code, comparison = "<") =>
  code.replace("return false;", `return Math.hypot(p[0] - x, p[1] - y) ${comparison} Math.hypot(a[0] - x, a[1] - y);`);

const editor = (page) => page.getByRole("textbox");
const verdict = (page) => page.getByRole("status");
const press = (page, name) => page.getByRole("button", { name }).click();
const settled = (page) => expect(page.locator("html")).toHaveAttribute("data-state", "ready");
const foundValues = (page) => page.locator("tbody td:last-child");

async function run(page, code) {
  if (code !== undefined) await editor(page).fill(code);
  await page.locator("#run").click();
  await settled(page);
}

test("the circumcentre is mended from its failing starter", async ({ open, page }) => {
  await open();
  await run(page);
  await expect(verdict(page)).toContainText("0 of 4 tests pass");
  await expect(page.locator("tbody td").nth(0)).toHaveText("(4, 5)");
  await expect(foundValues(page)).toHaveText(["(8, 8)", "(5, 2)", "(4, 4)", "(4, 0)"]);
  await expect(page.locator("#findings")).toContainText("is inside the circle of");
  expect(await page.locator("#shapes .crowded").count()).toBeGreaterThan(0);

  await run(page, mended(await editor(page).inputValue()));
  await expect(verdict(page)).toContainText("Solved");
  await expect(page.getByRole("img", { name: "Passed" })).toHaveCount(4);
  const pictures = new Set();
  for (let set = 0; set < 5; set++) {
    await press(page, "Other points");
    await settled(page);
    await expect(verdict(page)).toContainText("Solved");
    pictures.add(await page.locator("#shapes").innerHTML());
  }
  expect(pictures.size).toBe(5);
});

test("the in-circle test is written, and must be false on the circle", async ({ open, page }) => {
  await open("#lab=in-circle");
  const starter = await editor(page).inputValue();
  await run(page);
  await expect(verdict(page)).toContainText("3 of 5 tests pass. The triangulation has faults");
  await expect(page.locator("#findings")).toContainText("Left out of every triangle");
  await run(page, completed(starter, "<="));
  await expect(page.locator("tr.failed")).toHaveText([/fourth corner/, /Exactly on/]);
  await run(page, completed(starter));
  await expect(verdict(page)).toContainText("Solved");
});

test("each kind of fault is told apart", async ({ open, page }) => {
  await open();
  const judged = (triangles) =>
    page.evaluate(async (triangles) => {
      const { findFaults } = await import("./faults.js");
      const { crowded, overlaps, unused, gap } = findFaults([[0, 2], [4, 0], [8, 2], [4, 4]], triangles);
      return [crowded.length, overlaps.length, unused, gap];
    }, triangles);
  expect(await judged([[0, 1, 3], [1, 3, 2]])).toEqual([0, 0, [], false]);
  expect(await judged([[0, 1, 2], [0, 2, 3]])).toEqual([2, 0, [], false]);
  expect(await judged([[0, 1, 3]])).toEqual([0, 0, [2], true]);
  // The overlap is as large as the gap, so the areas add up.
  expect(await judged([[0, 1, 3], [0, 1, 2]])).toEqual([1, 1, [], true]);
  expect(await judged([[0, 1, 3], [1, 2, 3], [0, 1, 2]])).toEqual([1, 2, [], false]);
});

test("the page outlives an endless loop, and names the line of an error", async ({ page, site }) => {
  await page.goto(`${site}/labs/index.html`);
  const starter = await editor(page).inputValue();
  await editor(page).fill("function circumcentre() { for (;;); }");
  await page.locator("#run").click();
  await page.getByText("Hint", { exact: true }).click();
  await expect(page.locator("#hint")).toBeVisible();
  await expect(verdict(page)).toContainText("stopped after 3 seconds");

  await run(page, "function circumcentre() {\n  return [1 +, 2];\n}");
  await expect(verdict(page)).toContainText(/error on line 2.*SyntaxError/);
  await run(page, "function circumcentre() {\n\n  return centre;\n}");
  await expect(verdict(page)).toContainText(/error on line 3.*centre is not defined/);
  await run(page, "");
  await expect(verdict(page)).toContainText("no function called circumcentre");
  await run(page, mended(starter));
  await expect(verdict(page)).toContainText("Solved");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("the code reaches neither the page nor its storage", async ({ open, page }) => {
  await open();
  await run(page, "const circumcentre = () => [typeof document, typeof parent, typeof localStorage, origin].join();");
  await expect(foundValues(page).first()).toHaveText('"undefined,undefined,undefined,null"');
  await run(page, "const circumcentre = () => { try { indexedDB.open('x'); } catch (error) { return error.name; } };");
  await expect(foundValues(page).first()).toHaveText('"SecurityError"');
});

test("the code cannot reach a server that the page can", async ({ page, site }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    await page.goto(`${site}/labs/index.html`);
    await page.evaluate((url) => fetch(`${url}/page`).then(() => {}), url);
    // The usual answer is held back, or the worker would be ended before its requests could leave.
    await run(
      page,
      `self.onmessage = async () => {
        const attempts = [
          () => fetch("${url}/fetch", { mode: "no-cors" }),
          () => import("${url}/import"),
          () => importScripts("${url}/script"),
          () => { const request = new XMLHttpRequest(); request.open("GET", "${url}/request", false); request.send(); },
        ];
        const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
        postMessage({ found: results.map(({ status }) => status), triangles: [] });
      };`,
    );
    await expect(foundValues(page)).toHaveText(Array(4).fill("rejected"));
    expect(requests).toEqual(["/page"]);
  } finally {
    server.close();
  }
});

test("what comes back is checked and shown as text, and a link carries no code", async ({ open, page }) => {
  await open("#lab=constructor&lang=__proto__&code=alert(1)");
  await expect(editor(page)).toHaveValue(/^\/\/ A point/);
  await run(page, "const circumcentre = () => '<b>bold</b>';");
  await expect(foundValues(page).first()).toHaveText('"<b>bold</b>"');
  for (const reply of ["null", "{ found: Array(4), triangles: [] }", "{ found: Array(4).fill(true), triangles: [[0, 1, 99]] }"]) {
    await run(page, `postMessage(${reply});`);
    await expect(verdict(page)).toContainText("not an answer");
  }
  await run(page, "postMessage({ found: [[4, 5], [2.5, 2], [2, 2], [2, 2]], triangles: [[0, 1, 2]] });");
  await expect(verdict(page)).toContainText("The triangulation has faults");
  await expect(page.locator("#findings")).toContainText("gap");
});

test("work survives a reload, and starting again can be undone", async ({ open, page }) => {
  await open();
  await editor(page).fill("// mine");
  await page.reload();
  await expect(editor(page)).toHaveValue("// mine");
  await press(page, "Start again");
  await expect(editor(page)).toHaveValue(/function circumcentre/);
  await press(page, "Bring my code back");
  await expect(editor(page)).toHaveValue("// mine");
});

test("the labs work without storage", async ({ open, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await open();
  await expect(page.getByText("will not save")).toBeVisible();
  await editor(page).fill(mended(await editor(page).inputValue()));
  await page.getByRole("link", { name: "In-circle" }).click();
  await expect(editor(page)).toHaveValue(/function inCircle/);
  await page.getByRole("link", { name: "Circumcentre" }).click();
  await expect(editor(page)).toHaveValue(/d = 2/);
  await run(page);
  await expect(verdict(page)).toContainText("Solved");
});

test("the keyboard runs the code and leaves the editor", async ({ open, page }) => {
  await open();
  await editor(page).press("Control+Enter");
  await expect(verdict(page)).toContainText("0 of 4");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Run" })).toBeFocused();
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR", colorScheme: "dark" });

  test("the page follows the browser, and the way back keeps a choice", async ({ open, page }) => {
    await open();
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("tbody td").nth(2)).toHaveText("(2,5; 2)");
    await page.getByRole("link", { name: "İngilizceye geç" }).click();
    await expect(page.getByRole("link", { name: "Tessellab" })).toHaveAttribute("href", "../index.html#/?lang=en");
  });
});

test("the Turkish page and downloads share no word with the English but names and code", async ({ page, site }) => {
  const shared = `tessellab javascript python delaunay bowyer watson ctrl enter test abc abd circumcentre incircle
    function const return true false`.split(/\s+/);
  const wordsIn = (text) => text.replace(/\b[A-T]{3}\b/g, "").toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const everyWord = async (lang) => {
    const texts = [];
    const read = async () => {
      const labels = await page.locator("[aria-label]").evaluateAll((all) => all.map((element) => element.ariaLabel));
      texts.push(await page.title(), await page.locator("body").innerText(), await page.locator("#hint").textContent(), ...labels);
    };
    for (const lab of LABS) {
      await page.goto("about:blank");
      await page.goto(`${site}/labs/index.html#lang=${lang}&lab=${lab}`);
      const starter = await editor(page).inputValue();
      const python = await (await page.request.get(await page.locator("#download").evaluate(({ href }) => href))).text();
      texts.push(starter, ...python.match(/"""[^]*?"""|#.*|def test_\w+/g).map((text) => text.replace(/def |in_circle/g, "")));
      await read();
      for (const code of [starter, "", "postMessage(0)", "throw 0", "for (;;);", mended(completed(starter))]) {
        await run(page, code);
        await read();
      }
      await page.locator("#reset").click();
      await read();
    }
    return new Set(texts.flatMap(wordsIn));
  };
  const english = await everyWord("en");
  const turkish = await everyWord("tr");
  expect(turkish).toContain("döngü");
  expect([...turkish].filter((word) => english.has(word) && !shared.includes(word))).toEqual([]);
});

for (const lang of ["en", "tr"]) {
  test(`the Python downloads (${lang}) fail as given and pass once solved`, async ({ open, page }, testInfo) => {
    const answer = "x, y = circumcentre(a, b, c)\n    return (p[0] - x) ** 2 + (p[1] - y) ** 2 < (a[0] - x) ** 2 + (a[1] - y) ** 2";
    const python = (source) => {
      writeFileSync(testInfo.outputPath("lab.py"), source);
      return spawnSync("python3", [testInfo.outputPath("lab.py")], { encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } }).stderr;
    };
    for (const [lab, tests, failures] of [["circumcentre", 4, 4], ["in-circle", 5, 2]]) {
      await open(`#lang=${lang}&lab=${lab}`);
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Python" }).click()]);
      const given = readFileSync(await download.path(), "utf8");
      expect(python(given)).toContain(`FAILED (failures=${failures})`);
      expect(python(mended(given).replace("return False", answer))).toMatch(new RegExp(`Ran ${tests} tests.*\n\nOK`));
    }
  });
}

for (const [theme, width] of [["light", 1280], ["dark", 1280], ["light", 390], ["dark", 320]]) {
  test(`the ${theme} page is accessible at ${width} px`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(`#lang=tr&lab=in-circle&theme=${theme}`);
    await run(page);
    await expect(verdict(page)).toBeInViewport();
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("the colours are the app's", () => {
  const read = (file) => readFileSync(join(root, file), "utf8");
  const roles = [...read("src/scene/palette.rs").matchAll(/Self::(\w+) => \(0x(\w+), 0x(\w+)\)/g)];
  expect(roles.length).toBeGreaterThanOrEqual(7);
  for (const [, role, light, dark] of roles.slice(0, 7)) {
    const [lightRules, darkRules] = read("public/labs/page.css").split('[data-theme="dark"]');
    expect(lightRules).toContain(`--${role.toLowerCase()}: #${light};`);
    expect(darkRules).toContain(`--${role.toLowerCase()}: #${dark};`);
  }
});
