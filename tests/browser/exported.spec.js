// Exported shaders and materials, in outside runtimes and validators.

import { unzipSync } from "fflate";
import { validateBytes } from "gltf-validator";
import { expect, native, test } from "./app.js";
import { baked, decode, differing } from "./gpu.js";

const SIZE = 64;
const LINKS = ["", "preset=cobblestone&map=normal", "preset=lava&time=2", "preset=craters&map=ao", "preset=cells&metric=minkowski", "preset=dragon&map=orm", "preset=suds", "preset=leaded-glass"].map(
  (query) => `#/texture?${query}&size=${SIZE}`,
);

const source = (link, format) => String(native("tessellab", ["open", link, "--format", format]));

/** Draws a module's quad with nothing bound, and returns the pixels. */
async function runWgsl([code, size]) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const module = device.createShaderModule({ code });
  const format = "rgba8unorm";
  const pipeline = await device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format }] },
    primitive: { topology: "triangle-strip" },
  });
  const texture = device.createTexture({ size: [size, size], format, usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC });
  const buffer = device.createBuffer({ size: 4 * size * size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }] });
  pass.setPipeline(pipeline);
  pass.draw(4);
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * size }, [size, size]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return [...new Uint8Array(buffer.getMappedRange())];
}

/** Draws a fragment shader over a triangle whose uv runs downwards, as rows are read upwards. */
function runGlsl([code, size]) {
  const gl = new OffscreenCanvas(size, size).getContext("webgl2", { antialias: false });
  const vertex = `#version 300 es
    out vec2 v_uv;
    void main() {
      vec2 p = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
      v_uv = vec2(p.x, 1.0 - p.y);
      gl_Position = vec4(2.0 * p - 1.0, 0.0, 1.0);
    }`;
  const program = gl.createProgram();
  for (const [kind, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, code]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(4 * size * size);
  gl.readPixels(0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels];
}

for (const [format, run] of [["wgsl", runWgsl], ["glsl", runGlsl]]) {
  test(`exported ${format} runs and matches the baked image`, async ({ app, page }) => {
    await app.open("#/delaunay");
    for (const link of LINKS) {
      expect(differing(await page.evaluate(run, [source(link, format), SIZE]), baked(link).data), link).toBeLessThan(0.002);
    }
  });
}

test("the exported page draws the same picture from its uniforms", async ({ app, page }) => {
  const link = "#/texture?preset=caustics&seed=77&size=480";
  await app.open(link.replace("480", "8"));
  const html = await app.exported("HTML");
  await page.route("**/exported.html", (route) => route.fulfill({ body: html, contentType: "text/html" }));
  await page.setViewportSize({ width: 480, height: 480 });
  await app.open("exported.html");
  const picture = async () => decode(await page.screenshot({ style: "form { display: none }" })).data;
  expect(differing(await picture(), baked(link).data)).toBeLessThan(0.002);
  await expect(page.getByLabel("Seed")).toHaveValue("77");
  await page.getByLabel("Scale").fill("9");
  await expect.poll(async () => differing(await picture(), baked(link).data)).toBeGreaterThan(0.2);
});

test("an animated shader draws the time that it is given", async ({ app, page }) => {
  await app.open("#/delaunay");
  const animated = source(`#/texture?animated=true&size=${SIZE}`, "wgsl");
  const atTwo = animated.replace("@group(0) @binding(0) var<uniform> seconds: f32;", "const seconds = 2.0;");
  expect(differing(await page.evaluate(runWgsl, [atTwo, SIZE]), baked(`#/texture?time=2&size=${SIZE}`).data)).toBeLessThan(0.002);
});

test("WebGPU is used in a browser that does not know the newest limits", async ({ app, page }) => {
  await page.addInitScript(() => {
    if (!window.GPUAdapter) return;
    const isNew = (name) => /^maxStorage.*In.*Stage$/.test(name);
    for (const name of Object.keys(GPUSupportedLimits.prototype).filter(isNew)) delete GPUSupportedLimits.prototype[name];
    const request = GPUAdapter.prototype.requestDevice;
    GPUAdapter.prototype.requestDevice = function (options) {
      const unknown = Object.keys(options?.requiredLimits ?? {}).find(isNew);
      return unknown ? Promise.reject(new DOMException(unknown, "OperationError")) : request.call(this, options);
    };
  });
  await app.open("#/texture");
  await expect(app.root).toHaveAttribute("data-gpu", "webgpu");
});

test("the material's zip passes Khronos' validator", async ({ app }) => {
  await app.open("#/texture?preset=leaded-glass&size=32");
  const files = unzipSync(await app.exported("ZIP"));
  const { issues, info } = await validateBytes(files["material.gltf"], { externalResourceFunction: async (name) => files[name] });
  expect(issues.messages).toEqual([]);
  expect(info.resources.filter((resource) => resource.image?.width === 32)).toHaveLength(4);
});
