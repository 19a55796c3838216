// The JavaScript library as its users get it: packed by npm, and installed in a project outside the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Delaunator from "delaunator";
import { buildSync } from "esbuild";
import sirv from "sirv";
import { test as base, dist, expect, native } from "./app.js";

const INSTALLED = "node_modules/tessellab";
const FIRST_LOAD = ["geometry.js", "geometry_bg.wasm", "tessellab.js"];
const DUNGEON = "#/dungeon?v=1&seed=7";
const BOX = [0, 0, 400, 300];
const SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9]];
const HOLE = [[3, 3], [3, 6], [6, 6], [6, 3]];

const test = base.extend({
  /** The folder of a project that has installed the package. */
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "tessellab-user-"));
      const flags = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier", "--cache", join(folder, "cache")];
      const npm = (...args) => execFileSync("npm", [...args, ...flags], { cwd: folder, encoding: "utf8", stdio: "pipe" });
      writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
      const tarball = npm("pack", join(dist, "lib")).trim();
      npm("install", `./${tarball}`);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  /** The installed module, ready for use. */
  library: async ({ project }, use) => {
    const library = await import(pathToFileURL(join(project, INSTALLED, "tessellab.js")).href);
    await library.default();
    await use({ ...library });
  },
  /** The address at which the project is served. */
  projectSite: async ({ project }, use) => {
    const server = createServer(sirv(project, { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(`http://127.0.0.1:${server.address().port}`);
    server.close();
  },
});

// One worker runs them all, so the package is installed once.
test.describe.configure({ mode: "default" });

const resultOf = (link) => JSON.parse(native("tessellab", ["open", link]));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const inGroups = (list, size) => Array.from({ length: list.length / size }, (_, k) => [...list.slice(size * k, size * (k + 1))]);
const nextHalfedge = (edge) => (edge % 3 === 2 ? edge - 2 : edge + 1);

/** A ring's area, which is positive if it is counter-clockwise with y up. */
function area(ring) {
  const crossProducts = ring.map(([x, y], k) => {
    const [nextX, nextY] = ring[(k + 1) % ring.length];
    return x * nextY - y * nextX;
  });
  return sum(crossProducts) / 2;
}

/** A ring of indices as text that does not depend on where the ring starts. */
function ringKey(ring) {
  const start = ring.indexOf(Math.min(...ring));
  return [...ring.slice(start), ...ring.slice(0, start)].join();
}

/** Runs a script in the project, and returns the JSON that it prints. */
function runInNode(project, script) {
  writeFileSync(join(project, "script.js"), script);
  return JSON.parse(execFileSync(process.execPath, ["script.js"], { cwd: project }));
}

test("a Node script imports the package by name, and is told to call init first", ({ project }) => {
  const script = `
    import init, { delaunay, run } from "tessellab";
    const triangle = () => [...delaunay([0, 0, 4, 0, 0, 3]).triangles].sort();
    const early = await Promise.resolve().then(triangle).catch((error) => error.message);
    const level = await run("${DUNGEON}");
    await Promise.all([init(), init()]);
    await init();
    console.log(JSON.stringify({ early, level, triangle: triangle() }));`;
  expect(runInNode(project, script)).toEqual({ early: expect.stringContaining("await init()"), level: resultOf(DUNGEON), triangle: [0, 1, 2] });
});

test("a failed init names the file, and can be tried again with the bytes", ({ project }) => {
  const script = `
    import { readFile } from "node:fs/promises";
    import init, { delaunay } from "tessellab";
    const failure = await init(new URL("missing.wasm", import.meta.url)).catch((error) => error.message);
    await init(readFile(new URL(import.meta.resolve("tessellab/geometry_bg.wasm"))));
    console.log(JSON.stringify({ failure, corners: delaunay([0, 0, 4, 0, 0, 3]).triangles.length }));`;
  expect(runInNode(project, script)).toEqual({ failure: expect.stringMatching(/Could not load .*missing\.wasm/), corners: 3 });
});

test("TypeScript accepts right use and refuses wrong use", ({ project }) => {
  // tsc fails if a line that is marked as an error is not one.
  const program = `
    import init, { delaunay, poisson, relax, run, triangulate, voronoi, type Points } from "tessellab";
    await init();
    const forms: Points[] = [new Float32Array(6), [0, 0, 1, 1], [[0, 0], [1, 1]], [{ x: 0, y: 0 }]];
    const halfedges: Int32Array = delaunay(forms[0]).halfedges;
    const points: Float64Array = relax(poisson({ width: 4, height: 3 }, 1, "oak"), [0, 0, 4, 3], 2);
    const corner: [number, number] = voronoi(points).cell(0)[0];
    const triangles: Uint32Array = triangulate(points, [4]);
    const tool: string = (await run("${DUNGEON}")).tool;
    // @ts-expect-error
    delaunay(["0", "0"]);
    // @ts-expect-error
    delaunay([{ x: 0 }]);
    // @ts-expect-error
    poisson({ width: 4 }, 1);
    // @ts-expect-error
    relax(points);
    // @ts-expect-error
    run("${DUNGEON}").tool;`;
  writeFileSync(join(project, "program.ts"), program);
  const tsc = join(import.meta.dirname, "node_modules/.bin/tsc");
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  const { status, stdout } = spawnSync(tsc, [...flags, "program.ts"], { cwd: project, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("a page loads at most 100 KB gzipped until it calls run", async ({ page, project, projectSite }) => {
  const html = `<!doctype html><script type="importmap">{"imports": {"tessellab": "./${INSTALLED}/tessellab.js"}}</script>`;
  writeFileSync(join(project, "page.html"), html);
  await page.goto(`${projectSite}/page.html`);
  const fetched = [];
  page.on("request", (request) => fetched.push(basename(request.url())));

  const hull = await page.evaluate(async (points) => {
    window.library = await import("tessellab");
    await Promise.all([window.library.default(), window.library.default()]);
    return [...window.library.delaunay(points).hull];
  }, [...SQUARE, [4, 5]]);
  expect(ringKey(hull)).toBe("0,1,2,3");
  expect(fetched.toSorted()).toEqual(FIRST_LOAD);
  const bytes = sum(FIRST_LOAD.map((name) => gzipSync(readFileSync(join(project, INSTALLED, name))).length));
  console.log(`the library: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(bytes).toBeLessThanOrEqual(100_000);

  const levels = await page.evaluate((link) => Promise.all([window.library.run(link), window.library.run(link)]), DUNGEON);
  expect(levels).toEqual([resultOf(DUNGEON), resultOf(DUNGEON)]);
  expect(fetched.toSorted()).toEqual([...FIRST_LOAD, "worker.js", "worker_bg.wasm"]);
});

test("a bundle for the browser runs with the wasm file beside it", async ({ page, project, projectSite }) => {
  const contents = `
    import init, { triangulate } from "tessellab";
    await init();
    document.title = triangulate(${JSON.stringify(SQUARE)}).length + " corners";`;
  const outdir = join(project, "bundle");
  const { warnings } = buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format: "esm", outfile: join(outdir, "main.js") });
  expect(warnings).toEqual([]);
  copyFileSync(join(project, INSTALLED, "geometry_bg.wasm"), join(outdir, "geometry_bg.wasm"));
  writeFileSync(join(outdir, "page.html"), `<!doctype html><script type="module" src="main.js"></script>`);
  await page.goto(`${projectSite}/bundle/page.html`);
  await expect(page).toHaveTitle("6 corners");
});

test("in the example, the gold cell follows the pointer", async ({ app, page }) => {
  await page.goto(`${app.site}/lib/example.html`);
  const canvas = page.locator("canvas");
  const colourAt = (position) => canvas.evaluate((canvas, { x, y }) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data], position);
  await expect.poll(() => colourAt({ x: 400, y: 300 })).not.toEqual([0, 0, 0, 0]);
  for (const position of [{ x: 100, y: 100 }, { x: 700, y: 500 }]) {
    await canvas.hover({ position });
    await expect.poll(() => colourAt(position)).toEqual([255, 215, 0, 255]);
  }
});

test("delaunay gives delaunator's mesh, wound the other way", ({ library }) => {
  const points = library.poisson(BOX, 6);
  const { triangles, halfedges, hull } = library.delaunay(points);
  const theirs = new Delaunator(points);
  expect([triangles, halfedges, hull].map((array) => array.constructor)).toEqual([Uint32Array, Int32Array, Uint32Array]);
  const reversed = inGroups(theirs.triangles, 3).map((triangle) => triangle.reverse());
  expect(inGroups(triangles, 3).map(ringKey).sort()).toEqual(reversed.map(ringKey).sort());
  expect(ringKey(hull)).toBe(ringKey(theirs.hull.toReversed()));

  const isTwin = (twin, edge) => halfedges[twin] === edge && triangles[twin] === triangles[nextHalfedge(edge)];
  expect(halfedges.every((twin, edge) => twin === -1 || isTwin(twin, edge))).toBe(true);
  expect(halfedges.filter((twin) => twin === -1)).toHaveLength(hull.length);
});

test("delaunay takes no points, duplicates and points on a line", ({ library: { delaunay } }) => {
  expect(delaunay([])).toEqual({ triangles: new Uint32Array(), halfedges: new Int32Array(), hull: new Uint32Array() });
  expect(ringKey(delaunay([[0, 0], [4, 0], [0, 0], [0, 3]]).triangles)).toBe("0,1,3");
  const line = delaunay([[0, 0], [2, 2], [1, 1]]);
  expect(line.triangles).toHaveLength(0);
  expect(["0,2,1", "1,2,0"]).toContain(line.hull.join());
});

test("every form of points and of bounds gives the same result", ({ library: { relax } }) => {
  const pairs = [[1, 1], [7, 2], [4, 8]];
  const flat = Float64Array.from(pairs.flat());
  const expected = relax(flat, [-1, 0, 9, 9]);
  const partOfLargerArray = Float64Array.of(5, 5, ...flat, 6, 6).subarray(2, 8);
  const objects = pairs.map(([x, y]) => ({ x, y }));
  const typedPairs = pairs.map((pair) => Float32Array.from(pair));
  for (const points of [pairs, pairs.flat(), Int16Array.from(flat), partOfLargerArray, objects, typedPairs]) {
    expect(relax(points, { x: -1, width: 10, height: 9 })).toEqual(expected);
  }
  expect([...flat]).toEqual(pairs.flat());
});

test("voronoi gives the command line's cells", ({ library }) => {
  const { points, bounds, cells } = resultOf("#/voronoi?v=1&n=200");
  const diagram = library.voronoi(points, bounds);
  expect(diagram.cells().map(area)).toEqual(cells.map(([ring]) => expect.closeTo(area(ring), 6)));
  expect(diagram.cell(7).flat()).toEqual([...diagram.corners.slice(2 * diagram.starts[7], 2 * diagram.starts[8])]);
  expect(library.voronoi([[1, 1], [90, 1]], [0, 0, 2, 2]).cell(1)).toEqual([]);
});

test("voronoi without bounds fills the box round the points, padded if it has no area", ({ library }) => {
  const cases = [
    [[[1, 2], [5, 3], [2, 8]], [1, 2, 5, 8]],
    [[[0, 1], [4, 1]], [-2, -1, 6, 3]],
    [[[0, 1], [4, 1 + Number.EPSILON]], [-2, -1, 6, 3]],
    [[[3, 4]], [2, 3, 4, 5]],
  ];
  for (const [points, [xmin, ymin, xmax, ymax]] of cases) {
    const { bounds, cells } = library.voronoi(points);
    expect(bounds).toEqual([xmin, ymin, xmax, ymax]);
    expect(sum(cells().map(area))).toBeCloseTo((xmax - xmin) * (ymax - ymin), 9);
  }
  expect(library.voronoi([]).cells()).toEqual([]);
});

test("triangulate fills a polygon round its hole", ({ library }) => {
  const points = [...SQUARE, ...HOLE];
  const areas = inGroups(library.triangulate(points, [4]), 3).map((triangle) => area(triangle.map((index) => points[index])));
  expect(areas).toHaveLength(8);
  expect(Math.min(...areas)).toBeGreaterThan(0);
  expect(sum(areas)).toBe(area(SQUARE) + area(HOLE));
});

test("poisson and relax give the points of their tools", ({ library: { poisson, relax } }) => {
  for (const seed of [7, "7", "oak", undefined]) {
    const { points } = resultOf(`#/poisson?v=1&bounds=${BOX}&radius=20${seed ? `&seed=${seed}` : ""}`);
    expect(inGroups(poisson({ width: 400, height: 300 }, 20, seed), 2)).toEqual(points);
  }
  const { points } = resultOf(`#/lloyd?v=1&bounds=${BOX}&iterations=3&pts=${HOLE.join(";")}`);
  expect([...relax(HOLE, BOX, 3)]).toEqual(points.flat().map((coordinate) => expect.closeTo(coordinate, 9)));
});

test("simplify adds a peak and leaves out a bump within the error", ({ library: { simplify } }) => {
  const { coords, triangles, error } = simplify([0, 0, 0, 0, 9, 0, 0, 0.25, 0], 3, 3, 0.5);
  expect([[...coords], triangles.length, error]).toEqual([[0, 0, 2, 0, 2, 2, 0, 2, 1, 1], 12, 0.25]);
  expect(() => simplify([0, 0, 0], 2, 2, 1)).toThrow("one height for each");
});

test("run gives the command line's result, and rejects what has none", async ({ library: { run } }) => {
  await expect(run("#/nothing")).rejects.toThrow(/nothing/);
  await expect(run("#/delaunay?n=many")).rejects.toThrow(/many/);
  await expect(run("#/texture")).rejects.toThrow(/GPU|texture/);
  await expect(run(7)).rejects.toThrow("link must be text");
  for (const link of ["#/delaunay?v=1&n=30", "#/ear-clipping?v=1", "https://example.org/index.html#/fracture?v=1&seed=oak"]) {
    expect(await run(link)).toEqual(resultOf(link));
  }
});

test("an argument of the wrong type is named, and never coerced", ({ library: { delaunay, voronoi, triangulate, poisson, relax } }) => {
  const cases = [
    [() => delaunay(), "points must be an array"],
    [() => delaunay("0,0,1,1"), "points must be an array"],
    [() => delaunay([0, 0, "1", 1]), 'points[2] must be a number, but is "1".'],
    [() => delaunay([0, 0, null, 1]), "points[2] must be a number, but is null."],
    [() => delaunay(new Array(2)), "points[0] must be"],
    [() => delaunay(new BigInt64Array(2)), "but is 0n."],
    [() => delaunay([[0, 0], null]), "points[1] must be [x, y] or {x, y}"],
    [() => delaunay([[0, 0], [1, 1, 1]]), "points[1] must be [x, y] or {x, y}, but is an array of length 3."],
    [() => delaunay([[0, 0], [4, "0"]]), 'The y of points[1] must be a number, but is "0".'],
    [() => delaunay([{ lon: 0, lat: 0 }]), "The x of points[0]"],
    [() => voronoi(SQUARE, null), "bounds must be"],
    [() => voronoi(SQUARE, [9, 9]), "bounds must be"],
    [() => voronoi(SQUARE, [0, 0, "9", 9]), "bounds[2] must be"],
    [() => voronoi(SQUARE, { width: 9 }), "bounds.height must be"],
    [() => voronoi(SQUARE).cell(4), "index must be a whole number below 4"],
    [() => triangulate(SQUARE, 4), "holeStarts must be"],
    ...[-4, 4.5, "4", 2 ** 32 + 4].map((start) => [() => triangulate([...SQUARE, ...HOLE], [start]), "holeStarts[0] must be"]),
    [() => poisson(BOX, "20"), "radius must be"],
    [() => poisson(BOX, 20, null), "seed must be"],
    [() => relax(SQUARE, BOX, -1), "iterations must be"],
  ];
  for (const [call, message] of cases) expect(call, String(call)).toThrow(message);
});

test("a bad value throws an error that names the cause, and the module goes on working", ({ library }) => {
  const { delaunay, voronoi, triangulate, poisson, relax } = library;
  const expectRefusal = (call, cause) => {
    expect(call, String(call)).toThrow(Error);
    expect(call, String(call)).toThrow(cause);
  };
  for (const take of [delaunay, voronoi, triangulate, (points) => relax(points, BOX)]) {
    expectRefusal(() => take([0, 0, 4, 0, 4, 4, 0]), /odd|even|pairs/i);
    for (const bad of [NaN, Infinity, 1e300]) expectRefusal(() => take([[0, 0], [4, 0], [4, bad], [0, 4]]), /point\D*2\b/i);
  }
  for (const bounds of [[0, 0, 0, 9], [9, 9, 0, 0], [0, 0, NaN, 9], [0, 0, Infinity, 9]]) {
    expectRefusal(() => voronoi(SQUARE, bounds), /bounds|box/i);
    expectRefusal(() => relax(SQUARE, bounds), /bounds|box/i);
    expectRefusal(() => poisson(bounds, 1), /bounds|box/i);
  }
  for (const radius of [0, -1, NaN, 1e-9]) expectRefusal(() => poisson(BOX, radius), /radius/i);
  expectRefusal(() => triangulate([[0, 0], [4, 4], [4, 0], [0, 5]]), /cross/i);
  expectRefusal(() => triangulate(SQUARE, [9]), /hole|index/i);
  expect(triangulate(SQUARE)).toHaveLength(6);
});
