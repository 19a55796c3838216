// The shader lab, under WebGL2 and under WebGPU.

import { expect, test } from "./app.js";
import { decode, differing, onScreen } from "./gpu.js";

// The GPU is emulated, so every pixel costs time.
test.use({ viewport: { width: 960, height: 600 } });

const editor = (app) => app.page.locator("[data-editor]");

async function write(app, code, state = "ready") {
  await editor(app).fill(code);
  await app.settled(state);
}

/** Polls, because a frame reaches the screen a little after the GPU has drawn it. */
function expectMiddle(app, colour) {
  const middle = async () => {
    const { data, width, height } = await onScreen(app);
    const start = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
    return Math.max(...colour.map((level, k) => Math.abs(data[start + k] - level)));
  };
  return expect.poll(middle).toBeLessThan(3);
}

const TUTORIAL = `struct Uniforms { resolution: vec2<f32>, time: f32, scale: f32, seed: f32 };
@group(0) @binding(0) var<uniform> u: Uniforms;
struct Out { @builtin(position) position: vec4f, @location(0) uv: vec2f };
@vertex fn vertex_main(@location(0) position: vec2f) -> Out {
  return Out(vec4f(position, 0.0, 1.0), position * 0.5 + 0.5);
}
@fragment fn fragment_main(in: Out) -> @location(0) vec4f {
  return vec4f(in.uv.y, in.position.x / u.resolution.x, u.scale * u.seed / 30.0, 1.0);
}`;

const FROM_INDEX = `@group(0) @binding(0) var<uniform> tint: vec3f; // = #2080c0
@vertex fn vs(@builtin(vertex_index) k: u32) -> @builtin(position) vec4f {
  var corners = array(vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1), vec2f(-1, 1), vec2f(1, -1), vec2f(1, 1));
  return vec4f(corners[k], 0, 1);
}
@fragment fn fs() -> @location(0) vec4f { return vec4f(tint, 1); }`;

test("tutorial shaders run, and a fault or an endless loop leaves the last good picture", async ({ app, page }, { project }) => {
  await app.open("#/shader");
  await expect(app.root).toHaveAttribute("data-gpu", project.name);
  await write(app, FROM_INDEX);
  await expectMiddle(app, [32, 128, 192]);
  await page.getByLabel("tint").fill("#ff0040");
  await expectMiddle(app, [255, 0, 64]);
  await write(app, TUTORIAL);
  await page.getByRole("spinbutton", { name: "seed" }).fill("2");
  await page.keyboard.press("Enter");
  await expectMiddle(app, [128, 128, 102]);
  await expect(page.locator("[data-frame-time]")).toHaveText(/\d ms/);

  await write(app, TUTORIAL.replace("0.5);", "0.5)"), "error");
  await expect(app.alert).toContainText(/Line 5.*“;” is missing/);
  await write(app, TUTORIAL.replace("  return vec4f(in", "  var k = 1.0;\n  while k > 0.0 { k += in.uv.x; }\n  return vec4f(k * in"), "error");
  await expect(app.alert).toContainText(/Line 9.*does not end/);
  await expectMiddle(app, [128, 128, 102]);
});

test("a stage is solved by typing, and the code survives undo, a reload and a fresh start", async ({ app, page }) => {
  await app.open("#/");
  await page.getByRole("link", { name: /Shader lab/ }).click();
  await page.getByRole("navigation", { name: "Stages" }).getByText("5", { exact: true }).click();
  await expect(editor(app)).toHaveValue(/f2/);
  await app.settled();
  const start = await editor(app).inputValue();
  await editor(app).evaluate((area, place) => (area.focus(), area.setSelectionRange(place, place)), start.indexOf("f1 {") + 4);
  await page.keyboard.type("\nf2 = f1;");
  const solved = start.replace("f1 {", `f1 {\n${" ".repeat(16)}f2 = f1;`);
  await expect(editor(app)).toHaveValue(solved);
  await expect(page.getByText("Solved:")).toBeVisible();
  await app.press("Start again");
  await expect(page.getByText("does not match")).toBeVisible();
  await editor(app).press("Control+z");
  await page.reload();
  await expect(page.getByText("Solved:")).toBeVisible();
  await expect(editor(app)).toHaveValue(solved);
  await page.getByRole("link", { name: "Tessellab" }).click();
  await expect(page.getByRole("link", { name: /Shader lab/ })).toBeVisible();
});

test("code in a link waits for a press, and so does code whose device was lost", async ({ app, page }) => {
  await page.addInitScript(() => {
    const request = globalThis.GPUAdapter?.prototype.requestDevice;
    if (!request) return;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      return (globalThis.device = await request.call(this, descriptor));
    };
  });
  await app.open("#/shader?stage=own");
  await write(app, FROM_INDEX);
  await expect(page).toHaveURL(/code=/);
  const link = new URL(page.url()).hash;
  await write(app, TUTORIAL);
  await app.open(link);
  await expect(editor(app)).toHaveValue(FROM_INDEX);
  await expect(page.getByLabel("tint")).toHaveCount(0);
  await app.press("Run");
  await expectMiddle(app, [32, 128, 192]);
  await app.press("My earlier code");
  await expectMiddle(app, [128, 128, 51]);

  const lose = (canvas) => (globalThis.device ? globalThis.device.destroy() : canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await app.stage.locator("canvas").evaluate(lose);
  await expect(app.alert).toContainText("stopped answering");
  await page.reload();
  await expect(app.alert).toContainText("stopped answering");
  await expect(editor(app)).toHaveValue(TUTORIAL);
  await app.press("Run");
  await expectMiddle(app, [128, 128, 51]);
});

test("text that is pasted or dropped on the page leaves a link's code held, and a file replaces it", { tag: "@once" }, async ({ app, page }) => {
  await app.open("#/shader?stage=own");
  await write(app, FROM_INDEX);
  await expect(page).toHaveURL(/code=/);
  const link = new URL(page.url()).hash;
  await write(app, TUTORIAL);
  await app.open(link);
  await app.give("paste", TUTORIAL);
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data, text) => data.setData("text/plain", text), TUTORIAL);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  // Reading a file takes a moment, so a wrong one would not show at once.
  await page.waitForTimeout(500);
  await expect(editor(app)).toHaveValue(FROM_INDEX);
  await expect(page.getByText("came from a link")).toBeVisible();
  await app.give("drop", `${TUTORIAL}\n`);
  await expect(editor(app)).toHaveValue(`${TUTORIAL}\n`);
});

test("a closing brace goes one level out, and is kept", { tag: "@once" }, async ({ app, page }) => {
  await app.open("#/shader?stage=own");
  await editor(app).fill("fn a() {");
  await page.keyboard.type("\nif true {}\n}");
  const typed = "fn a() {\n    if true {}\n}";
  await expect(editor(app)).toHaveValue(typed);
  await page.reload();
  await expect(editor(app)).toHaveValue(typed);
});

test("with full storage, a reload brings back the newest code", { tag: "@once" }, async ({ app, page }) => {
  await app.open("#/shader?stage=own");
  await write(app, FROM_INDEX);
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  await page.addInitScript(fill);
  await page.evaluate(fill);
  await write(app, TUTORIAL);
  await expect(page.getByText("does not let the page store")).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state)).toContain(TUTORIAL);
  await page.reload();
  await expect(editor(app)).toHaveValue(TUTORIAL);
  await app.press("Run");
  await expectMiddle(app, [128, 128, 51]);
});

// Only WebGPU's answers are promises that a test can withhold.
test("a silent device is destroyed after a change of stage, and only the stage that hung waits", { tag: "@webgpu" }, async ({ app, page }) => {
  await app.open("#/shader?stage=own");
  await expect(page.locator("[data-frame-time]")).toHaveText(/\d ms/);
  await page.evaluate(() => {
    const { mapAsync } = GPUBuffer.prototype;
    const { destroy } = GPUDevice.prototype;
    GPUBuffer.prototype.mapAsync = () => {
      globalThis.isSilent = true;
      return new Promise(() => {});
    };
    GPUDevice.prototype.destroy = function () {
      globalThis.isDestroyed = true;
      GPUBuffer.prototype.mapAsync = mapAsync;
      destroy.call(this);
    };
  });
  await editor(app).fill(TUTORIAL);
  await page.waitForFunction(() => globalThis.isSilent);
  await app.follow("#/shader?stage=points");
  await page.waitForFunction(() => globalThis.isDestroyed);
  await expect(page.locator("[data-frame-time]")).toHaveText(/\d ms/);
  await app.follow("#/shader?stage=own");
  await expect(app.alert).toContainText("stopped answering");
  await expect(editor(app)).toHaveValue(TUTORIAL);
});

test("a saved page draws what the lab does", async ({ app, page, context }, { project }) => {
  await app.open("#/shader?stage=baking&u.seed=9");
  await write(app, (await editor(app).inputValue()).replace("return stones(uv);", "return textureSample(baked, smoothly, uv);"));
  await expect(page.getByText("Solved:")).toBeVisible();
  await page.addStyleTag({ content: ".screen { flex: none !important; width: 300px !important; height: 200px !important }" });
  const html = String(await app.saved(() => app.press("Save as a page")));
  expect(html.split("\n").length).toBeLessThan(150);
  const saved = await context.newPage();
  await saved.setViewportSize({ width: 300, height: 200 });
  await saved.route("**/saved.html", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await saved.goto(`${app.site}/saved.html`);
  if (project.name !== "webgpu") return expect(saved.locator("body")).toContainText("needs a browser with WebGPU");
  await expect.poll(async () => differing(decode(await saved.screenshot()).data, (await onScreen(app)).data)).toBeLessThan(0.01);
});
