# The index of the site nearest to p.
# On a tie, the lowest index.
def nearest_site(
    sites: list[tuple[float, float]],
    p: tuple[float, float],
) -> int | None:
    # 1. Measure from p to each site in turn.

    # 2. Remember the nearest so far.

    # 3. Return its index, not the site itself.

    return None
