import { defineConfig } from "@playwright/test";

const executablePath = process.env.TESSELLAB_CHROMIUM;
if (!executablePath) throw new Error("TESSELLAB_CHROMIUM is not set. Run scripts/test.");

const disabled = [
  // A host page that a test makes up counts as public, and could not frame the local server.
  "LocalNetworkAccessChecks",
  // Each test has a new window, whose unused popups and spare process would take a second of CPU time.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "SpareRendererForSitePerProcess",
];
const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
const launch = (...args) => ({ launchOptions: { executablePath, args: [`--disable-features=${disabled}`, ...offline, ...args] } });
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
    // A test is tagged @once if the backend plays no part in it.
    { name: "webgl2", grepInvert: /@webgpu|@once/, testMatch: ["packages.spec.js", "texture.spec.js", "across-tools.spec.js", "stage.spec.js", "shader-lab.spec.js"], use: launch() },
    // The last project is shared out by test, not by file, so that the workers finish together.
    { name: "webgpu", fullyParallel: true, testMatch: ["texture.spec.js", "exported.spec.js", "shader-lab.spec.js"], use: launch(...webgpu) },
  ],
});
