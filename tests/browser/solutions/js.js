// Each lab's solution in JavaScript, and the mistakes that the app recognises by their outputs.

import { lab } from "./lab.js";

export default {
  orientation: lab(
    `function orientation(a, b, c) {
    const ux = b[0] - a[0], uy = b[1] - a[1];
    const vx = c[0] - a[0], vy = c[1] - a[1];
    const cross = ux * vy - uy * vx;
    if (cross > 0) return 1;
    if (cross < 0) return -1;
    return 0;
}`,
    {
      reversed: [["ux * vy - uy * vx", "uy * vx - ux * vy"]],
      "no-zero": [["return 0", "return -1"]],
      raw: [["return 1", "return cross"], ["return -1", "return cross"]],
      "not-relative": [["ux * vy - uy * vx", "b[0] * c[1] - b[1] * c[0]"]],
    },
  ),

  circumcentre: lab(
    `function circumcentre(a, b, c) {
    const bx = b[0] - a[0], by = b[1] - a[1];
    const cx = c[0] - a[0], cy = c[1] - a[1];
    const b2 = bx * bx + by * by;
    const c2 = cx * cx + cy * cy;
    const d = 2 * (bx * cy - by * cx);
    const x = (cy * b2 - by * c2) / d;
    const y = (bx * c2 - cx * b2) / d;
    return [a[0] + x, a[1] + y];
}`,
    {
      doubled: [["2 * (bx * cy - by * cx)", "bx * cy - by * cx"]],
      relative: [["[a[0] + x, a[1] + y]", "[x, y]"]],
      mean: [["[a[0] + x, a[1] + y]", "[(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3]"]],
      absolute: [["2 * (", "2 * Math.abs("]],
    },
  ),

  "in-circle": lab(
    `function inCircle(a, b, c, p) {
    const [x, y] = circumcentre(a, b, c);
    const radius2 = (a[0] - x) ** 2 + (a[1] - y) ** 2;
    const distance2 = (p[0] - x) ** 2 + (p[1] - y) ** 2;
    return distance2 < radius2;
}`,
    {
      "on-circle": [["< radius2", "<= radius2"]],
      reversed: [["< radius2", "> radius2"]],
      "in-triangle": [
        ["distance2 < radius2", "orientation(a, b, p) > 0 && orientation(b, c, p) > 0 && orientation(c, a, p) > 0"],
      ],
      unsquared: [["< radius2", "< Math.sqrt(radius2)"]],
    },
  ),

  ear: lab(
    `function isEar(polygon, i) {
    const n = polygon.length;
    const before = (i + n - 1) % n, after = (i + 1) % n;
    const a = polygon[before], b = polygon[i], c = polygon[after];
    if (orientation(a, b, c) <= 0) return false;
    for (let j = 0; j < n; j++) {
        if (j === before || j === i || j === after) continue;
        const p = polygon[j];
        const sides = [orientation(a, b, p), orientation(b, c, p), orientation(c, a, p)];
        if (Math.min(...sides) >= 0) return false;
    }
    return true;
}`,
    {
      "convex-only": [["if (Math.min(...sides) >= 0) return false;", ""]],
      "empty-only": [
        ["if (orientation(a, b, c) <= 0) return false;", ""],
        [">= 0", ">= 0 || Math.max(...sides) <= 0"],
      ],
      strict: [[">= 0", "> 0"]],
      "own-corners": [["if (j === before || j === i || j === after) continue;", ""]],
    },
  ),

  rim: lab(
    `function rim(triangles) {
    const edges = triangles.flatMap(([a, b, c]) => [[a, b], [b, c], [c, a]]);
    const find = (a, b) => edges.findIndex((edge) => edge[0] === a && edge[1] === b);
    const outline = [];
    for (const [a, b] of edges) {
        if (find(b, a) === -1) outline.push([a, b]);
    }
    return outline;
}`,
    {
      "ordered-pairs": [["find(b, a) === -1", "edges.filter((edge) => edge[0] === a && edge[1] === b).length === 1"]],
      shared: [["=== -1", "!== -1"]],
      sorted: [["push([a, b])", "push([Math.min(a, b), Math.max(a, b)])"]],
      "one-copy": [["=== -1", "=== -1 || find(a, b) < find(b, a)"]],
    },
  ),

  nearest: lab(
    `function nearestSite(sites, p) {
    let best = 0;
    let bestDistance = Infinity;
    for (let i = 0; i < sites.length; i++) {
        const dx = sites[i][0] - p[0], dy = sites[i][1] - p[1];
        const distance = dx * dx + dy * dy;
        if (distance < bestDistance) {
            best = i;
            bestDistance = distance;
        }
    }
    return best;
}`,
    {
      "last-tie": [["< bestDistance", "<= bestDistance"]],
      manhattan: [["dx * dx + dy * dy", "Math.abs(dx) + Math.abs(dy)"]],
      furthest: [["Infinity", "-1"], ["< bestDistance", "> bestDistance"]],
      point: [["return best", "return sites[best]"]],
    },
  ),

  centroid: lab(
    `function centroid(polygon) {
    const n = polygon.length;
    let total = 0, x = 0, y = 0;
    for (let i = 0; i < n; i++) {
        const [x1, y1] = polygon[i];
        const [x2, y2] = polygon[(i + 1) % n];
        const w = x1 * y2 - x2 * y1;
        total += w;
        x += (x1 + x2) * w;
        y += (y1 + y2) * w;
    }
    const divisor = 3 * total;
    return [x / divisor, y / divisor];
}`,
    {
      mean: [["(x1 + x2) * w", "x1"], ["(y1 + y2) * w", "y1"], ["3 * total", "n"]],
      doubled: [["3 * total", "3 * (total / 2)"]],
      halved: [["3 * total", "6 * total"]],
      open: [["i < n", "i < n - 1"]],
    },
  ),

  poisson: lab(
    `function fits(p, grid, r) {
    const width = r / Math.SQRT2;
    const column = Math.floor(p[0] / width);
    const row = Math.floor(p[1] / width);
    const reach = 2;
    for (let j = row - reach; j <= row + reach; j++) {
        for (let i = column - reach; i <= column + reach; i++) {
            const q = grid[j]?.[i];
            if (q && (q[0] - p[0]) ** 2 + (q[1] - p[1]) ** 2 < r * r) return false;
        }
    }
    return true;
}`,
    {
      "three-by-three": [["reach = 2", "reach = 1"]],
      "own-cell": [["reach = 2", "reach = 0"]],
      touching: [["< r * r", "<= r * r"]],
      swapped: [["grid[j]?.[i]", "grid[i]?.[j]"]],
    },
  ),

  kruskal: lab(
    `function kruskal(count, edges) {
    let label = Array.from({ length: count }, (_, room) => room);
    const tree = [];
    for (const [a, b] of [...edges].sort((e, f) => e[2] - f[2])) {
        if (label[a] !== label[b]) {
            tree.push([a, b]);
            label = label.map((own) => (own === label[b] ? label[a] : own));
        }
    }
    return tree;
}`,
    {
      unsorted: [["[...edges].sort((e, f) => e[2] - f[2])", "edges"]],
      "no-check": [["label[a] !== label[b]", "tree.length < count - 1"]],
      seen: [["label[a] !== label[b]", "!(tree.flat().includes(a) && tree.flat().includes(b))"]],
      longest: [["e[2] - f[2]", "f[2] - e[2]"]],
    },
  ),

  "bowyer-watson": lab(
    `function bowyerWatson(points) {
    const n = points.length;
    const vertices = [...points, [-100000, -61000], [100000, -61000], [1000, 100000]];
    let triangles = [[n, n + 1, n + 2]];
    for (let i = 0; i < n; i++) {
        const p = vertices[i];
        const kept = [];
        const edges = [];
        for (const [a, b, c] of triangles) {
            const u = vertices[a], v = vertices[b], w = vertices[c];
            if (inCircle(u, v, w, p)) edges.push([a, b], [b, c], [c, a]);
            else kept.push([a, b, c]);
        }
        for (const [a, b] of edges) {
            if (!edges.some((edge) => edge[0] === b && edge[1] === a)) kept.push([a, b, i]);
        }
        triangles = kept;
    }
    return triangles.filter((triangle) => Math.max(...triangle) < n);
}`,
    {
      "giant-left": [[".filter((triangle) => Math.max(...triangle) < n)", ""]],
      "ordered-pairs": [["!edges.some((edge) => edge[0] === b && edge[1] === a)", "kept.length < 500"]],
      containment: [
        ["inCircle(u, v, w, p)", "orientation(u, v, p) > 0 && orientation(v, w, p) > 0 && orientation(w, u, p) > 0"],
      ],
      "small-giant": [["[-100000, -61000], [100000, -61000], [1000, 100000]", "[-30, -30], [70, -30], [10, 70]"]],
    },
  ),
};
