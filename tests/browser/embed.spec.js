// The app in frames of a page from another origin.

import { expect, test } from "./app.js";
import { hosting } from "./host.js";

for (const sandbox of [null, "allow-scripts allow-same-origin allow-downloads allow-popups"]) {
  test(`an embed ${sandbox ? "in a sandbox" : "in a plain frame"} obeys its host and reports to it`, async ({ app, page }) => {
    const host = await hosting(app, (frame) => frame("#/delaunay?preset=four-points&embed=1", sandbox ? `sandbox="${sandbox}"` : ""));
    await expect.poll(() => host.last("state")).toMatchObject({ step: 0, link: expect.stringContaining("#/delaunay?v=1&preset=four-points") });
    expect(await page.evaluate(() => window.heard.find((message) => message.subject))).toMatchObject({ subject: "lti.frameResize" });
    await host.send({ tessellab: "step", step: 2 });
    await expect.poll(() => host.last("state")).toMatchObject({ step: 2 });
    await host.send({ tessellab: "load", link: "#/ear-clipping?preset=l-room&step=end" });
    await expect.poll(() => host.last("state")).toMatchObject({ step: 6, steps: 7 });
    await expect(host.frame.locator("header")).toHaveCount(0);
    await host.send({ tessellab: "result" });
    await expect.poll(() => host.last("result")).toMatchObject({ result: { tool: "ear-clipping", triangles: { length: 4 } } });
    await host.send({ tessellab: "load", link: "#/edge-flips?preset=four-points&practice=true" });
    await host.frame.getByRole("button", { name: "Flip", exact: true }).click();
    await expect.poll(() => host.last("answer")).toMatchObject({ correct: 1, asked: 1, link: expect.stringContaining("answers=1") });
  });
}

test("a sandboxed embed opens its full page if it may open popups", async ({ app, context }) => {
  const host = await hosting(app, (frame) => frame("#/lloyd?embed=1", 'sandbox="allow-scripts allow-same-origin allow-popups"'));
  const [popup] = await Promise.all([context.waitForEvent("page"), host.frame.getByRole("link", { name: "Open in Tessellab" }).click()]);
  await expect(popup).toHaveURL(/#\/lloyd\?v=1$/);
});

test("an embed takes no focus, traps no Tab, lets the page scroll, and heeds only its parent", async ({ app, page }) => {
  const host = await hosting(app, (frame) => `<input autofocus>${frame("#/voronoi?embed=1")}<button>after</button><div style="height:3000px"></div>`);
  await expect.poll(() => host.last("state")).toBeTruthy();
  await expect(page.locator("input")).toBeFocused();
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(page.getByText("after")).toBeFocused({ timeout: 10 });
  }).toPass({ intervals: [0] });
  await page.frames()[1].evaluate(() => postMessage({ tessellab: "step", step: 1 }, "*"));
  await host.frame.locator("[data-stage]").hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect((await host.last("state")).step).toBeGreaterThan(1);
});

test("a locked embed plays its range of steps and no other, and links to the full page", async ({ app }) => {
  const host = await hosting(app, (frame) => frame("#/delaunay?embed=1&locked=1&autoplay=1&steps=3-5"));
  await expect.poll(() => host.last("state")).toMatchObject({ step: 5 });
  await host.frame.locator("[data-stage]").click();
  await host.frame.getByRole("button", { name: "Go to the start" }).click();
  await expect.poll(() => host.last("state")).toMatchObject({ step: 3 });
  await expect(host.frame.getByRole("link", { name: "Open in Tessellab" })).toHaveAttribute("href", "#/delaunay?v=1&step=3");
});

test("in a reveal.js deck an embed starts with its slide and pauses on leaving it", async ({ app, page }) => {
  const deck = (frame) => `
    <link rel="stylesheet" href="reveal/reveal.css"><script src="reveal/reveal.js"></script>
    <div class="reveal" style="height:700px"><div class="slides"><section>One</section><section>${frame("#/lloyd?embed=1&autoplay=1")}</section></div></div>
    <script>Reveal.initialize({ transition: "none" })</script>`;
  const host = await hosting(app, deck);
  await expect.poll(async () => (await host.last("state"))?.step).toBeGreaterThan(1);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => host.last("state"), { intervals: [50] }).toMatchObject({ step: 1 });
  await expect(host.frame.getByRole("button", { name: "Pause" })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(host.frame.locator(".play")).toHaveAttribute("aria-label", "Play");
  await page.keyboard.press("ArrowRight");
  await expect(host.frame.locator(".play")).toHaveAttribute("aria-label", "Pause");
});

test("Share gives a QR code, and a snippet that works in its preview", async ({ app, page }) => {
  await app.open("#/lloyd?seed=4");
  await app.press("Share");
  await page.getByText("Embed in a page").click();
  await page.getByLabel("Lock the input").check();
  await page.getByLabel("First step").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("HTML to paste")).toHaveValue(/^<iframe src=".*seed=4&amp;lang=en&amp;embed=1&amp;locked=1&amp;steps=3-20" title="Lloyd’s relaxation"/);
  await expect(page.frameLocator(".preview iframe").locator("html")).toHaveAttribute("data-step", "3");
  await page.getByText("QR code").click();
  await expect.poll(() => page.getByRole("img", { name: "QR code" }).evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
});

test("the example course page hears an answer", async ({ app, page }) => {
  await page.goto(`${app.site}/example-course.html`);
  await page.locator("#practice").scrollIntoViewIfNeeded();
  await page.frameLocator("#practice").getByRole("button", { name: "Done" }).click();
  await expect(page.locator("output")).toHaveText("0 right of 1");
});
