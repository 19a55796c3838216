# The centre of the circle through a, b and c.
# This code has one mistake. Find it and mend it.
def circumcentre(
    a: tuple[float, float],
    b: tuple[float, float],
    c: tuple[float, float],
) -> tuple[float, float]:
    # Measure from corner a.
    bx = b[0] - a[0]
    by = b[1] - a[1]
    cx = c[0] - a[0]
    cy = c[1] - a[1]
    # The squared distances from a to b and to c.
    b2 = bx * bx + by * by
    c2 = cx * cx + cy * cy
    # (x, y) is equally far from all three corners.
    d = bx * cy - by * cx
    x = (cy * b2 - by * c2) / d
    y = (bx * c2 - cx * b2) / d
    return (a[0] + x, a[1] + y)
