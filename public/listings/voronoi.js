// Two ways to a Voronoi diagram: cut out one well’s cell, or find
// all the borders from the Delaunay triangles. A well is a site.

/** @typedef {[number, number]} Point */

/** @type {(a: Point, b: Point) => number} */
const distance = ([ax, ay], [bx, by]) =>
  Math.hypot(ax - bx, ay - by);

// The part of a convex polygon that is no nearer to q than to p.
/** @type {(ring: Point[], p: Point, q: Point) => Point[]} */
function cutByBisector(ring, [px, py], [qx, qy]) {
  // Negative on p’s side of the bisector, and positive on q’s.
  /** @param {Point} corner */
  const beyond = ([x, y]) =>
    (2 * x - px - qx) * (qx - px) + (2 * y - py - qy) * (qy - py);
  /** @type {Point[]} */
  const kept = [];
  for (const [k, a] of ring.entries()) {
    const b = ring[(k + 1) % ring.length];
    if (beyond(a) <= 0) kept.push(a);
    // A side that crosses the bisector gets a corner there.
    if (beyond(a) * beyond(b) < 0) {
      const t = beyond(a) / (beyond(a) - beyond(b));
      const [[ax, ay], [bx, by]] = [a, b];
      kept.push([ax + t * (bx - ax), ay + t * (by - ay)]);
    }
  }
  return kept;
}

/** @type {(sites: Point[], i: number, box: Point[]) => Point[]} */
export function cell(sites, index, box) {
  // 1. P’s cell starts as the whole box, a list of its corners.
  const p = sites[index];
  let ring = box;

  // 2. Take each other well Q, the nearest first.
  const others = sites.filter((_, i) => i !== index);
  others.sort((a, b) => distance(p, a) - distance(p, b));
  for (const q of others) {
    // 3. The bisector passes halfway to Q. If no corner is that far
    // from P, neither Q nor a later well can cut.
    const halfway = distance(p, q) / 2;
    if (ring.every((corner) => distance(p, corner) < halfway)) break;

    // 4. Keep P’s side of the bisector of P and Q.
    ring = cutByBisector(ring, p, q);
  }
  return ring;
}

// The centre of the circle through a, b and c. From the middle of
// AB, go along the bisector until c is as far away as a.
/** @type {(a: Point, b: Point, c: Point) => Point} */
function circumcentre([ax, ay], [bx, by], [cx, cy]) {
  const turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const dot = (ax - cx) * (bx - cx) + (ay - cy) * (by - cy);
  const t = dot / (2 * turn);
  const [x, y] = [(ax + bx) / 2, (ay + by) / 2];
  return [x - t * (by - ay), y + t * (bx - ax)];
}

// 5. For all cells at once, start from the wells’ Delaunay
// triangles, as the Delaunay listing gives them.
/** @type {(sites: Point[], triangles: number[][]) => Point[][]} */
export function borders(sites, triangles) {
  const centreBeside = new Map();
  const segments = [];

  for (const [a, b, c] of triangles) {
    // 6. The circle’s centre is where three cells meet.
    const centre = circumcentre(sites[a], sites[b], sites[c]);

    // 7. Join the centres across each shared edge. A hull edge has
    // one triangle; its endless border is left out.
    for (const edge of [[a, b], [b, c], [c, a]]) {
      const key = `${Math.min(...edge)},${Math.max(...edge)}`;
      const across = centreBeside.get(key);
      if (across) segments.push([across, centre]);
      else centreBeside.set(key, centre);
    }
  }
  return segments;
}

// 8. Every place is in the cell of its nearest well.
/** @type {(sites: Point[], p: Point) => number} */
export function nearestSite(sites, p) {
  const distances = sites.map((site) => distance(site, p));
  return distances.indexOf(Math.min(...distances));
}

/** @type {Point[]} */
const wells = [[0, 2], [4, 0], [8, 2], [4, 4]];
console.log(cell(wells, 0, [[0, 0], [8, 0], [8, 4], [0, 4]]));
console.log(borders(wells, [[0, 1, 3], [1, 2, 3]]));
console.log(nearestSite(wells, [5, 3]));
