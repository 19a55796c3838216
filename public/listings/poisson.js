// Poisson disk sampling, by Bridson’s algorithm: random points in a
// box, with no two closer than r.

/** @typedef {[number, number]} Point */

// The pseudocode’s k. More tries take longer but leave fewer gaps.
const TRIES = 30;

// A random place r to 2r from p. The ring has more room further out,
// as area grows with the square of the distance. So it is the square
// that is drawn evenly, from r² to 4r², and then its root is taken.
/** @type {(p: Point, r: number, random: () => number) => Point} */
function inRingAround([x, y], r, random) {
  const angle = 2 * Math.PI * random();
  const d = r * Math.sqrt(1 + 3 * random());
  return [x + d * Math.cos(angle), y + d * Math.sin(angle)];
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} r
 */
export function poisson(width, height, r, random = Math.random) {
  // 1. Lay a grid of cells r/√2 wide. A cell’s diagonal is then r,
  // so no cell can hold two points.
  /** @type {Map<string, Point>} */
  const grid = new Map();
  const side = r / Math.SQRT2;
  /** @param {Point} p */
  const cellOf = (p) => p.map((v) => Math.floor(v / side));

  // A point within r is at most two cells away, so 5 × 5 cells are
  // searched, however many points there are.
  /** @param {Point} p */
  function isCrowded([x, y]) {
    const [column, row] = cellOf([x, y]);
    for (let i = column - 2; i <= column + 2; i++) {
      for (let j = row - 2; j <= row + 2; j++) {
        const q = grid.get([i, j].join());
        if (q && Math.hypot(q[0] - x, q[1] - y) < r) return true;
      }
    }
    return false;
  }

  // 2. Place a first point, and make it active: there may still be
  // room beside it.
  /** @type {Point} */
  const first = [width * random(), height * random()];
  grid.set(cellOf(first).join(), first);
  const active = [first];

  // 3. While there are active points, pick one, P, at random.
  while (active.length > 0) {
    const index = Math.floor(active.length * random());
    let found = false;

    // 4. Try up to k times.
    for (let attempt = 0; attempt < TRIES; attempt++) {
      // 5. Throw a candidate r to 2r from P.
      const candidate = inRingAround(active[index], r, random);

      // 6. It misses if it is outside, or within r of a point.
      const [x, y] = candidate;
      const inBox = x >= 0 && x <= width && y >= 0 && y <= height;
      if (!inBox || isCrowded(candidate)) continue;

      // 7. Otherwise it is a new active point. Stop trying.
      grid.set(cellOf(candidate).join(), candidate);
      active.push(candidate);
      found = true;
      break;
    }

    // 8. If all k missed, P retires. It stays in the grid.
    if (!found) active.splice(index, 1);
  }

  // 10. No two points are closer than r.
  return [...grid.values()];
}

// About 150 points fit, and the number varies from run to run.
console.log(poisson(800, 600, 46).length);
