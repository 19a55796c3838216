// The public calls of the JavaScript library as it is shipped, beside npm's libraries in the same page. Each timing
// starts from a Float64Array and ends with arrays that a user can read. Run by scripts/bench.

import { buildSync } from "esbuild";
import { expect, test } from "./app.js";

const contents = `
  export { default as Delaunator } from "delaunator";
  export { default as Delatin } from "delatin";
  export { Delaunay } from "d3-delaunay";
  export { default as Poisson } from "fast-2d-poisson-disk-sampling";`;
const peers = buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, globalName: "peers", write: false });

/** Runs in the page, and gives it the library, and the inputs and the timing of benches/peers. */
async function prepare() {
  const WARM_UPS = 3;
  const ROUNDS = 7;
  const library = await import("./lib/tessellab.js");
  await library.default();

  let state = 1;
  // A plain congruential generator would put the points on a lattice, which is full of ties.
  const mix = (bits, factor) => Math.imul(bits ^ (bits >>> 16), factor);
  const unit = () => ((mix(mix(mix(state++, 0x9e3779b1), 0x85ebca6b), 0xc2b2ae35) >>> 0) + 0.5) / 2 ** 32;
  const polar = (distance, angle) => [distance * Math.cos(angle), distance * Math.sin(angle)];
  const pointsOf = (count, pointAt) => {
    const points = new Float64Array(2 * count);
    for (let k = 0; k < count; k++) points.set(pointAt(k), 2 * k);
    return points;
  };
  const uniform = (count) => pointsOf(count, () => [1000 * unit(), 1000 * unit()]);
  const clustered = (count) => {
    const centres = uniform(20);
    return pointsOf(count, () => {
      const cluster = Math.floor(20 * unit());
      const angle = 2 * Math.PI * unit();
      const [x, y] = polar(0.1 * 1.35 ** cluster * Math.sqrt(-2 * Math.log(unit())), angle);
      return [centres[2 * cluster] + x, centres[2 * cluster + 1] + y];
    });
  };
  const grid = (side, spacing) => pointsOf(side * side, (k) => [spacing * (k % side), spacing * Math.floor(k / side)]);
  const circle = (count) => pointsOf(count, (k) => polar(1000, (2 * Math.PI * k) / count));
  // Value noise, in which each octave has half the wavelength and half the height of the last. It spans about 1,000.
  const fractal = (side) => {
    const heights = new Float64Array(side * side);
    const ease = (t) => t * t * (3 - 2 * t);
    for (let step = 512; step >= 2; step /= 2) {
      const across = Math.floor(side / step) + 2;
      const lattice = Float64Array.from({ length: across * across }, () => step * unit());
      for (let k = 0; k < heights.length; k++) {
        const [x, y] = [(k % side) / step, Math.floor(k / side) / step];
        const at = Math.floor(y) * across + Math.floor(x);
        const along = (left) => lattice[left] + (lattice[left + 1] - lattice[left]) * ease(x - Math.floor(x));
        heights[k] += along(at) + (along(at + across) - along(at)) * ease(y - Math.floor(y));
      }
    }
    return heights;
  };

  /** The median time of each call, in milliseconds. The calls take turns. */
  const race = async (...calls) => {
    const samples = calls.map(() => []);
    for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
      for (const [k, call] of calls.entries()) {
        // The pause lets the engine swap in its optimised code, and clear away what the last call left.
        await new Promise((done) => setTimeout(done, 100));
        const start = performance.now();
        call();
        samples[k].push(performance.now() - start);
      }
    }
    return samples.map((times) => times.slice(WARM_UPS).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
  };
  window.bench = { library, inputs: { uniform, clustered, grid, circle, fractal }, race };
}

/** Runs in the page. Times both triangulations of an input, and sums each one up. */
async function raceDelaunay([kind, ...sizes]) {
  const { library, inputs, race } = window.bench;
  const points = inputs[kind](...sizes);
  const calls = [() => library.delaunay(points), () => new window.peers.Delaunator(points)];
  const summarise = ({ triangles, halfedges }) => {
    // The digest is the same for the same triangles, in any order and winding.
    let digest = 0;
    for (let k = 0; k < triangles.length; k += 3) {
      digest = (digest + triangles.subarray(k, k + 3).reduce((product, corner) => Math.imul(product, 2 * corner + 1), 1)) | 0;
    }
    // By Euler's formula, a mesh of v vertices with b edges on its boundary has 2v - b - 2 triangles.
    const boundary = halfedges.filter((twin) => twin === -1).length;
    return { digest, pointsLeftOut: points.length / 2 - (triangles.length / 3 + boundary + 2) / 2 };
  };
  const times = await race(...calls);
  const [ours, theirs] = calls.map((call) => summarise(call()));
  return { times, ours, theirs };
}

function report(work, [ours, theirs], peer, target) {
  const verdict = theirs / ours >= target ? "met" : "MISSED";
  console.log(`${work}: ${ours.toFixed(1)} ms, ${peer} ${theirs.toFixed(1)} ms, ${(theirs / ours).toFixed(2)}×, target ${target}× ${verdict}`);
}

test.beforeEach(async ({ page, site }) => {
  await page.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}/blank.html`);
  await page.addScriptTag({ content: peers.outputFiles[0].text });
  await page.evaluate(prepare);
});

for (const count of [100_000, 1_000_000]) {
  for (const kind of ["uniform", "clustered"]) {
    test(`Delaunay of ${count} ${kind} points`, async ({ page }) => {
      const { times, ours, theirs } = await page.evaluate(raceDelaunay, [kind, count]);
      expect(ours).toEqual(theirs);
      report(`Delaunay, ${count} ${kind}`, times, "delaunator", 2.5);
    });
  }
}

const TIES = {
  "316² grid of whole numbers": ["grid", 316, 1],
  "316² grid of tenths": ["grid", 316, 0.1],
  "100000 on a circle": ["circle", 100_000],
};

// Delaunator's in-circle test is in plain floating point, and a tie may be broken either way, so the triangles differ.
for (const [name, input] of Object.entries(TIES)) {
  test(`Delaunay of ties: ${name}`, async ({ page }) => {
    const { times, ours } = await page.evaluate(raceDelaunay, input);
    expect(ours.pointsLeftOut).toBe(0);
    report(`Delaunay, ${name}`, times, "delaunator (inexact)", 1);
  });
}

test("Voronoi cells", async ({ page }) => {
  const { times, error } = await page.evaluate(async () => {
    const { library, inputs, race } = window.bench;
    const count = 100_000;
    const sites = inputs.uniform(count);
    const bounds = [0, 0, 1000, 1000];
    const ours = () => library.voronoi(sites, bounds);
    // d3 clips a cell only when it is asked for. Drawing into flat arrays spares it an array for each corner.
    const theirs = () => {
      const diagram = new window.peers.Delaunay(sites).voronoi(bounds);
      // A cell has fewer than six neighbours on average, and the box adds a few corners.
      const corners = new Float64Array(2 * 7 * count);
      const starts = new Uint32Array(count + 1);
      let used = 0;
      const add = (x, y) => {
        corners[2 * used] = x;
        corners[2 * used + 1] = y;
        used++;
      };
      const pen = { moveTo: add, lineTo: add, closePath() {} };
      for (let site = 0; site < count; site++) {
        diagram.renderCell(site, pen);
        starts[site + 1] = used;
      }
      return { corners, starts };
    };
    const area = ({ corners, starts }, site) => {
      let twice = 0;
      for (let k = starts[site]; k < starts[site + 1]; k++) {
        const next = k + 1 < starts[site + 1] ? k + 1 : starts[site];
        twice += corners[2 * k] * corners[2 * next + 1] - corners[2 * k + 1] * corners[2 * next];
      }
      return Math.abs(twice) / 2;
    };
    const times = await race(ours, theirs);
    const ourCells = ours();
    const theirCells = theirs();
    let error = 0;
    for (let site = 0; site < count; site++) error = Math.max(error, Math.abs(area(ourCells, site) - area(theirCells, site)));
    return { times, error };
  });
  expect(error).toBeLessThan(1e-6);
  report("Voronoi cells, 100000", times, "d3-delaunay", 2.5);
});

test("Poisson disk", async ({ page }) => {
  const { times, closest, count } = await page.evaluate(async () => {
    const { library, race } = window.bench;
    const { Delaunator, Poisson } = window.peers;
    // This radius puts about 100,000 points in the square.
    const radius = 2.49;
    const ours = () => library.poisson([0, 0, 1000, 1000], radius);
    const theirs = () => new Poisson({ shape: [1000, 1000], radius, tries: 30 }).fill();
    const times = await race(ours, theirs);
    const points = ours();
    const counts = [points.length / 2, theirs().length];
    // The closest two points are always joined by a Delaunay edge.
    const { triangles } = new Delaunator(points);
    const side = (a, b) => Math.hypot(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]) / radius;
    const closest = triangles.reduce((least, a, k) => Math.min(least, side(a, triangles[k % 3 === 2 ? k - 2 : k + 1])), Infinity);
    return { times: times.map((time, k) => (time * 1e5) / counts[k]), closest, count: counts[0] };
  });
  expect(closest).toBeGreaterThanOrEqual(1);
  expect(count).toBeGreaterThan(95_000);
  report("Poisson disk, per 100000", times, "fast-2d-poisson-disk-sampling", 2);
});

/** Runs in the page. Times both meshes of a heightmap, and measures each one against every pixel. */
async function raceHeightmap(maxError) {
  const { library, inputs, race } = window.bench;
  const side = 2049;
  const heights = inputs.fractal(side);
  const ours = () => library.simplify(heights, side, side, maxError);
  const theirs = () => {
    const mesh = new window.peers.Delatin(heights, side, side);
    mesh.run(maxError);
    return mesh;
  };
  const measure = ({ coords, triangles }) => {
    const errors = new Float64Array(heights.length).fill(Infinity);
    for (let k = 0; k < triangles.length; k += 3) {
      const [xs, ys] = [0, 1].map((axis) => [0, 1, 2].map((corner) => coords[2 * triangles[k + corner] + axis]));
      const zs = xs.map((x, corner) => heights[ys[corner] * side + x]);
      const area = (a, b, x, y) => (xs[a] - x) * (ys[b] - y) - (ys[a] - y) * (xs[b] - x);
      const whole = area(0, 1, xs[2], ys[2]);
      const [left, right, top] = [Math.min(...xs), Math.max(...xs), Math.max(...ys)];
      for (let y = Math.min(...ys); y <= top; y++) {
        for (let x = left; x <= right; x++) {
          const [u, v, w] = [area(1, 2, x, y) / whole, area(2, 0, x, y) / whole, area(0, 1, x, y) / whole];
          if (u >= 0 && v >= 0 && w >= 0) errors[y * side + x] = Math.abs(u * zs[0] + v * zs[1] + w * zs[2] - heights[y * side + x]);
        }
      }
    }
    return { count: triangles.length / 3, error: errors.reduce((a, b) => Math.max(a, b)) };
  };
  return { times: await race(ours, theirs), ours: measure(ours()), theirs: measure(theirs()) };
}

for (const maxError of [20, 5]) {
  test(`a heightmap simplified to an error of ${maxError}`, async ({ page }) => {
    const { times, ours, theirs } = await page.evaluate(raceHeightmap, maxError);
    expect(Math.max(ours.error, theirs.error)).toBeLessThanOrEqual(maxError + 1e-9);
    const work = `Heightmap, 2049², error ${maxError}`;
    report(work, times, "delatin", 1.5);
    const extra = 100 * (ours.count / theirs.count - 1);
    console.log(`${work}: ${ours.count} triangles, delatin ${theirs.count}, ${extra.toFixed(2)}% more, at most 2% ${extra <= 2 ? "met" : "MISSED"}`);
  });
}
