// Ear clipping splits a polygon without holes into triangles, each
// given as three indices into its points.

/** @typedef {[number, number]} Point */

// Positive if a → b → c turns left, negative if it turns right, and
// 0 on a line. Rounding can spoil the sign when it is near 0.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

// p is in or on a counter-clockwise triangle if it is to the right
// of none of the three sides.
/** @type {(a: Point, b: Point, c: Point, p: Point) => boolean} */
const inTriangle = (a, b, c, p) =>
  turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;

// The vertex at position k of the ring, between its neighbours.
/** @type {(ring: number[], k: number) => number[]} */
const cornersAt = (ring, k) =>
  [-1, 0, 1].map((d) => ring[(k + d + ring.length) % ring.length]);

// Any start works. The animation starts at the first reflex vertex,
// where the outline turns right.
/** @type {(points: Point[], ring: number[]) => number} */
function firstReflex(points, ring) {
  for (const k of ring.keys()) {
    const [a, b, c] = cornersAt(ring, k).map((i) => points[i]);
    if (turn(a, b, c) < 0) return k;
  }
  return 0;
}

/** @param {Point[]} points */
export function earClipping(points) {
  // 1. Walk the outline. The points must run counter-clockwise, so
  // that the inside is always on the left.
  const ring = [...points.keys()];
  const triangles = [];
  let start = firstReflex(points, ring);
  let skipped = 0;

  // 3. Go on while more than three vertices are left.
  while (ring.length > 3) {
    // A valid polygon always has an ear, so a whole lap without one
    // means that the input is wrong.
    if (skipped === ring.length) return null;

    // 4. B is the next vertex, between A and C.
    const k = (start + skipped) % ring.length;
    const corners = cornersAt(ring, k);
    const [a, b, c] = corners.map((i) => points[i]);

    // 5. Skip B unless ABC turns left. At a right turn, the triangle
    // would cover ground outside the polygon.
    if (turn(a, b, c) <= 0) {
      skipped += 1;
      continue;
    }

    // 6. Skip B if another vertex is in or on ABC, because the cut
    // from A to C would meet the outline.
    const others = ring.filter((i) => !corners.includes(i));
    if (others.some((i) => inTriangle(a, b, c, points[i]))) {
      skipped += 1;
      continue;
    }

    // 7. ABC is an ear. Cut it off, remove B and go on from C.
    triangles.push(corners);
    ring.splice(k, 1);
    start = k;
    skipped = 0;
  }

  // 8. What is left is the last triangle.
  triangles.push(ring);

  // 9. Each cut removed one vertex, so n gave n − 2 triangles.
  return triangles;
}

// An L-shaped room: six vertices give four triangles.
console.log(earClipping(
  [[6, 0], [6, 2], [2, 2], [2, 5], [0, 5], [0, 0]]));
