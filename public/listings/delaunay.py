# Bowyer–Watson adds one point at a time and keeps every circle
# empty. A triangle is three indices, listed counter-clockwise.

Point = tuple[float, float]
Triangle = tuple[int, int, int]

# An imaginary corner at infinity. Each hull edge makes an outer
# triangle with it, so a point beyond the hull is in a circle too.
INFINITE = -1


# Positive if a → b → c turns left, negative if it turns right, and 0
# on a line. Rounding can spoil the sign when it is near 0.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


# The dot product of a − p and b − p; the squared distance if a = b.
def dot_from(p: Point, a: Point, b: Point) -> float:
    (px, py), (ax, ay), (bx, by) = p, a, b
    return (ax - px) * (bx - px) + (ay - py) * (by - py)


# Whether p is strictly inside the circle through t’s corners.
def in_circle(points: list[Point], t: Triangle, p: Point) -> bool:
    a, b, c = (points[i] for i in t)
    if t[2] == INFINITE:
        # This circle has grown into all that lies beyond AB.
        on_edge = turn(a, b, p) == 0 and dot_from(p, a, b) < 0
        return turn(a, b, p) > 0 or on_edge
    # This determinant is positive inside the circle and 0 on it.
    return (
        dot_from(p, a, a) * turn(p, b, c)
        + dot_from(p, b, b) * turn(p, c, a)
        + dot_from(p, c, c) * turn(p, a, b)
    ) > 0


def delaunay(points: list[Point]) -> list[Triangle]:
    # Without three points off one line, there are no triangles.
    indices = range(len(points))
    second = next((i for i in indices if points[i] != points[0]), 0)
    turns = [turn(points[0], points[second], p) for p in points]
    third = next((i for i in indices if turns[i] != 0), None)
    if third is None:
        return []

    # 1. Start with no real triangles: only an edge’s two sides.
    triangles = {(0, second, INFINITE), (second, 0, INFINITE)}

    # 2. Add each point P. The one off that edge’s line goes first. A
    # point that comes again is in no circle, so nothing changes.
    for i in [third, *indices]:
        bad = set()

        # 3. Try every triangle. The animation tries only near ones.
        for t in triangles:
            # 4. Is P inside this triangle’s circle?
            is_inside = in_circle(points, t, points[i])

            # 5. If so, the triangle is bad.
            if is_inside:
                bad.add(t)

        # 6. Remove the bad triangles, leaving a cavity.
        triangles -= bad
        edges = set()
        for a, b, c in bad:
            edges |= {(a, b), (b, c), (c, a)}

        # 7. Go over the cavity’s rim. An edge between two bad
        # triangles is listed both ways, and a rim edge only once.
        for a, b in edges:
            if (b, a) in edges:
                continue

            # 8. Add the triangle ABP, with INFINITE always last.
            if a == INFINITE:
                triangles.add((b, i, a))
            elif b == INFINITE:
                triangles.add((i, a, b))
            else:
                triangles.add((a, b, i))

    # 9. Every circle is now empty. Leave out the outer triangles.
    return sorted(t for t in triangles if INFINITE not in t)


if __name__ == "__main__":
    # The four points A, B, C and D give ABD and BCD.
    print(delaunay([(0, 2), (4, 0), (8, 2), (4, 4)]))
