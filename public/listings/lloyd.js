// Lloyd’s relaxation spreads sites evenly, by moving each one to the
// middle of its Voronoi cell again and again.

/** @typedef {[number, number]} Point */

// A polygon’s sides, with the one from the last corner to the first.
/** @type {(ring: Point[]) => [Point, Point][]} */
const edgesOf = (ring) =>
  ring.map((p, i) => [p, ring[(i + 1) % ring.length]]);

// The part of a convex polygon that is no nearer to q than to p.
/** @type {(ring: Point[], p: Point, q: Point) => Point[]} */
function cutByBisector(ring, [px, py], [qx, qy]) {
  // Negative on p’s side of the bisector, and positive on q’s.
  /** @param {Point} corner */
  const beyond = ([x, y]) =>
    (2 * x - px - qx) * (qx - px) + (2 * y - py - qy) * (qy - py);
  /** @type {Point[]} */
  const kept = [];
  for (const [a, b] of edgesOf(ring)) {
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

// Where a cell would balance, which is not the mean of its corners.
// Each side makes a triangle with (0, 0), and their centroids are
// averaged by signed area. What lies outside the cell cancels out.
/** @type {(cell: Point[]) => Point | null} */
function centroid(cell) {
  let [area, x, y] = [0, 0, 0];
  for (const [[ax, ay], [bx, by]] of edgesOf(cell)) {
    const piece = (ax * by - bx * ay) / 2;
    area += piece;
    x += piece * (ax + bx);
    y += piece * (ay + by);
  }
  return area === 0 ? null : [x / (3 * area), y / (3 * area)];
}

// 1. Start with any sites, and a box given as a list of corners.
/** @type {(sites: Point[], box: Point[], n: number) => Point[]} */
export function lloyd(sites, box, steps) {
  // 2. Repeat, because moving the sites changes their cells.
  for (let step = 0; step < steps; step++) {
    // 3. Make the Voronoi cells: every other site cuts its side off
    // the box. A site cuts nothing off its own cell.
    const cells = [];
    for (const p of sites) {
      let cell = box;
      for (const q of sites) cell = cutByBisector(cell, p, q);
      cells.push(cell);
    }

    // 4. Find the centroid of each cell’s area.
    const centroids = cells.map(centroid);

    // 5. Move each site to its centroid. A site outside the box may
    // have an empty cell, and then it stays.
    sites = sites.map((site, i) => centroids[i] ?? site);
  }

  return sites;
}

// The border is at x = 1, so the sites move to x = 0.5 and 2.5.
/** @type {Point[]} */
const square = [[0, 0], [4, 0], [4, 4], [0, 4]];
console.log(lloyd([[0, 0], [2, 0]], square, 1));
