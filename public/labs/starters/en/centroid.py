# The point where the polygon's area balances.
# It runs counter-clockwise, and may be concave.
def centroid(
    polygon: list[tuple[float, float]],
) -> tuple[float, float] | None:
    # 1. Start three sums at 0: total, x and y.

    # 2. For each edge, from (x1, y1) to (x2, y2), find its
    #    weight w and add to all three sums.

    # 3. Divide, and return the point (x, y).

    return None
