# The Delaunay triangles, each as three indices.
def bowyer_watson(
    points: list[tuple[float, float]],
) -> list[tuple[int, int, int]] | None:
    # The giant's corners are n, n + 1 and n + 2.
    n = len(points)
    vertices = points + [
        (-100000, -61000),
        (100000, -61000),
        (1000, 100000),
    ]
    # Keep every triangle counter-clockwise.
    triangles = [(n, n + 1, n + 2)]

    for i in range(n):
        p = vertices[i]

        # 1. Find the bad triangles, whose circles hold p.
        #    The provided in_circle(a, b, c, p) takes
        #    points, not indices.

        # 2. Find the rim: the edges that only one bad
        #    triangle has.

        # 3. Remove the bad triangles, and add one from each
        #    edge of the rim to vertex i.

    # 4. Return the triangles that have no giant corner.
    return None
