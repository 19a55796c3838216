// Edge flips turn any triangulation into the Delaunay one. A
// triangle is three indices, listed counter-clockwise.

/** @typedef {[number, number]} Point */

// Positive if a → b → c turns left, negative if it turns right, and
// 0 on a line. Rounding can spoil the sign when it is near 0.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

/** @type {(a: Point, b: Point) => number} */
const squaredDistance = ([ax, ay], [bx, by]) =>
  (ax - bx) ** 2 + (ay - by) ** 2;

// Whether p is inside the circle through a, b and c. The determinant
// is positive inside the circle and 0 on it.
/** @type {(a: Point, b: Point, c: Point, p: Point) => boolean} */
function inCircle(a, b, c, p) {
  const [u, v, w] = [a, b, c].map((q) => squaredDistance(p, q));
  const determinant =
    u * turn(p, b, c) + v * turn(p, c, a) + w * turn(p, a, b);
  // Floats are inexact near a tie. Without this small margin, an
  // edge could be flipped back and forth for ever.
  return determinant > 1e-14 * (u + v + w) ** 2;
}

/** @type {(points: Point[], triangles: number[][]) => number[][]} */
export function edgeFlips(points, triangles) {
  // For each edge a → b, the third corner of the triangle on its
  // left. The triangle on its right is found under b → a.
  /** @type {Map<number, number>[]} */
  const apex = points.map(() => new Map());

  /** @type {(a: number, b: number, c: number) => void} */
  function addTriangle(a, b, c) {
    apex[a].set(b, c);
    apex[b].set(c, a);
    apex[c].set(a, b);
  }

  // 1. Start from any triangulation.
  for (const [a, b, c] of triangles) addTriangle(a, b, c);

  // 2. List the edges. One direction of each is enough.
  const suspects = [];
  for (const a of points.keys()) {
    for (const b of apex[a].keys()) {
      if (a < b) suspects.push([a, b]);
    }
  }

  // 3. Go on while the list has an edge. Each flip widens the
  // smallest angle of its two triangles, so this comes to an end.
  while (suspects.length > 0) {
    // 4. Take AB off, and find its triangles ABC and BAD. A hull
    // edge has only one, and a flipped edge has none.
    const [a, b] = /** @type {number[]} */ (suspects.pop());
    const c = apex[a].get(b);
    const d = apex[b].get(a);
    if (c === undefined || d === undefined) continue;

    // 5. AB is illegal if the circle of ABC holds D. Testing C
    // against the circle of BAD would give the same answer.
    if (inCircle(points[a], points[b], points[c], points[d])) {
      // 6. Replace AB by the other diagonal, CD. It always fits:
      // round an illegal edge, ADBC is convex.
      apex[a].delete(b);
      apex[b].delete(a);
      addTriangle(a, d, c);
      addTriangle(b, c, d);

      // 7. List the four edges round it again: each has a new
      // triangle, and may no longer be legal.
      suspects.push([a, d], [d, b], [b, c], [c, a]);
    }
  }

  // 8. Every edge is legal, so this is Delaunay. Each triangle is
  // stored three times: take it from its lowest index.
  const result = [];
  for (const a of points.keys()) {
    for (const [b, c] of apex[a]) {
      if (a < b && a < c) result.push([a, b, c]);
    }
  }
  return result;
}

// A, B, C and D start as ABC and ACD. One flip gives ABD and BCD.
/** @type {Point[]} */
const four = [[0, 2], [4, 0], [8, 2], [4, 4]];
console.log(edgeFlips(four, [[0, 1, 2], [0, 2, 3]]));
