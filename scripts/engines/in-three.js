// Imports files into three.js in Chromium, and writes FILE.three.json and FILE.three.png beside each.

import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { REVISION } from "three";

// Playwright answers every request from the disk, so nothing listens here.
const SITE = "http://localhost";
const imports = { three: "/node_modules/three/build/three.module.js", "three/addons/": "/node_modules/three/examples/jsm/" };
const html = `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>`;

const browser = await chromium.launch({ executablePath: process.env.TESSELLAB_CHROMIUM, args: ["--enable-unsafe-swiftshader"] });
console.log(`three.js r${REVISION} in Chromium ${browser.version()}`);
const page = await browser.newPage();
page.on("console", (message) => {
  if (!["warning", "error"].includes(message.type()) || message.text().includes("GPU stall")) return;
  console.error(message.text());
  if (message.type() === "error") process.exitCode = 1;
});

let folder = "";
await page.route("**", (route) => {
  const path = decodeURIComponent(new URL(route.request().url()).pathname);
  if (path === "/") return route.fulfill({ contentType: "text/html", body: html });
  const isModel = path.startsWith("/model/");
  return route.fulfill({ path: isModel ? join(folder, basename(path)) : join(import.meta.dirname, path) });
});
await page.goto(SITE);

for (const path of process.argv.slice(2)) {
  folder = dirname(path);
  const { parts, picture } = await page.evaluate(
    async ([script, model]) => /** @type {typeof import("./page.js")} */ (await import(script)).inspect(model),
    ["/page.js", `/model/${basename(path)}`],
  );
  writeFileSync(`${path}.three.json`, JSON.stringify(parts));
  writeFileSync(`${path}.three.png`, Buffer.from(picture.split(",")[1], "base64"));
}
await browser.close();
