// Lectures, and what they share with a tool's slides: fitting a projector, and the speaker's window.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLS, expect, root, test } from "./app.js";

const PROJECTORS = [{ width: 1280, height: 720 }, { width: 1024, height: 768 }];
/** In CSS pixels. */
const SMALLEST_TEXT = 14;

const title = (page) => page.locator(".slides h2");
const dropFiles = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, type, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** Runs in the page. Goes through all the slides with every answer open, and lists those that do not fit. */
async function slidesThatDoNotFit(smallestText) {
  const settle = () => new Promise((done) => setTimeout(done));
  const faults = [];
  let count = 0;
  await document.fonts.load('1em "Lecture Math"');
  for (let isLast = false; !isLast; count++) {
    await settle();
    const slides = document.querySelector(".slides");
    slides.querySelector("details.right")?.setAttribute("open", "");
    await settle();
    const size = Math.min(...[...slides.querySelectorAll(".prose")].map((text) => parseFloat(getComputedStyle(text).fontSize)));
    const isTooWide = [slides, ...slides.querySelectorAll("pre, table, math[display]")].some((box) => box.scrollWidth > box.clientWidth + 1);
    const isTooTall = slides.scrollHeight > slides.clientHeight + 1 || document.documentElement.scrollHeight > innerHeight;
    if (isTooWide || isTooTall || size < smallestText) faults.push(`${slides.querySelector("h2").textContent}: ${size} px, ${[isTooWide, isTooTall]}`);
    isLast = !slides.hasAttribute("data-next");
    const presses = 1 + slides.querySelectorAll(".waiting").length;
    for (let press = 0; press < presses; press++) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  }
  return { count, faults };
}

for (const language of ["en", "tr"]) {
  test(`every slide in ${language} fits a projector`, async ({ app, page }) => {
    const decks = [...["geometry", "textures"].map((name) => `lecture?src=${name}`), ...TOOLS.map((tool) => `${tool}?present=1`)];
    const faults = [];
    await app.open("#/guide");
    // Only the layout is measured, and painting would take a quarter of the time.
    await page.addStyleTag({ content: "body { opacity: 0 }" });
    for (const size of PROJECTORS) {
      await page.setViewportSize(size);
      for (const deck of decks) {
        await page.evaluate(() => (location.hash = "#/guide"));
        await expect(page.locator(".slides")).toHaveCount(0);
        await page.evaluate((link) => (location.hash = link), `#/${deck}&lang=${language}`);
        await expect(page.locator(".slides[data-next][style*='--fit']")).toBeVisible();
        const found = await page.evaluate(slidesThatDoNotFit, SMALLEST_TEXT);
        expect(found.count, deck).toBeGreaterThanOrEqual(deck.startsWith("lecture") ? 30 : 6);
        faults.push(...found.faults.map((fault) => `${deck} at ${size.width}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("a lecture is written with a picture and an image, survives a reload, and is given and printed", async ({ app, page }) => {
  await app.open("#/lecture?edit=1");
  const markdown = "# Map\n![A map](art/map.png)\n\n$x^2$ <b>\n\n. . .\n\nLater\n\n# Quiz\nshow: #/voronoi?preset=three-wells\ncontrols: dual\n? Yes?\n+ Yes | So.\nx No\n";
  await dropFiles(page, [["talk.md", "text/markdown", [...Buffer.from(markdown)]]]);
  await expect(app.alert).toContainText(/Line 2.*map\.png/);
  await dropFiles(page, [["map.png", "image/png", [...readFileSync(join(root, "docs/pictures/lesson.png"))]]]);
  await app.settled();

  await app.follow("#/refine?angle=31");
  await app.press("Share");
  await page.getByRole("link", { name: "Add this picture as a slide" }).click();
  await expect(title(page)).toHaveText("Quality mesh");
  await page.reload();
  await expect(page.locator("[data-editor]")).toHaveValue(`${markdown}\n# Quality mesh\nshow: #/refine?v=1&angle=31\n\n`);
  await expect(app.root).toHaveAttribute("data-slide", "3");
  await page.locator("[data-editor]").press("ControlOrMeta+Home");
  await expect(title(page)).toHaveText("Map");
  await expect(page.locator(".slides img")).toHaveJSProperty("naturalWidth", 1280);
  await expect(page.locator(".slides msup")).toBeVisible();
  await expect(page.locator(".slides")).toContainText("<b>");

  await app.press("Present");
  await expect(page.getByText("Later")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Later")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/slide=2/);
  await app.settled();
  await expect(app.narration).toBeHidden();
  await page.locator("summary", { hasText: "No" }).click();
  await expect(app.narration).toBeVisible();
  const picture = () => page.locator("[data-stage] canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.getByRole("checkbox").click();
  await expect.poll(picture).not.toBe(before);

  await app.press("Print");
  await expect(page.locator(".handout section > img")).toHaveCount(2);
  const drawing = await page.locator(".handout section > img").last().evaluate(async (image) => (await fetch(image.src)).text());
  expect(drawing).toMatch(/<svg[^]*smallest angle is 3\d/);
  await expect(page.locator(".answer-key")).toBeHidden();
  await page.getByLabel("Answer key").check();
  await expect(page.locator(".answer-key details.right b")).toBeVisible();
});

test("a dropped image does not stand in for one of the same name in another folder", async ({ app, page }) => {
  await app.open("#/lecture?edit=1");
  const markdown = "# Maps\n![One](a/map.png)\n\n![Again](./a/map.png)\n\n![Other](b/map.png)\n";
  await dropFiles(page, [
    ["talk.md", "text/markdown", [...Buffer.from(markdown)]],
    ["map.png", "image/png", [...readFileSync(join(root, "docs/pictures/lesson.png"))]],
  ]);
  await expect(app.alert).toContainText(/Line 6.*“b\/map\.png” has the same file name as “a\/map\.png”/);
  await expect(page.locator(".slides img")).toHaveCount(2);
});

test("a lecture comes from this site only, and its images from beside it", async ({ app, page }) => {
  await page.route("**/week1/talk.md", (route) => route.fulfill({ body: "# One\n![Logo](../favicon.svg)\n\n#\ncard: lloyd / Things to try\n\n![Far](https://example.org/a.png)" }));
  await app.open("#/lecture?src=week1/talk.md", "error");
  await expect(page.getByRole("img", { name: "Logo" })).toHaveJSProperty("src", `${app.site}/favicon.svg`);
  await expect(app.alert).toContainText(/Line 7.*example\.org/);
  await page.keyboard.press("PageDown");
  await expect(title(page)).toHaveText("Things to try");
  await expect(app.stage).toBeVisible();
  await app.open("#/lecture?src=//example.org/talk.md", "error");
  await expect(app.alert).toContainText("must be on this site");
});

for (const link of ["#/lecture?src=geometry", "#/edge-flips?present=1"]) {
  test(`the notes of ${link} are in a second window alone, whose keys turn the slides`, async ({ app, page }) => {
    await app.open(link);
    const slides = page.locator(".slides[data-next][style*='--fit']");
    await expect(slides).toBeVisible();
    const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("v")]);
    const notes = await speaker.locator("#notes").innerText();
    expect(notes.length).toBeGreaterThan(20);
    await expect(page.locator("body")).not.toContainText(notes);
    await expect(speaker.getByRole("button")).toHaveText(/^0:\d\d$/);
    const next = await speaker.locator("aside h2").innerText();
    for (let pauses = await page.locator(".waiting").count(); pauses >= 0; pauses--) await speaker.keyboard.press("PageDown");
    await expect(title(page)).toHaveText(next);
    await expect(speaker.locator("h1")).toHaveText(next);
  });
}

test("on a card's slide the controls are at hand, a quiz keeps its secret, and a key has one meaning", async ({ app, page }) => {
  await app.open("#/refine?present=1&angle=0");
  await page.locator(".slides").getByRole("spinbutton").first().fill("30");
  await page.keyboard.press("Enter");
  await expect(app.figure("Smallest angle")).toHaveText("30.2°");
  await app.open("#/refine?present=1&card=7");
  await expect(app.narration).toBeHidden();
  await page.locator("summary").first().click();
  await expect(app.narration).toBeVisible();
  await app.open("#/delaunay?present=1");
  await app.stage.locator("canvas").focus();
  for (const key of ["n", "s"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/pts=/);
  expect(page.context().pages()).toHaveLength(1);
});

test("a range of steps saves as a GIF that the browser can play", async ({ app, page }) => {
  await app.open("#/delaunay?preset=four-points");
  await app.tab("Export");
  await page.getByLabel("Steps of the GIF").fill("2-5");
  const gif = await app.exported("GIF");
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, [...gif]);
  expect(frames).toBe(4);
  await page.getByLabel("Steps of the GIF").fill("soon");
  await page.getByRole("button", { name: /^GIF/ }).click();
  await expect(app.alert).toContainText("as a range within 0-");
});
