# Ear clipping splits a polygon without holes into triangles, each
# given as three indices into its points.

Point = tuple[float, float]


# Positive if a → b → c turns left, negative if it turns right, and 0
# on a line. Rounding can spoil the sign when it is near 0.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


# p is in or on a counter-clockwise triangle if it is to the right of
# none of the three sides.
def in_triangle(a: Point, b: Point, c: Point, p: Point) -> bool:
    return min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= 0


# The vertex at position k of the ring, between its neighbours.
def corners_at(ring: list[int], k: int) -> list[int]:
    return [ring[k - 1], ring[k], ring[(k + 1) % len(ring)]]


# Any start works. The animation starts at the first reflex vertex,
# where the outline turns right.
def first_reflex(points: list[Point], ring: list[int]) -> int:
    for k in range(len(ring)):
        a, b, c = (points[i] for i in corners_at(ring, k))
        if turn(a, b, c) < 0:
            return k
    return 0


def ear_clipping(points: list[Point]) -> list[list[int]] | None:
    # 1. Walk the outline. The points must run counter-clockwise, so
    # that the inside is always on the left.
    ring = list(range(len(points)))
    triangles = []
    start = first_reflex(points, ring)
    skipped = 0

    # 3. Go on while more than three vertices are left.
    while len(ring) > 3:
        # A valid polygon always has an ear, so a whole lap without
        # one means that the input is wrong.
        if skipped == len(ring):
            return None

        # 4. B is the next vertex, between A and C.
        k = (start + skipped) % len(ring)
        corners = corners_at(ring, k)
        a, b, c = (points[i] for i in corners)

        # 5. Skip B unless ABC turns left. At a right turn, the
        # triangle would cover ground outside the polygon.
        if turn(a, b, c) <= 0:
            skipped += 1
            continue

        # 6. Skip B if another vertex is in or on ABC, because the
        # cut from A to C would meet the outline.
        others = [i for i in ring if i not in corners]
        if any(in_triangle(a, b, c, points[i]) for i in others):
            skipped += 1
            continue

        # 7. ABC is an ear. Cut it off, remove B and go on from C.
        triangles.append(corners)
        del ring[k]
        start = k
        skipped = 0

    # 8. What is left is the last triangle.
    triangles.append(ring)

    # 9. Each cut removed one vertex, so n gave n − 2 triangles.
    return triangles


if __name__ == "__main__":
    # An L-shaped room: six vertices give four triangles.
    room: list[Point]
    room = [(6, 0), (6, 2), (2, 2), (2, 5), (0, 5), (0, 0)]
    print(ear_clipping(room))
