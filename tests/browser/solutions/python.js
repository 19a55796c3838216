// Each lab's solution in Python, and the mistakes that the app recognises by their outputs.

import { lab } from "./lab.js";

export default {
  orientation: lab(
    `def orientation(a, b, c):
    ux, uy = b[0] - a[0], b[1] - a[1]
    vx, vy = c[0] - a[0], c[1] - a[1]
    cross = ux * vy - uy * vx
    if cross > 0:
        return 1
    if cross < 0:
        return -1
    return 0
`,
    {
      reversed: [["ux * vy - uy * vx", "uy * vx - ux * vy"]],
      "no-zero": [["return 0", "return -1"]],
      raw: [["return 1", "return cross"], ["return -1", "return cross"]],
      "not-relative": [["ux * vy - uy * vx", "b[0] * c[1] - b[1] * c[0]"]],
    },
  ),

  circumcentre: lab(
    `def circumcentre(a, b, c):
    bx, by = b[0] - a[0], b[1] - a[1]
    cx, cy = c[0] - a[0], c[1] - a[1]
    b2 = bx * bx + by * by
    c2 = cx * cx + cy * cy
    d = 2 * (bx * cy - by * cx)
    x = (cy * b2 - by * c2) / d
    y = (bx * c2 - cx * b2) / d
    return (a[0] + x, a[1] + y)
`,
    {
      doubled: [["2 * (bx * cy - by * cx)", "bx * cy - by * cx"]],
      relative: [["(a[0] + x, a[1] + y)", "(x, y)"]],
      mean: [["(a[0] + x, a[1] + y)", "((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3)"]],
      absolute: [["2 * (", "2 * abs("]],
    },
  ),

  "in-circle": lab(
    `def in_circle(a, b, c, p):
    x, y = circumcentre(a, b, c)
    radius2 = (a[0] - x) ** 2 + (a[1] - y) ** 2
    distance2 = (p[0] - x) ** 2 + (p[1] - y) ** 2
    return distance2 < radius2
`,
    {
      "on-circle": [["< radius2", "<= radius2"]],
      reversed: [["< radius2", "> radius2"]],
      "in-triangle": [
        ["distance2 < radius2", "orientation(a, b, p) > 0 and orientation(b, c, p) > 0 and orientation(c, a, p) > 0"],
      ],
      unsquared: [["< radius2", "< radius2 ** 0.5"]],
    },
  ),

  ear: lab(
    `def is_ear(polygon, i):
    n = len(polygon)
    before, after = (i - 1) % n, (i + 1) % n
    a, b, c = polygon[before], polygon[i], polygon[after]
    if orientation(a, b, c) <= 0:
        return False
    for j, p in enumerate(polygon):
        if j in (before, i, after):
            continue
        sides = [orientation(a, b, p), orientation(b, c, p), orientation(c, a, p)]
        if min(sides) >= 0:
            return False
    return True
`,
    {
      "convex-only": [["min(sides) >= 0", "False"]],
      "empty-only": [["orientation(a, b, c) <= 0", "False"], [">= 0", ">= 0 or max(sides) <= 0"]],
      strict: [[">= 0", "> 0"]],
      "own-corners": [["j in (before, i, after)", "False"]],
    },
  ),

  rim: lab(
    `def rim(triangles):
    edges = []
    for a, b, c in triangles:
        edges += [(a, b), (b, c), (c, a)]
    return [(a, b) for a, b in edges if (b, a) not in edges]
`,
    {
      "ordered-pairs": [["(b, a) not in edges", "edges.count((a, b)) == 1"]],
      shared: [["not in edges", "in edges"]],
      sorted: [["(a, b) for", "(min(a, b), max(a, b)) for"]],
      "one-copy": [["not in edges", "not in edges[: edges.index((a, b))]"]],
    },
  ),

  nearest: lab(
    `def nearest_site(sites, p):
    best = 0
    best_distance = float("inf")
    for i, (x, y) in enumerate(sites):
        dx, dy = x - p[0], y - p[1]
        distance = dx * dx + dy * dy
        if distance < best_distance:
            best, best_distance = i, distance
    return best
`,
    {
      "last-tie": [["< best_distance", "<= best_distance"]],
      manhattan: [["dx * dx + dy * dy", "abs(dx) + abs(dy)"]],
      furthest: [['float("inf")', "-1"], ["< best_distance", "> best_distance"]],
      point: [["return best", "return sites[best]"]],
    },
  ),

  centroid: lab(
    `def centroid(polygon):
    n = len(polygon)
    total = x = y = 0
    for i in range(n):
        x1, y1 = polygon[i]
        x2, y2 = polygon[(i + 1) % n]
        w = x1 * y2 - x2 * y1
        total += w
        x += (x1 + x2) * w
        y += (y1 + y2) * w
    divisor = 3 * total
    return (x / divisor, y / divisor)
`,
    {
      mean: [["(x1 + x2) * w", "x1"], ["(y1 + y2) * w", "y1"], ["3 * total", "n"]],
      doubled: [["3 * total", "3 * (total / 2)"]],
      halved: [["3 * total", "6 * total"]],
      open: [["range(n)", "range(n - 1)"]],
    },
  ),

  poisson: lab(
    `def fits(p, grid, r):
    width = r / 2 ** 0.5
    column, row = int(p[0] / width), int(p[1] / width)
    reach = 2
    for j in range(max(row - reach, 0), min(row + reach + 1, len(grid))):
        for i in range(max(column - reach, 0), min(column + reach + 1, len(grid[j]))):
            q = grid[j][i]
            if q is not None and (q[0] - p[0]) ** 2 + (q[1] - p[1]) ** 2 < r * r:
                return False
    return True
`,
    {
      "three-by-three": [["reach = 2", "reach = 1"]],
      "own-cell": [["reach = 2", "reach = 0"]],
      touching: [["< r * r", "<= r * r"]],
      swapped: [["grid[j][i]", "grid[i][j]"]],
    },
  ),

  kruskal: lab(
    `def kruskal(count, edges):
    label = list(range(count))
    tree = []
    for a, b, _ in sorted(edges, key=lambda edge: edge[2]):
        if label[a] != label[b]:
            tree.append((a, b))
            old, new = label[b], label[a]
            label = [new if own == old else own for own in label]
    return tree
`,
    {
      unsorted: [["sorted(edges, key=lambda edge: edge[2])", "edges"]],
      "no-check": [["label[a] != label[b]", "len(tree) < count - 1"]],
      seen: [["label[a] != label[b]", "not (any(a in edge for edge in tree) and any(b in edge for edge in tree))"]],
      longest: [["edge[2]", "-edge[2]"]],
    },
  ),

  "bowyer-watson": lab(
    `def bowyer_watson(points):
    n = len(points)
    vertices = points + [(-100000, -61000), (100000, -61000), (1000, 100000)]
    triangles = [(n, n + 1, n + 2)]
    for i, p in enumerate(points):
        kept = []
        edges = []
        for a, b, c in triangles:
            u, v, w = vertices[a], vertices[b], vertices[c]
            if in_circle(u, v, w, p):
                edges += [(a, b), (b, c), (c, a)]
            else:
                kept.append((a, b, c))
        for a, b in edges:
            if (b, a) not in edges:
                kept.append((a, b, i))
        triangles = kept
    return [triangle for triangle in triangles if max(triangle) < n]
`,
    {
      "giant-left": [["[triangle for triangle in triangles if max(triangle) < n]", "triangles"]],
      "ordered-pairs": [["(b, a) not in edges", "len(kept) < 500"]],
      containment: [
        ["in_circle(u, v, w, p)", "orientation(u, v, p) > 0 and orientation(v, w, p) > 0 and orientation(w, u, p) > 0"],
      ],
      "small-giant": [["(-100000, -61000), (100000, -61000), (1000, 100000)", "(-30, -30), (70, -30), (10, 70)"]],
    },
  ),
};
