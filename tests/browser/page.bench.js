// How the page responds: the delay from a move of the pointer to its picture, and the longest time for which large
// input holds the page's thread. Run by scripts/bench.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, native, test } from "./app.js";

test.use({ reducedMotion: "no-preference" });

/** The targets, in milliseconds. */
const MAX_DELAY = 16;
const MAX_TASK = 100;
const MAX_STROKE = 100;
const MAX_ITERATION = 100;

/** The tasks of the page's thread during some actions, in milliseconds of its processor time, longest first. */
async function tasksDuring(page, actions) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
  await page.evaluate(() => console.timeStamp("start"));
  await actions();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "TimeStamp");
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.name === "ThreadControllerImpl::RunTask");
  expect(tasks.length).toBeGreaterThan(0);
  return tasks.map((task) => (task.tdur ?? 0) / 1000).sort((a, b) => b - a);
}

/**
 * Runs in the page, and fills `window.delays` with a time by the clock for each move that changes the picture.
 *
 * It starts at the event's own time stamp, and so includes the wait for the page to handle it. It ends after the frame
 * in which `data-state` returns to `ready`, which happens only when the new state is painted, by the worker if need be.
 * What the compositor and the screen add after that cannot be seen from a page.
 */
function recordDelays() {
  const root = document.documentElement;
  let movedAt;
  window.delays = [];
  window.addEventListener("pointermove", (event) => (movedAt = event.buttons ? event.timeStamp : undefined), { capture: true });
  window.addEventListener("pointerup", () => (movedAt = undefined), { capture: true });

  const observer = new MutationObserver((changes) => {
    const isPainted = root.dataset.state === "ready" && changes.some((change) => change.oldValue === "busy");
    if (!isPainted || movedAt === undefined) return;
    const start = movedAt;
    movedAt = undefined;
    // This runs within the frame. A message is delivered after the frame's layout and painting.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.delays.push(performance.now() - start);
    channel.port2.postMessage(null);
  });
  observer.observe(root, { attributeFilter: ["data-state"], attributeOldValue: true });
}

/** The delays of the moves during some actions, in milliseconds, longest first. */
async function delaysDuring(page, actions) {
  await page.evaluate(recordDelays);
  await actions();
  const delays = await page.evaluate(() => window.delays);
  expect(delays.length).toBeGreaterThan(0);
  return delays.sort((a, b) => b - a);
}

/** A time, and whether it is under its target. */
const judged = (time, target) => `${time.toFixed(1)} ms, under ${target} ${time < target ? "met" : "MISSED"}`;

function reportDelays(work, delays) {
  const median = delays[Math.floor(delays.length / 2)];
  console.log(`${work}, from input to frame in ${delays.length} moves: median ${judged(median, MAX_DELAY)}; worst ${judged(delays[0], MAX_DELAY)}`);
}

/** Drags along a line, and lets each move be drawn before the next. */
async function slide(app, [x, y], [dx, dy], moves) {
  const { mouse } = app.page;
  await mouse.move(x, y);
  await mouse.down();
  for (let move = 1; move <= moves; move++) {
    await mouse.move(x + (dx * move) / moves, y + (dy * move) / moves);
    // With an even pause, every move would come at the same moment of a frame, which lasts about 17 ms.
    await app.page.waitForTimeout(100 + ((7 * move) % 17));
    await app.settled();
  }
  await mouse.up();
}

for (const tool of ["delaunay", "voronoi"]) {
  test(`a million points in ${tool}`, async ({ app, page }) => {
    const file = test.info().outputPath("million.csv");
    writeFileSync(file, Array.from({ length: 1e6 }, () => `${1000 * Math.random()},${750 * Math.random()}\n`).join(""));
    await app.open(`#/${tool}`);
    await app.tab("Settings");
    const tasks = await tasksDuring(page, async () => {
      const start = performance.now();
      await page.locator("input[type=file]").setInputFiles(file);
      await page.waitForURL(/own=1000000/);
      await app.settled();
      console.log(`${tool}: a million points read, run and drawn in ${((performance.now() - start) / 1000).toFixed(1)} s`);
      await slide(app, [30, 120], [200, 100], 10);
      for (let zoom = 0; zoom < 12; zoom++) await app.press("Zoom in");
      await app.settled();
    });
    await expect(app.narration).toContainText("1,000,000");
    console.log(`${tool}: dropping, panning and zooming, in processor time: longest task ${judged(tasks[0], MAX_TASK)}`);
  });

  test(`dragging a site among 2,000 in ${tool}`, async ({ app, page }) => {
    const { points, bounds } = JSON.parse(native("tessellab", [tool, "--n", "2000"]));
    const box = bounds ?? [Math.min, Math.max].flatMap((end) => [0, 1].map((axis) => end(...points.map((p) => p[axis]))));
    await app.open(`#/${tool}?n=2000&step=end`);
    const from = (await app.pixelsOf(box))(...points[0]);
    await slide(app, from, [20, 20], 10);
    const delays = await delaysDuring(page, () => slide(app, [from[0] + 20, from[1] + 20], [60, 30], 30));
    expect((await app.result()).points).not.toEqual(points);
    reportDelays(`${tool}: dragging a site among 2000`, delays);
  });
}

// Fifty points are the most that the page draws itself.
const SEEKS = ["delaunay?n=2000", "voronoi?n=2000", "fortune?n=2000", "lloyd?n=2000", "delaunay?n=50", "voronoi?n=50", "edge-flips?n=300", "ear-clipping?preset=random&n=2000", "poisson?radius=13", "dungeon?rooms=200", "island?"];

for (const link of SEEKS) {
  test(`seeking in ${link}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(`#/${link}&step=0`);
    const { x, y, width, height } = await page.getByRole("slider", { name: "Step" }).boundingBox();
    await slide(app, [x + width - 9, y + height / 2], [18 - width, 0], 5);
    const delays = await delaysDuring(page, () => slide(app, [x + 9, y + height / 2], [width, 0], 30));
    await app.atStep(await app.lastStep());
    reportDelays(`${link}: seeking`, delays);
  });
}

/**
 * Runs in the page, and fills `window.strokes` with the time from each event of a held or lifted pointer to the frame
 * after its work is painted. Events that start no work, such as moves if a stroke only counts when it ends, add nothing.
 */
function recordStrokes() {
  const root = document.documentElement;
  let last;
  let cause;
  window.strokes = [];
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    window.addEventListener(type, (event) => (event.buttons || type === "pointerup") && (last = event), { capture: true });
  }
  const observer = new MutationObserver((changes) => {
    // The clock runs from the event that made the page busy, even if more have come since.
    if (changes.some((change) => change.oldValue === "ready") && (changes.length > 1 || root.dataset.state === "busy")) cause ??= last;
    if (root.dataset.state !== "ready" || !cause) return;
    const { type, timeStamp } = cause;
    cause = undefined;
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.strokes.push({ type, delay: performance.now() - timeStamp });
    channel.port2.postMessage(null);
  });
  observer.observe(root, { attributeFilter: ["data-state"], attributeOldValue: true });
}

test("a stroke on the island", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/island?tap=mountain");
  const before = await app.result();
  const pixelOf = await app.pixelsOf(before.bounds);
  await page.evaluate(recordStrokes);
  for (const y of [300, 400, 500, 600, 700]) {
    await slide(app, pixelOf(350, y), [120, 20], 6);
    await page.waitForTimeout(100);
    await app.settled();
  }
  const strokes = await page.evaluate(() => window.strokes);
  expect(strokes.length).toBeGreaterThanOrEqual(5);
  expect((await app.result()).elevation).not.toEqual(before.elevation);
  for (const type of new Set(strokes.map((stroke) => stroke.type))) {
    const delays = strokes.flatMap((stroke) => (stroke.type === type ? [stroke.delay] : [])).sort((a, b) => b - a);
    const [median, worst] = [delays[Math.floor(delays.length / 2)], delays[0]].map((delay) => judged(delay, MAX_STROKE));
    console.log(`island: a stroke, from ${type} to frame, ${delays.length} times: median ${median}; worst ${worst}`);
  }
});

/** Soft shapes with a fine grain, as in benches/paths/src/stipple.rs. */
function photo(width, height) {
  const png = new PNG({ width, height });
  png.data.fill(255);
  for (let k = 0; k < width * height; k++) {
    const [x, y] = [k % width, Math.floor(k / width)];
    const shapes = Math.sin(x / 170 + 2 * Math.sin(y / 310)) * Math.cos(y / 130);
    png.data.fill(Math.min(140 + 120 * shapes + 12 * Math.sin(x / 3) * Math.sin(y / 5), 255), 4 * k, 4 * k + 3);
  }
  return PNG.sync.write(png);
}

/** Runs in the page. Drops a PNG on it, and gives the time until the page is ready for the last time. */
async function timeDrop(base64) {
  const root = document.documentElement;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "photo.png", { type: "image/png" }));
  const start = performance.now();
  const end = await new Promise((done) => {
    let timer;
    // Reading the file and running the tool may be two spells of work.
    new MutationObserver(() => {
      clearTimeout(timer);
      if (root.dataset.state !== "busy") timer = setTimeout(done, 500, performance.now());
    }).observe(root, { attributeFilter: ["data-state"] });
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  return end - start;
}

test("stippling a photo", async ({ app, page }) => {
  const ITERATIONS = 30;
  const file = photo(2000, 1500).toString("base64");
  await page.emulateMedia({ reducedMotion: "reduce" });
  const samples = [[], []];
  const dots = [];
  for (let round = 0; round < 3; round++) {
    for (const [k, iterations] of [0, ITERATIONS].entries()) {
      await app.open(`#/stipple?n=20000&iterations=${iterations}`);
      samples[k].push(await page.evaluate(timeDrop, file));
      await app.settled();
      dots[k] ??= (await app.result()).points;
    }
  }
  for (const points of dots) {
    expect(points).toHaveLength(20_000);
    // The dots reach across the photo, so they are not those of the tool's own picture.
    expect(Math.max(...points.map(([x]) => x))).toBeGreaterThan(1950);
  }
  expect(dots[1]).not.toEqual(dots[0]);
  const [none, all] = samples.map((times) => times.sort((a, b) => a - b)[1]);
  const each = (all - none) / ITERATIONS;
  console.log(`stipple: 20000 dots on 2000×1500, from drop to picture: ${none.toFixed(0)} ms with no iterations, ${all.toFixed(0)} ms with ${ITERATIONS}`);
  console.log(`stipple: ${(1000 / each).toFixed(1)} iterations a second, each ${judged(each, MAX_ITERATION)}`);
});
