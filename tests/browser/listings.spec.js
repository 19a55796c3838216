// The listings that students read and download, run in both languages against the command line.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { dist, expect, native, test } from "./app.js";

const SEEDS = ["1", "2", "42", "kuyu"];
const BOX = [[0, 0], [800, 0], [800, 600], [0, 600]];

const JAVASCRIPT = `
  const [file, name, input] = process.argv.slice(1);
  let state = 12345;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const listing = await import(file);
  console.log(JSON.stringify(JSON.parse(input).map((args) => listing[name](...args))));`;
const PYTHON = `
import json, random, runpy, sys
file, name, calls = sys.argv[1:]
random.seed(12345)
listed = runpy.run_path(file)[name]
print(json.dumps([listed(*args) for args in json.loads(calls)]))`;

const LANGUAGES = {
  js: {
    program: process.execPath,
    calling: (file, name) => ["--input-type=module", "-e", JAVASCRIPT, pathToFileURL(file).href, name],
  },
  py: {
    program: "python3",
    calling: (file, name) => ["-c", PYTHON, file, name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)],
  },
};

/** What each listing prints, without brackets, commas and ".0", which differ between the languages. */
const EXAMPLES = {
  "ear-clipping": /^2 3 4 2 4 5 2 5 0 0 1 2$/,
  delaunay: /^0 1 3 1 2 3$/,
  "edge-flips": /^0 1 3 1 2 3$/,
  voronoi: /^0 0 1\.5 0 2\.5 2 1\.5 4 0 4 2\.5 2 5\.5 2 3$/,
  lloyd: /^0\.5 2 2\.5 2$/,
  poisson: /^1\d\d$/,
  dungeon: /^0 1 1 2 2 3 (0 2|1 3)$/,
};

/** The lines of each tool's pseudocode, counted from 1, that its listings have a block for. */
const BLOCKS = {
  "ear-clipping": [1, 3, 4, 5, 6, 7, 8, 9],
  delaunay: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  "edge-flips": [1, 2, 3, 4, 5, 6, 7, 8],
  voronoi: [1, 2, 3, 4, 5, 6, 7, 8],
  lloyd: [1, 2, 3, 4, 5],
  poisson: [1, 2, 3, 4, 5, 6, 7, 8, 10],
  dungeon: [2, 3, 4, 5, 6],
};

const COMMENT = /^\s*(\/\/|#) /;
const NUMBERED = /^\s*(?:\/\/|#) (\d+)\./;

const rust = (args, input) => JSON.parse(native("tessellab", args, input));
const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const turn = ([ax, ay], [bx, by], [cx, cy]) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
const lowestFirst = (triangle) => triangle.map((_, k) => triangle[(k + triangle.indexOf(Math.min(...triangle))) % 3]);
const canonical = (triangles) => triangles.map((triangle) => lowestFirst(triangle).join()).sort();
const sidesOf = (ring) => ring.map((corner, k) => [ring.at(k - 1), corner]);
const edgeName = (ends) => ends.toSorted((a, b) => a - b).join();
const isNear = (p, q) => distance(p, q) < 1e-6;

/** A triangulation of slivers: from left to right, each point is joined to every hull edge that it can see. */
function sweep(points) {
  const order = [...points.keys()].sort((a, b) => points[a][0] - points[b][0] || points[a][1] - points[b][1]);
  const lower = [];
  const upper = [];
  const triangles = [];
  for (const i of order) {
    const turnFrom = (chain) => (chain.length < 2 ? 0 : turn(points[chain.at(-2)], points[chain.at(-1)], points[i]));
    while (turnFrom(lower) < 0) triangles.push([lower.at(-2), i, lower.pop()]);
    while (turnFrom(upper) > 0) triangles.push([upper.at(-2), upper.pop(), i]);
    lower.push(i);
    upper.push(i);
  }
  return triangles;
}

/** The finite Voronoi borders, found without triangles: the stretch of each bisector that no third site is nearer to. */
function finiteBorders(sites) {
  const segments = [];
  for (const [index, a] of sites.entries()) {
    for (const b of sites.slice(0, index)) {
      const along = (t) => [(a[0] + b[0]) / 2 - t * (b[1] - a[1]), (a[1] + b[1]) / 2 + t * (b[0] - a[0])];
      let from = -Infinity;
      let to = Infinity;
      for (const other of sites.filter((site) => site !== a && site !== b)) {
        // A difference of squared distances is linear in t, so two samples give its zero.
        const lead = (t) => distance(along(t), other) ** 2 - distance(along(t), a) ** 2;
        const slope = lead(1) - lead(0);
        if (slope > 0) from = Math.max(from, -lead(0) / slope);
        else to = Math.min(to, -lead(0) / slope);
      }
      if (from < to && Number.isFinite(to - from)) segments.push([along(from), along(to)]);
    }
  }
  return segments;
}

for (const [extension, { program, calling }] of Object.entries(LANGUAGES)) {
  const fileOf = (tool, folder = "") => join(dist, "listings", folder, `${tool}.${extension}`);
  const linesOf = (tool, folder) => readFileSync(fileOf(tool, folder), "utf8").trimEnd().split("\n");
  const run = (args) => stripVTControlCharacters(execFileSync(program, args, { encoding: "utf8" })).trim();
  /** The results of calling a listing's function with each list of arguments. */
  const results = (tool, name, calls) =>
    JSON.parse(run([...calling(fileOf(tool), name), JSON.stringify(calls)]).split("\n").at(-1));

  test.describe(`.${extension} listings`, () => {
    for (const [tool, printed] of Object.entries(EXAMPLES)) {
      test(`${tool} prints its example and fits the panel, in English and Turkish`, () => {
        for (const folder of ["", "tr"]) {
          expect(run([fileOf(tool, folder)]).replace(/\.0\b/g, "").replace(/[\s[\](),]+/g, " ").trim()).toMatch(printed);
          expect(linesOf(tool, folder).length).toBeLessThanOrEqual(100);
          expect(linesOf(tool, folder).filter((line) => line.length >= 70)).toEqual([]);
        }
      });

      test(`${tool} in Turkish has the same code and numbers, and every comment translated`, () => {
        const [english, turkish] = ["", "tr"].map((folder) => linesOf(tool, folder));
        const withoutProse = (line) => line.match(NUMBERED)?.[0] ?? line.match(COMMENT)?.[0] ?? line;
        expect(turkish.map(withoutProse)).toEqual(english.map(withoutProse));
        expect(english.filter((line, k) => COMMENT.test(line) && line === turkish[k])).toEqual([]);
      });

      test(`${tool} has a block of code for each line of pseudocode that it follows, in order`, () => {
        const lines = linesOf(tool);
        const starts = [...lines.keys()].filter((k) => NUMBERED.test(lines[k]));
        expect(starts.map((k) => Number(lines[k].match(NUMBERED)[1]))).toEqual(BLOCKS[tool]);
        for (const start of starts) {
          const next = lines.slice(start + 1).find((line) => NUMBERED.test(line) || !COMMENT.test(line));
          expect(next, lines[start]).not.toMatch(NUMBERED);
          expect(next, lines[start]).not.toBe("");
        }
      });
    }

    test("ear clipping cuts the same triangles in the same order", () => {
      const wanted = ["l-room", "u-room", "star"].map((preset) => rust(["ear-clipping", "--preset", preset]));
      for (const seed of SEEDS) {
        // Sorted by angle round their mean, points make a simple polygon with many reflex corners.
        const { points } = rust(["delaunay", "--seed", seed, "--n", "30"]);
        const [x, y] = [0, 1].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
        points.sort((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
        wanted.push(rust(["ear-clipping", "--strict", "--input", "-"], JSON.stringify([points])));
      }
      const found = results("ear-clipping", "earClipping", wanted.map(({ points }) => [points]));
      expect(found).toEqual(wanted.map(({ triangles }) => triangles));
    });

    test("ear clipping gives up on a clockwise ring", () => {
      expect(results("ear-clipping", "earClipping", [[[[0, 0], [0, 1], [1, 1], [1, 0]]]])).toEqual([null]);
    });

    test("Delaunay gives the same triangles, with ties, repeats and thin hulls too", () => {
      const wanted = [
        ...SEEDS.map((seed) => rust(["delaunay", "--seed", seed, "--n", "200"])),
        ...["four-points", "grid", "line", "repeats"].map((preset) => rust(["delaunay", "--preset", preset])),
        ...["0", "1", "2"].map((n) => rust(["delaunay", "--n", n])),
        rust(["delaunay", "--input", "-"], "[[0,0],[30,29],[61,59]]"),
      ];
      const found = results("delaunay", "delaunay", wanted.map(({ points }) => [points]));
      expect(found.map(canonical)).toEqual(wanted.map(({ triangles }) => canonical(triangles)));
    });

    test("edge flips turn a sweep's slivers into the Delaunay triangles", () => {
      const wanted = SEEDS.map((seed) => rust(["delaunay", "--seed", seed, "--n", "100"]));
      const calls = wanted.map(({ points }) => [points, sweep(points)]);
      calls.forEach(([, poor], k) => expect(canonical(poor)).not.toEqual(canonical(wanted[k].triangles)));
      const found = results("edge-flips", "edgeFlips", calls);
      expect(found.map(canonical)).toEqual(wanted.map(({ triangles }) => canonical(triangles)));
    });

    test("edge flips leave ties alone, even where rounding blurs them", () => {
      const circle = Array.from({ length: 40 }, (_, k) => [Math.cos(k), Math.sin(k)]);
      const [found] = results("edge-flips", "edgeFlips", [[circle, sweep(circle)]]);
      expect(canonical(found)).toEqual(canonical(sweep(circle)));
    });

    test("a cell has the same corners, counter-clockwise", () => {
      for (const seed of SEEDS) {
        const { points, cells } = rust(["voronoi", "--seed", seed, "--n", "20", "--bounds", "0,0,800,600"]);
        results("voronoi", "cell", points.map((_, index) => [points, index, BOX])).forEach((found, index) => {
          const [wanted] = cells[index];
          const shift = found.findIndex((corner) => isNear(corner, wanted[0]));
          expect(found).toHaveLength(wanted.length);
          expect(wanted.filter((corner, k) => !isNear(corner, found.at((k + shift) % found.length)))).toEqual([]);
        });
      }
    });

    test("the borders are the stretches of bisector that no third site is nearer to", () => {
      const isSame = ([a, b], [c, d]) => (isNear(a, c) && isNear(b, d)) || (isNear(a, d) && isNear(b, c));
      for (const seed of SEEDS) {
        const { points, triangles } = rust(["delaunay", "--seed", seed, "--n", "20"]);
        const [found] = results("voronoi", "borders", [[points, triangles]]);
        const wanted = finiteBorders(points);
        expect(found).toHaveLength(wanted.length);
        expect(wanted.filter((border) => !found.some((other) => isSame(border, other)))).toEqual([]);
      }
    });

    test("the nearest site is the one whose cell holds the point", () => {
      const probes = Array.from({ length: 100 }, (_, k) => [(k % 10) * 79.3 + 17.1, Math.floor(k / 10) * 58.7 + 21.3]);
      for (const seed of SEEDS) {
        const { points, cells } = rust(["voronoi", "--seed", seed, "--n", "20"]);
        const holder = (p) => cells.findIndex(([ring]) => ring.every((corner, k) => turn(ring.at(k - 1), corner, p) >= 0));
        expect(results("voronoi", "nearestSite", probes.map((p) => [points, p]))).toEqual(probes.map(holder));
      }
    });

    test("Lloyd moves the sites to the same places", () => {
      for (const seed of SEEDS) {
        const after = (steps) => rust(["lloyd", "--seed", seed, "--n", "30", "--iterations", String(steps)]).points;
        const [found] = results("lloyd", "lloyd", [[after(0), BOX, 10]]);
        expect(Math.max(...after(10).map((site, k) => distance(site, found[k])))).toBeLessThan(1e-6);
      }
    });

    test("Poisson points keep apart, and are about as many", () => {
      const radii = [20, 30, 46];
      results("poisson", "poisson", radii.map((radius) => [800, 600, radius])).forEach((points, k) => {
        const gaps = points.flatMap((p, index) => points.slice(0, index).map((q) => distance(p, q)));
        expect(gaps.filter((gap) => gap < radii[k])).toEqual([]);
        expect(points.filter(([x, y]) => x < 0 || x > 800 || y < 0 || y > 600)).toEqual([]);
        const wanted = rust(["poisson", "--radius", String(radii[k]), "--bounds", "0,0,800,600"]).points.length;
        expect(Math.abs(points.length / wanted - 1)).toBeLessThan(0.1);
      });
    });

    test("the dungeon's tree has the same length", () => {
      for (const seed of SEEDS) {
        const { rooms, edges } = rust(["dungeon", "--seed", seed]);
        const centres = rooms.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
        const length = (tree) => tree.reduce((sum, [a, b]) => sum + distance(centres[a], centres[b]), 0);
        const [found] = results("dungeon", "spanningTree", [[centres]]);
        expect(found).toHaveLength(rooms.length - 1);
        expect(length(found)).toBeCloseTo(length(edges.filter(({ kind }) => kind === "tree").map(({ a, b }) => [a, b])), 9);
      }
    });

    test("the dungeon's loops are a share of the Delaunay edges that its tree leaves out", () => {
      for (const seed of SEEDS) {
        const { points, triangles } = rust(["delaunay", "--seed", seed, "--n", "20"]);
        const edges = new Set(triangles.flatMap(sidesOf).map(edgeName));
        const [tree] = results("dungeon", "spanningTree", [[points]]);
        const [none, some, all] = results("dungeon", "loops", [0, 0.5, 1].map((share) => [points, share]));
        expect([...tree, ...all].map(edgeName).sort()).toEqual([...edges].sort());
        expect(none).toEqual([]);
        expect(new Set(some.map(edgeName)).size).toBe(Math.round(all.length / 2));
        expect(all).toEqual(expect.arrayContaining(some));
      }
    });
  });
}
