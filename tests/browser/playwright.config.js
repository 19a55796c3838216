import { defineConfig } from "@playwright/test";

const executablePath = process.env.TESSELLAB_CHROMIUM;
if (!executablePath) throw new Error("TESSELLAB_CHROMIUM is not set. Run scripts/test.");

// A host page that a test makes up counts as public, and could not frame the local server.
const offline = ["--disable-features=LocalNetworkAccessChecks", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const launch = (...args) => ({ launchOptions: { executablePath, args: [...offline, ...args] } });
// With fewer of these, headless Chromium loses the device and leaves the canvas blank.
const webgpu = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
];

export default defineConfig({
  timeout: 240_000,
  expect: { timeout: 90_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // A service worker would answer before the tests' routes, and download the whole app in each test.
  use: { serviceWorkers: "block", viewport: { width: 1280, height: 760 }, reducedMotion: "reduce", locale: "en-GB" },
  projects: [
    // Every lesson is tested without a GPU, since it must work without one.
    { name: "none", testIgnore: ["packages.spec.js", "texture.spec.js", "exported.spec.js", "across-tools.spec.js", "stage.spec.js", "shader-lab.spec.js"], use: launch("--disable-3d-apis") },
    { name: "webgl2", grepInvert: /@webgpu/, testMatch: ["packages.spec.js", "texture.spec.js", "across-tools.spec.js", "stage.spec.js", "shader-lab.spec.js"], use: launch() },
    { name: "webgpu", testMatch: ["texture.spec.js", "exported.spec.js", "shader-lab.spec.js"], use: launch(...webgpu) },
  ],
});
