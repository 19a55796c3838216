// What tessellab.js uses of geometry.js, which the build writes beside it.

export default function init(options: { module_or_path: unknown }): Promise<unknown>;

export function delaunay(coordinates: Float64Array): [triangles: Uint32Array, halfedges: Int32Array, hull: Uint32Array];
export function voronoi(coordinates: Float64Array, bounds: Float64Array): [corners: Float64Array, starts: Uint32Array];
export function triangulate(coordinates: Float64Array, holeStarts: Uint32Array): Uint32Array;
export function poisson(bounds: Float64Array, radius: number, seed: string): Float64Array;
export function relax(coordinates: Float64Array, bounds: Float64Array, iterations: number): Float64Array;
export function simplify(heights: Float64Array, width: number, height: number, maxError: number): [coords: Uint32Array, triangles: Uint32Array, error: number];
