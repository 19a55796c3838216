// Bowyer–Watson adds one point at a time and keeps every circle
// empty. A triangle is three indices, listed counter-clockwise.

/** @typedef {[number, number]} Point */

// An imaginary corner at infinity. Each hull edge makes an outer
// triangle with it, so a point beyond the hull is in a circle too.
const INFINITE = -1;

// Positive if a → b → c turns left, negative if it turns right, and
// 0 on a line. Rounding can spoil the sign when it is near 0.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

// The dot product of a − p and b − p; the squared distance if a = b.
/** @type {(p: Point, a: Point, b: Point) => number} */
const dotFrom = ([px, py], [ax, ay], [bx, by]) =>
  (ax - px) * (bx - px) + (ay - py) * (by - py);

// Whether p is strictly inside the circle through t’s corners.
/** @type {(points: Point[], t: number[], p: Point) => boolean} */
function inCircle(points, t, p) {
  const [a, b, c] = t.map((i) => points[i]);
  if (t[2] === INFINITE) {
    // This circle has grown into all that lies beyond AB.
    const onEdge = turn(a, b, p) === 0 && dotFrom(p, a, b) < 0;
    return turn(a, b, p) > 0 || onEdge;
  }
  // This determinant is positive inside the circle and 0 on it.
  return dotFrom(p, a, a) * turn(p, b, c) +
    dotFrom(p, b, b) * turn(p, c, a) +
    dotFrom(p, c, c) * turn(p, a, b) > 0;
}

/** @param {Point[]} points */
export function delaunay(points) {
  // Without three points off one line, there are no triangles.
  const [first] = points;
  const second = points.findIndex((p) => dotFrom(first, p, p) > 0);
  if (second < 0) return [];
  const third = points.findIndex((p) =>
    turn(first, points[second], p) !== 0);
  if (third < 0) return [];

  // 1. Start with no real triangles: only an edge’s two sides.
  let triangles = [[0, second, INFINITE], [second, 0, INFINITE]];

  // 2. Add each point P. The one off that edge’s line goes first. A
  // point that comes again is in no circle, so nothing changes.
  for (const i of [third, ...points.keys()]) {
    const bad = new Set();

    // 3. Try every triangle. The animation tries only near ones.
    for (const t of triangles) {
      // 4. Is P inside this triangle’s circle?
      const isInside = inCircle(points, t, points[i]);

      // 5. If so, the triangle is bad.
      if (isInside) bad.add(t);
    }

    // 6. Remove the bad triangles, leaving a cavity.
    triangles = triangles.filter((t) => !bad.has(t));
    const edges = [];
    for (const [a, b, c] of bad) edges.push([a, b], [b, c], [c, a]);

    // 7. Go over the cavity’s rim. An edge between two bad triangles
    // is listed both ways, and a rim edge only once.
    for (const [a, b] of edges) {
      if (edges.some(([c, d]) => c === b && d === a)) continue;

      // 8. Add the triangle ABP, with INFINITE always last.
      if (a === INFINITE) triangles.push([b, i, a]);
      else if (b === INFINITE) triangles.push([i, a, b]);
      else triangles.push([a, b, i]);
    }
  }

  // 9. Every circle is now empty. Leave out the outer triangles.
  return triangles.filter((t) => !t.includes(INFINITE));
}

// The four points A, B, C and D give ABD and BCD.
console.log(delaunay([[0, 2], [4, 0], [8, 2], [4, 4]]));
