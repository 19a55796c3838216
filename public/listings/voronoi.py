# Two ways to a Voronoi diagram: cut out one well’s cell, or find all
# the borders from the Delaunay triangles. A well is a site.

from math import dist

Point = tuple[float, float]
Ring = list[Point]


# The part of a convex polygon that is no nearer to q than to p.
def cut_by_bisector(ring: Ring, p: Point, q: Point) -> Ring:
    (px, py), (qx, qy) = p, q

    # Negative on p’s side of the bisector, and positive on q’s.
    def beyond(corner: Point) -> float:
        x, y = corner[0] - (px + qx) / 2, corner[1] - (py + qy) / 2
        return x * (qx - px) + y * (qy - py)

    kept = []
    for k, a in enumerate(ring):
        b = ring[(k + 1) % len(ring)]
        if beyond(a) <= 0:
            kept.append(a)
        # A side that crosses the bisector gets a corner there.
        if beyond(a) * beyond(b) < 0:
            t = beyond(a) / (beyond(a) - beyond(b))
            (ax, ay), (bx, by) = a, b
            kept.append((ax + t * (bx - ax), ay + t * (by - ay)))
    return kept


def cell(sites: list[Point], index: int, box: Ring) -> Ring:
    # 1. P’s cell starts as the whole box, a list of its corners.
    p = sites[index]
    ring = box

    # 2. Take each other well Q, the nearest first.
    others = sites[:index] + sites[index + 1 :]
    for q in sorted(others, key=lambda other: dist(p, other)):
        # 3. The bisector passes halfway to Q. If no corner is that
        # far from P, neither Q nor a later well can cut.
        if all(dist(p, corner) < dist(p, q) / 2 for corner in ring):
            break

        # 4. Keep P’s side of the bisector of P and Q.
        ring = cut_by_bisector(ring, p, q)
    return ring


# The centre of the circle through a, b and c. From the middle of AB,
# go along the bisector until c is as far away as a.
def circumcentre(a: Point, b: Point, c: Point) -> Point:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    dot = (ax - cx) * (bx - cx) + (ay - cy) * (by - cy)
    t = dot / (2 * turn)
    x, y = (ax + bx) / 2, (ay + by) / 2
    return x - t * (by - ay), y + t * (bx - ax)


# 5. For all cells at once, start from the wells’ Delaunay triangles,
# as the Delaunay listing gives them.
def borders(
    sites: list[Point], triangles: list[tuple[int, int, int]]
) -> list[tuple[Point, Point]]:
    centre_beside: dict[frozenset[int], Point] = {}
    segments = []

    for a, b, c in triangles:
        # 6. The circle’s centre is where three cells meet.
        centre = circumcentre(sites[a], sites[b], sites[c])

        # 7. Join the centres across each shared edge. A hull edge
        # has one triangle; its endless border is left out.
        for edge in map(frozenset, [(a, b), (b, c), (c, a)]):
            if edge in centre_beside:
                segments.append((centre_beside[edge], centre))
            else:
                centre_beside[edge] = centre
    return segments


# 8. Every place is in the cell of its nearest well.
def nearest_site(sites: list[Point], p: Point) -> int:
    distances = [dist(site, p) for site in sites]
    return distances.index(min(distances))


if __name__ == "__main__":
    wells: list[Point] = [(0, 2), (4, 0), (8, 2), (4, 4)]
    print(cell(wells, 0, [(0, 0), (8, 0), (8, 4), (0, 4)]))
    print(borders(wells, [(0, 1, 3), (1, 2, 3)]))
    print(nearest_site(wells, (5, 3)))
