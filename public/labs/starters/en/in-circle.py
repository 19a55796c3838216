# Is p inside the circle through a, b and c?
# The corners come counter-clockwise.
def in_circle(
    a: tuple[float, float],
    b: tuple[float, float],
    c: tuple[float, float],
    p: tuple[float, float],
) -> bool | None:
    # 1. Find the centre with circumcentre(a, b, c), which
    #    is provided.

    # 2. Find how far a and p are from the centre.

    # 3. Return True or False. On the circle does not count
    #    as inside.

    return None
