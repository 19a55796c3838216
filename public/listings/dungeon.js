// Chooses which rooms of a dungeon get a corridor between them. A
// room is given by its centre, and an edge by two rooms’ indices.

/** @typedef {[number, number]} Point */

// AB is a Delaunay edge if an empty circle passes through A and B.
// That is so if the widest angle at which a room on its left sees
// AB, and the widest from its right, add up to less than 180°.
/** @type {(centres: Point[], a: Point, b: Point) => boolean} */
function isDelaunayEdge(centres, [ax, ay], [bx, by]) {
  let left = 0;
  let right = 0;
  for (const [x, y] of centres) {
    if ((x === ax && y === ay) || (x === bx && y === by)) continue;
    const cross = (ax - x) * (by - y) - (ay - y) * (bx - x);
    const dot = (ax - x) * (bx - x) + (ay - y) * (by - y);
    const angle = Math.atan2(cross, dot);
    left = Math.max(left, angle);
    right = Math.max(right, -angle);
  }
  return left + right < Math.PI;
}

// 2. Triangulate the centres. Trying every pair takes O(n³) time,
// which will do for a few dozen rooms.
/** @param {Point[]} centres */
function delaunayEdges(centres) {
  const edges = [];
  for (let b = 0; b < centres.length; b++) {
    for (let a = 0; a < b; a++) {
      if (isDelaunayEdge(centres, centres[a], centres[b])) {
        edges.push([a, b]);
      }
    }
  }
  return edges;
}

// Union-find: following the parents leads to the one room that
// stands for the whole set of rooms joined so far.
/** @type {(parent: number[], room: number) => number} */
function setOf(parent, room) {
  while (parent[room] !== room) {
    // Skipping a parent makes the next search shorter.
    parent[room] = parent[parent[room]];
    room = parent[room];
  }
  return room;
}

// Kruskal’s algorithm finds the shortest tree that joins all the
// rooms. Each room starts in a set of its own.
/** @param {Point[]} centres */
export function spanningTree(centres) {
  const parent = [...centres.keys()];
  const tree = [];

  /** @param {number[]} edge */
  function length(edge) {
    const [[ax, ay], [bx, by]] = edge.map((room) => centres[room]);
    return Math.hypot(ax - bx, ay - by);
  }

  // 3. Take each edge, the shortest first.
  const edges = delaunayEdges(centres);
  edges.sort((one, other) => length(one) - length(other));
  for (const [a, b] of edges) {
    // 4. Skip it if its rooms are in one set: they are joined
    // already, so it would close a loop.
    if (setOf(parent, a) === setOf(parent, b)) continue;

    // 5. Otherwise take it, and join the two sets.
    tree.push([a, b]);
    parent[setOf(parent, a)] = setOf(parent, b);
  }

  return tree;
}

// 6. Put a random share (0 to 1) of the other edges back. Each one
// closes a loop, which gives the player a choice of ways.
/** @type {(centres: Point[], share: number) => number[][]} */
export function loops(centres, share) {
  const tree = new Set(spanningTree(centres).map(String));
  const spare = delaunayEdges(centres)
    .filter((edge) => !tree.has(String(edge)));
  const wanted = Math.round(share * spare.length);
  while (spare.length > wanted) {
    spare.splice(Math.floor(spare.length * Math.random()), 1);
  }
  return spare;
}

/** @type {Point[]} */
const rooms = [[0, 0], [3, 0], [3, 4], [9, 4]];
console.log(spanningTree(rooms));
console.log(loops(rooms, 0.5));
