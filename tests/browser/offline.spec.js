// The service worker, on a server of the test's own that can be stopped and given a new build.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { dist, expect, test } from "./app.js";

test.use({ serviceWorkers: "allow" });

/** Serves the build. Setting `edition` makes it another one, whose page and hall.js both say which. */
async function serve() {
  const files = sirv(dist);
  const host = { edition: "" };
  const edits = {
    "/": ["index.html", "text/html", (text) => text.replace("<body", `<body data-edition="${host.edition}"`)],
    "/hall.js": ["hall.js", "text/javascript", (text) => `${text}\n// ${host.edition}`],
    "/service-worker.js": ["service-worker.js", "text/javascript", (text) => text.replace(/version: "\w+/, `$&${host.edition}`)],
  };
  const server = createServer((request, response) => {
    const [name, type, edit] = edits[request.url.split("?")[0]] ?? [];
    if (!name) return files(request, response);
    response.writeHead(200, { "Content-Type": type }).end(edit(readFileSync(join(dist, name), "utf8")));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, { stop, site: `http://127.0.0.1:${server.address().port}/` });
}

const ready = (page) => expect(page.locator("html")).toHaveAttribute("data-state", "ready");
const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit a lecture and the worker's tools run with no network, and an embed stores nothing", async ({ page, context }) => {
  const { site, stop } = await serve();
  await page.goto(`${site}#/delaunay?embed=1`);
  await ready(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await page.goto("about:blank");
  await page.goto(`${site}#/delaunay`);
  await stored(page);
  stop();
  const later = await context.newPage();
  await later.goto(`${site}#/lecture?src=geometry&lang=tr`);
  await expect(later.locator(".narration")).toContainText("köy");
  await later.goto(`${site}#/lecture?src=refine&print=1`);
  await expect(later.locator(".handout section > img")).toHaveCount(7);
});

test("a page keeps its build while a new one arrives, and has the new one whole after a reload", async ({ page }) => {
  const host = await serve();
  const editions = () =>
    page.evaluate(async () => [document.body.dataset.edition, (await (await fetch("hall.js")).text()).split("// ").at(-1)]);
  host.edition = "first";
  await page.goto(`${host.site}#/delaunay?n=9`);
  await stored(page);
  host.edition = "second";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  expect(await editions()).toEqual(["first", "first"]);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-edition", "second");
  await ready(page);
  expect(await editions()).toEqual(["second", "second"]);
  expect(page.url()).toContain("n=9");
  host.stop();
});

test("opened from a file, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("do not run Tessellab from a file");
});
