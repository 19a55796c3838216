// Tessellab for JavaScript. tessellab.d.ts documents each export.
//
// The algorithms are in two WebAssembly modules. This file loads them, and turns ordinary values into the typed
// arrays that they take. It checks the types of the arguments, which WebAssembly would coerce without a word.
// The modules check the values.

/** @import * as Api from "./tessellab.js" */

import startGeometry, * as geometry from "./geometry.js";

/** WebAssembly would wrap a larger whole number round to 0. */
const MAX_UINT32 = 2 ** 32 - 1;
/** A box has no usable area if a side is under this part of its largest coordinate, or under `MIN_SIDE`. */
const MIN_RELATIVE_SIDE = 1e-11;
const MIN_SIDE = 1e-29;

let isReady = false;

/** @type {typeof Api.default} */
export default async function init(source) {
  await loadGeometry(source);
  isReady = true;
}

/** @type {typeof Api.delaunay} */
export function delaunay(points) {
  requireInit("delaunay");
  const [triangles, halfedges, hull] = geometry.delaunay(toCoordinates(points));
  return { triangles, halfedges, hull };
}

/** @type {typeof Api.voronoi} */
export function voronoi(points, bounds) {
  requireInit("voronoi");
  const coordinates = toCoordinates(points);
  const box = bounds === undefined ? boxAround(coordinates) : toBox(bounds);
  const [corners, starts] = geometry.voronoi(coordinates, box);
  return {
    corners,
    starts,
    bounds: [box[0], box[1], box[2], box[3]],
    cell: (index) => cellOf(corners, starts, index),
    cells: () => Array.from({ length: starts.length - 1 }, (_, index) => cellOf(corners, starts, index)),
  };
}

/** @type {typeof Api.triangulate} */
export function triangulate(points, holeStarts) {
  requireInit("triangulate");
  holeStarts ??= [];
  if (!isList(holeStarts)) throw mustBe("holeStarts", "an array of indices", holeStarts);
  const starts = Uint32Array.from(holeStarts, (start, k) => toWholeNumber(start, `holeStarts[${k}]`));
  return geometry.triangulate(toCoordinates(points), starts);
}

/** @type {typeof Api.poisson} */
export function poisson(bounds, radius, seed = 1) {
  requireInit("poisson");
  if (typeof seed !== "string" && !Number.isFinite(seed)) throw mustBe("seed", "text or a finite number", seed);
  return geometry.poisson(toBox(bounds), toNumber(radius, "radius"), String(seed));
}

/** @type {typeof Api.relax} */
export function relax(points, bounds, iterations = 1) {
  requireInit("relax");
  return geometry.relax(toCoordinates(points), toBox(bounds), toWholeNumber(iterations, "iterations"));
}

/** @type {typeof Api.simplify} */
export function simplify(heights, width, height, maxError) {
  requireInit("simplify");
  if (!isList(heights)) throw mustBe("heights", "an array of numbers", heights);
  const [coords, triangles, error] = geometry.simplify(
    toNumbers(heights, "heights"),
    toWholeNumber(width, "width"),
    toWholeNumber(height, "height"),
    toNumber(maxError, "maxError"),
  );
  return { coords, triangles, error };
}

/** @type {typeof Api.run} */
export async function run(link, source) {
  if (typeof link !== "string") throw mustBe("link", 'text such as "#/dungeon?seed=7"', link);
  if (isObject(source) && Object.getPrototypeOf(source) === Object.prototype) {
    throw new TypeError('Settings go in the link, as in "#/dungeon?seed=7". The second argument is the .wasm file.');
  }
  const tools = await loadTools(source);
  return JSON.parse(tools.run(link));
}

// Loading. Bundlers find a file by the pattern `new URL("…", import.meta.url)`, so each is written out in full.

const loadGeometry = once(async (source = new URL("./geometry_bg.wasm", import.meta.url)) => {
  await startGeometry({ module_or_path: await open(await source) });
});

const loadTools = once(async (source = new URL("./worker_bg.wasm", import.meta.url)) => {
  const [tools, file] = await Promise.all([import("./worker.js"), Promise.resolve(source).then(open)]);
  await tools.default({ module_or_path: file });
  return tools;
});

/**
 * Makes every call of a loader share the first call's promise. After a failure, the next call tries again.
 * @template T
 * @param {(source?: Api.Source | Promise<Api.Source>) => Promise<T>} load
 * @returns {typeof load}
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return (source) => {
    loading ??= load(source).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/**
 * Fetches or reads an address. Any other source is returned as it is.
 * @param {Api.Source} source
 * @returns {Promise<Api.Source>}
 */
async function open(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const address = String(source);
  // Node's fetch cannot read a file. An import of node:fs would stop a bundler that builds for the browser.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs/promises");
  try {
    if (files && address.startsWith("file:")) return await files.readFile(new URL(address));
    if (files && !URL.canParse(address)) return await files.readFile(address);
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response;
  } catch (cause) {
    throw new Error(`Could not load ${address}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {string} name The function that was called. */
function requireInit(name) {
  if (!isReady) throw new Error(`Tessellab is not loaded yet. Write "await init()" before calling ${name}().`);
}

// Arguments.

/**
 * Any form of points as x0, y0, x1, y1, …
 * @param {unknown} points
 */
function toCoordinates(points) {
  if (points instanceof Float64Array) return points;
  if (!isList(points)) throw mustBe("points", "an array of numbers, of [x, y] or of {x, y}", points);
  if (typeof points[0] === "number") return toNumbers(points, "points");

  const coordinates = new Float64Array(2 * points.length);
  for (let k = 0; k < points.length; k++) {
    const point = points[k];
    const isPair = isList(point);
    if (isPair ? point.length !== 2 : !isObject(point)) throw mustBe(`points[${k}]`, "[x, y] or {x, y}", point);
    const x = isPair ? point[0] : point.x;
    const y = isPair ? point[1] : point.y;
    if (typeof x !== "number") throw mustBe(`The x of points[${k}]`, "a number", x);
    if (typeof y !== "number") throw mustBe(`The y of points[${k}]`, "a number", y);
    coordinates[2 * k] = x;
    coordinates[2 * k + 1] = y;
  }
  return coordinates;
}

/**
 * Either form of bounds as xmin, ymin, xmax, ymax.
 * @param {unknown} bounds
 */
function toBox(bounds) {
  if (isList(bounds) && bounds.length === 4) return toNumbers(bounds, "bounds");
  if (isList(bounds) || !isObject(bounds)) throw mustBe("bounds", "[xmin, ymin, xmax, ymax] or {width, height}", bounds);
  const { x = 0, y = 0, width, height } = bounds;
  const xmin = toNumber(x, "bounds.x");
  const ymin = toNumber(y, "bounds.y");
  return Float64Array.of(xmin, ymin, xmin + toNumber(width, "bounds.width"), ymin + toNumber(height, "bounds.height"));
}

/**
 * @param {ArrayLike<unknown>} list
 * @param {string} place
 */
function toNumbers(list, place) {
  if (list instanceof Float64Array) return list;
  // A typed array holds only one type, so its first element speaks for all.
  if (ArrayBuffer.isView(list) && typeof list[0] === "number") return new Float64Array(/** @type {ArrayLike<number>} */ (list));
  const numbers = new Float64Array(list.length);
  for (let k = 0; k < list.length; k++) {
    const value = list[k];
    if (typeof value !== "number") throw mustBe(`${place}[${k}]`, "a number", value);
    numbers[k] = value;
  }
  return numbers;
}

/**
 * @param {unknown} value
 * @param {string} place
 */
function toNumber(value, place) {
  if (typeof value !== "number") throw mustBe(place, "a number", value);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} place
 */
function toWholeNumber(value, place) {
  if (!isWholeBelow(value, MAX_UINT32 + 1)) throw mustBe(place, `a whole number from 0 to ${MAX_UINT32}`, value);
  return value;
}

/**
 * @param {unknown} value
 * @param {number} limit
 * @returns {value is number}
 */
function isWholeBelow(value, limit) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit;
}

/**
 * Whether a value is an array, plain or typed.
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * An error such as: points[3] must be a number, but is "7".
 * @param {string} place
 * @param {string} expected
 * @param {unknown} value
 */
function mustBe(place, expected, value) {
  return new TypeError(`${place} must be ${expected}, but is ${describe(value)}.`);
}

/** @param {unknown} value */
function describe(value) {
  if (isList(value)) return `an array of length ${value.length}`;
  if (isObject(value)) return "an object";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

// Cells.

/**
 * The box round some points, padded if it has no area.
 * @param {Float64Array} coordinates
 */
function boxAround(coordinates) {
  let xmin = Infinity;
  let ymin = Infinity;
  let xmax = -Infinity;
  let ymax = -Infinity;
  for (let k = 0; k < coordinates.length; k += 2) {
    const x = coordinates[k];
    const y = coordinates[k + 1];
    // A bad point must not spoil the box, or the error might blame the bounds rather than the point.
    if (!Number.isFinite(x) || !Number.isFinite(y)) continue;
    xmin = Math.min(xmin, x);
    ymin = Math.min(ymin, y);
    xmax = Math.max(xmax, x);
    ymax = Math.max(ymax, y);
  }
  const hasNoPoints = xmin > xmax;
  if (hasNoPoints) return Float64Array.of(-1, -1, 1, 1);

  const magnitude = Math.max(-xmin, -ymin, xmax, ymax);
  const leastSide = Math.max(MIN_RELATIVE_SIDE * magnitude, MIN_SIDE);
  const shortSide = Math.min(xmax - xmin, ymax - ymin);
  const longSide = Math.max(xmax - xmin, ymax - ymin);
  if (shortSide >= leastSide) return Float64Array.of(xmin, ymin, xmax, ymax);

  // A row of points is padded by half its length. A lone point has no length to go by.
  const margin = longSide >= leastSide ? longSide / 2 : Math.max(1, leastSide);
  return Float64Array.of(xmin - margin, ymin - margin, xmax + margin, ymax + margin);
}

/**
 * One cell's corners as pairs.
 * @param {Float64Array} corners
 * @param {Uint32Array} starts
 * @param {number} index
 */
function cellOf(corners, starts, index) {
  const count = starts.length - 1;
  if (!isWholeBelow(index, count)) throw mustBe("A cell's index", `a whole number below ${count}`, index);
  /** @type {[number, number][]} */
  const ring = [];
  for (let k = starts[index]; k < starts[index + 1]; k++) ring.push([corners[2 * k], corners[2 * k + 1]]);
  return ring;
}
