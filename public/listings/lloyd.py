# Lloyd’s relaxation spreads sites evenly, by moving each one to the
# middle of its Voronoi cell again and again.

Point = tuple[float, float]
Ring = list[Point]


# A polygon’s sides, with the one from the last corner to the first.
def edges_of(ring: Ring) -> list[tuple[Point, Point]]:
    return [(ring[i - 1], p) for i, p in enumerate(ring)]


# The part of a convex polygon that is no nearer to q than to p.
def cut_by_bisector(ring: Ring, p: Point, q: Point) -> Ring:
    (px, py), (qx, qy) = p, q

    # Negative on p’s side of the bisector, and positive on q’s.
    def beyond(corner: Point) -> float:
        x, y = corner[0] - (px + qx) / 2, corner[1] - (py + qy) / 2
        return x * (qx - px) + y * (qy - py)

    kept = []
    for a, b in edges_of(ring):
        if beyond(a) <= 0:
            kept.append(a)
        # A side that crosses the bisector gets a corner there.
        if beyond(a) * beyond(b) < 0:
            t = beyond(a) / (beyond(a) - beyond(b))
            (ax, ay), (bx, by) = a, b
            kept.append((ax + t * (bx - ax), ay + t * (by - ay)))
    return kept


# Where a cell would balance, which is not the mean of its corners.
# Each side makes a triangle with (0, 0), and their centroids are
# averaged by signed area. What lies outside the cell cancels out.
def centroid(cell: Ring) -> Point | None:
    area = x = y = 0.0
    for (ax, ay), (bx, by) in edges_of(cell):
        piece = (ax * by - bx * ay) / 2
        area += piece
        x += piece * (ax + bx)
        y += piece * (ay + by)
    return (x / (3 * area), y / (3 * area)) if area else None


# 1. Start with any sites, and a box given as a list of corners.
def lloyd(sites: list[Point], box: Ring, steps: int) -> list[Point]:
    # 2. Repeat, because moving the sites changes their cells.
    for _ in range(steps):
        # 3. Make the Voronoi cells: every other site cuts its side
        # off the box. A site cuts nothing off its own cell.
        cells = []
        for p in sites:
            cell = box
            for q in sites:
                cell = cut_by_bisector(cell, p, q)
            cells.append(cell)

        # 4. Find the centroid of each cell’s area.
        centroids = [centroid(cell) for cell in cells]

        # 5. Move each site to its centroid. A site outside the box
        # may have an empty cell, and then it stays.
        sites = [centroids[i] or p for i, p in enumerate(sites)]

    return sites


if __name__ == "__main__":
    # The border is at x = 1, so the sites move to x = 0.5 and 2.5.
    square: Ring = [(0, 0), (4, 0), (4, 4), (0, 4)]
    print(lloyd([(0, 0), (2, 0)], square, 1))
