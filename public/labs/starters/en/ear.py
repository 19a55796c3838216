# Is vertex i an ear? Return True or False.
# The polygon runs counter-clockwise.
def is_ear(
    polygon: list[tuple[float, float]],
    i: int,
) -> bool | None:
    # 1. Find the vertices before and after vertex i. The
    #    last and the first are neighbours.

    # 2. The outline must turn left at vertex i.
    #    orientation(a, b, c) gives 1 for a left turn, -1
    #    for a right turn and 0 on a line.

    # 3. No other vertex may be in or on the triangle.

    return None
