# Edge flips turn any triangulation into the Delaunay one. A triangle
# is three indices, listed counter-clockwise.

Point = tuple[float, float]
Triangles = list[tuple[int, int, int]]


# Positive if a → b → c turns left, negative if it turns right, and 0
# on a line. Rounding can spoil the sign when it is near 0.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def squared_distance(a: Point, b: Point) -> float:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


# Whether p is inside the circle through a, b and c. The determinant
# is positive inside the circle and 0 on it.
def in_circle(a: Point, b: Point, c: Point, p: Point) -> bool:
    u, v, w = (squared_distance(p, q) for q in (a, b, c))
    determinant = (
        u * turn(p, b, c) + v * turn(p, c, a) + w * turn(p, a, b)
    )
    # Floats are inexact near a tie. Without this small margin, an
    # edge could be flipped back and forth for ever.
    return determinant > 1e-14 * (u + v + w) ** 2


def edge_flips(
    points: list[Point], triangles: Triangles
) -> Triangles:
    # For each edge a → b, the third corner of the triangle on its
    # left. The triangle on its right is found under b → a.
    apex: dict[tuple[int, int], int] = {}

    def add_triangle(a: int, b: int, c: int) -> None:
        apex[a, b] = c
        apex[b, c] = a
        apex[c, a] = b

    # 1. Start from any triangulation.
    for a, b, c in triangles:
        add_triangle(a, b, c)

    # 2. List the edges. One direction of each is enough.
    suspects = [(a, b) for a, b in apex if a < b]

    # 3. Go on while the list has an edge. Each flip widens the
    # smallest angle of its two triangles, so this comes to an end.
    while suspects:
        # 4. Take AB off, and find its triangles ABC and BAD. A hull
        # edge has only one, and a flipped edge has none.
        a, b = suspects.pop()
        if (a, b) not in apex or (b, a) not in apex:
            continue
        c = apex[a, b]
        d = apex[b, a]

        # 5. AB is illegal if the circle of ABC holds D. Testing C
        # against the circle of BAD would give the same answer.
        if in_circle(points[a], points[b], points[c], points[d]):
            # 6. Replace AB by the other diagonal, CD. It always
            # fits: round an illegal edge, ADBC is convex.
            del apex[a, b], apex[b, a]
            add_triangle(a, d, c)
            add_triangle(b, c, d)

            # 7. List the four edges round it again: each has a new
            # triangle, and may no longer be legal.
            suspects += [(a, d), (d, b), (b, c), (c, a)]

    # 8. Every edge is legal, so this is Delaunay. Each triangle is
    # stored three times: take it from its lowest index.
    result = []
    for (a, b), c in apex.items():
        if a < b and a < c:
            result.append((a, b, c))
    return sorted(result)


if __name__ == "__main__":
    # A, B, C and D start as ABC and ACD. One flip gives ABD and BCD.
    four: list[Point] = [(0, 2), (4, 0), (8, 2), (4, 4)]
    print(edge_flips(four, [(0, 1, 2), (0, 2, 3)]))
