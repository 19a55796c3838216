# Is p at least r from every point of the grid?
# grid[row][column] is a point, or None if it is empty.
def fits(
    p: tuple[float, float],
    grid: list[list[tuple[float, float] | None]],
    r: float,
) -> bool | None:
    # 1. Find the column (from x) and the row (from y) of p.
    #    A cell is r / 2 ** 0.5 wide, and int() rounds down.

    # 2. Visit every cell that could hold a point closer
    #    than r. Stay inside the grid.

    # 3. Return False if one does, and True if none does.

    return None
