// The release build, served from a sub-folder, and a page object for it. A console error, or a request to
// another host, fails any test.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const root = resolve(import.meta.dirname, "../..");
export const dist = resolve(root, process.env.TESSELLAB_DIST ?? "dist");
const FOLDER = "/course/tessellab";
export const TOOLS = readdirSync(join(root, "public/course/en"))
  .map((file) => file.replace(".txt", ""))
  .filter((name) => !["guide", "labs", "shader", "shader-set-up"].includes(name));

/** Runs one of the native debug programs, and returns what it prints. */
export function native(program, args, input) {
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  return execFileSync(join(target, "debug", program), args, { input, maxBuffer: 1 << 28, stdio: "pipe" });
}

class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.root = page.locator("html");
    this.stage = page.locator("[data-stage]");
    this.narration = page.locator(".narration");
    this.alert = page.getByRole("alert");
  }

  async open(link, state = "ready") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}/${link}`);
    await this.settled(state);
  }

  /** Goes to another link without loading the page again. */
  async follow(link) {
    await this.page.evaluate((link) => new Promise((done) => ((location.hash = link), setTimeout(done))), link);
    await this.settled();
  }

  settled(state = "ready") {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  atStep(step) {
    return expect(this.root).toHaveAttribute("data-step", String(step));
  }

  async lastStep() {
    return Number(await this.root.getAttribute("data-steps")) - 1;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  figure(name) {
    return this.page.locator(".figures div", { has: this.page.getByText(name, { exact: true }) }).locator("dd");
  }

  /** A function from the plane to the page, for a picture that is fitted to a box. */
  async pixelsOf([xmin, ymin, xmax, ymax]) {
    const { x, y, width, height } = await this.stage.boundingBox();
    const margin = Math.min(0.075 * Math.min(width, height), 32);
    const scale = Math.min((width - 2 * margin) / (xmax - xmin), (height - 2 * margin) / (ymax - ymin));
    return (px, py) => [x + width / 2 + (px - (xmin + xmax) / 2) * scale, y + height / 2 - (py - (ymin + ymax) / 2) * scale];
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 6 });
    await this.page.mouse.up();
    await this.settled();
  }

  /** Drops or pastes text, or drops a list of bytes, on the page. */
  give(how, text) {
    return this.page.evaluate(
      ([how, text]) => {
        const data = new DataTransfer();
        if (how === "drop") data.items.add(new File([Array.isArray(text) ? new Uint8Array(text) : text], "dropped"));
        else data.setData("text/plain", text);
        const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
        document.body.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
      },
      [how, text],
    );
  }

  /** Drops files, each `[name, text]`, on the page. */
  drop(files) {
    return this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  async saved(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFileSync(await download.path());
  }

  async exported(format) {
    await this.tab("Export");
    return this.saved(() => this.page.getByRole("button", { name: new RegExp(`^${format}`) }).click());
  }

  async result() {
    return JSON.parse(await this.exported("JSON"));
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(dist);
      const server = createServer((request, response) => {
        if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
        request.url = request.url.slice(FOLDER.length);
        files(request, response);
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use(`http://127.0.0.1:${server.address().port}${FOLDER}`);
      server.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    const isOwn = (url) => /^(blob:null\/|file:|data:)/.test(url) || ["127.0.0.1", "localhost"].some((name) => url.includes(`//${name}:${new URL(site).port}/`));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
