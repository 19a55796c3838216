/** An array of numbers, plain or typed. */
export type Numbers = ArrayLike<number>;

/**
 * Points as `[x0, y0, x1, y1, …]`, as `[[x, y], …]` or as `[{ x, y }, …]`. A `Float64Array` is the fastest.
 * No function changes the points that it is given.
 */
export type Points = Numbers | readonly (Numbers | { readonly x: number; readonly y: number })[];

/** A box as `[xmin, ymin, xmax, ymax]`, or by its size and its least corner, which is 0, 0 if left out. */
export type Bounds = Numbers | { readonly width: number; readonly height: number; readonly x?: number; readonly y?: number };

/** A `.wasm` file: its address, a response to a request for it, or its bytes. */
export type Source = string | URL | Response | ArrayBuffer | ArrayBufferView;

export interface Triangulation {
  /** Three indices of points for each triangle, counter-clockwise with y up. */
  triangles: Uint32Array;
  /**
   * Half-edge `e` goes from `triangles[e]` to the next corner of the same triangle. `halfedges[e]` is its twin in
   * the neighbouring triangle, or -1 on the hull.
   */
  halfedges: Int32Array;
  /** The indices of the points on the convex hull, counter-clockwise with y up. */
  hull: Uint32Array;
}

export interface Diagram {
  /** The corners of every cell, one cell after another, as `x0, y0, x1, y1, …`. */
  corners: Float64Array;
  /** Cell `i` has the corners from number `starts[i]` up to, but not including, number `starts[i + 1]`. */
  starts: Uint32Array;
  /** The box that the cells fill. */
  bounds: [xmin: number, ymin: number, xmax: number, ymax: number];
  /** The corners of a point's cell, counter-clockwise with y up. The first is not repeated. A cell may be empty. */
  cell(index: number): [x: number, y: number][];
  /** Every cell, in the order of the points. */
  cells(): [x: number, y: number][][];
}

export interface Terrain {
  /** The pixel of each vertex, as `column0, row0, column1, row1, …`. Its height is `heights[row * width + column]`. */
  coords: Uint32Array;
  /** Three indices of vertices for each triangle, counter-clockwise if rows count upwards. */
  triangles: Uint32Array;
  /** How far the furthest pixel is above or below the mesh. */
  error: number;
}

/** What every tool's result has. The other fields depend on the tool. */
export interface Result {
  tool: string;
  version: number;
  warnings: string[];
  [field: string]: any;
}

/**
 * Loads the geometry module. Await it before any other call but `run`. Later calls load nothing, unless it failed.
 *
 * @param source `geometry_bg.wasm`, if it is not beside this file.
 */
export default function init(source?: Source | Promise<Source>): Promise<void>;

/**
 * The Delaunay triangulation, laid out as delaunator's is. Of duplicate points the first is used. Points on one
 * line give no triangles, and a hull in order along the line.
 *
 * @example delaunay([[0, 0], [4, 0], [0, 3]]).triangles.length // 3
 */
export function delaunay(points: Points): Triangulation;

/**
 * The Voronoi cell of each point, clipped to a box.
 *
 * @param bounds By default the box round the points, padded if it has no area.
 * @example voronoi([[1, 1], [3, 1]], [0, 0, 4, 2]).cell(0) // the corners of the left half
 */
export function voronoi(points: Points, bounds?: Bounds): Diagram;

/**
 * Fills a polygon, and returns three indices of points for each triangle. Rings may touch at points. Rings that
 * cross are an error.
 *
 * @param points The outline, then each hole.
 * @param holeStarts The index of the first point of each hole, as in earcut.
 * @example triangulate([[0, 0], [4, 0], [4, 4], [0, 4]]).length // 6
 */
export function triangulate(points: Points, holeStarts?: Numbers): Uint32Array;

/**
 * Random points in a box, no two closer than a radius, as `x0, y0, x1, y1, …`.
 *
 * @param seed As in a link, where `7` and `"7"` are the same. By default 1.
 * @example poisson({ width: 800, height: 600 }, 20)
 */
export function poisson(bounds: Bounds, radius: number, seed?: string | number): Float64Array;

/**
 * Lloyd's relaxation: moves each point to the centroid of its cell, and returns `x0, y0, x1, y1, …`.
 *
 * @param iterations By default 1.
 * @example relax([[1, 1]], [0, 0, 4, 2]) // 2, 1
 */
export function relax(points: Points, bounds: Bounds, iterations?: number): Float64Array;

/**
 * Turns a heightmap into a mesh of few triangles, laid out as delatin's is.
 *
 * @param heights Row by row, in any plain or typed array. A NaN is an unknown height, and is passed over.
 * @param width The number of columns, from 2 to 16,384.
 * @param height The number of rows, from 2 to 16,384.
 * @param maxError No pixel will be further than this above or below the mesh.
 * @example simplify([0, 0, 0, 0, 9, 0, 0, 0, 0], 3, 3, 0.5).triangles.length // 12
 */
export function simplify(heights: Numbers, width: number, height: number, maxError: number): Terrain;

/**
 * The JSON result of a link, as the page and the command line give it. The first call loads a larger module.
 * It rejects a bad link, and a tool that needs a GPU.
 *
 * @param source `worker_bg.wasm`, if it is not beside this file.
 * @example (await run("#/dungeon?v=1&seed=7")).rooms
 */
export function run(link: string, source?: Source | Promise<Source>): Promise<Result>;
