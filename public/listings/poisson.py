# Poisson disk sampling, by Bridson’s algorithm: random points in a
# box, with no two closer than r.

from math import cos, dist, floor, sin, sqrt, tau
from random import randrange, uniform

Point = tuple[float, float]

# The pseudocode’s k. More tries take longer but leave fewer gaps.
TRIES = 30


# A random place r to 2r from p. The ring has more room further out,
# as area grows with the square of the distance. So it is the square
# that is drawn evenly, from r² to 4r², and then its root is taken.
def in_ring_around(p: Point, r: float) -> Point:
    angle = uniform(0, tau)
    d = r * sqrt(uniform(1, 4))
    return p[0] + d * cos(angle), p[1] + d * sin(angle)


def poisson(width: float, height: float, r: float) -> list[Point]:
    # 1. Lay a grid of cells r/√2 wide. A cell’s diagonal is then r,
    # so no cell can hold two points.
    grid: dict[tuple[int, int], Point] = {}
    side = r / sqrt(2)

    def cell_of(p: Point) -> tuple[int, int]:
        return floor(p[0] / side), floor(p[1] / side)

    # A point within r is at most two cells away, so 5 × 5 cells are
    # searched, however many points there are.
    def is_crowded(p: Point) -> bool:
        column, row = cell_of(p)
        for i in range(column - 2, column + 3):
            for j in range(row - 2, row + 3):
                if (i, j) in grid and dist(grid[i, j], p) < r:
                    return True
        return False

    # 2. Place a first point, and make it active: there may still be
    # room beside it.
    first = (uniform(0, width), uniform(0, height))
    grid[cell_of(first)] = first
    active = [first]

    # 3. While there are active points, pick one, P, at random.
    while active:
        index = randrange(len(active))
        found = False

        # 4. Try up to k times.
        for _ in range(TRIES):
            # 5. Throw a candidate r to 2r from P.
            candidate = in_ring_around(active[index], r)

            # 6. It misses if it is outside, or within r of a point.
            x, y = candidate
            in_box = 0 <= x <= width and 0 <= y <= height
            if not in_box or is_crowded(candidate):
                continue

            # 7. Otherwise it is a new active point. Stop trying.
            grid[cell_of(candidate)] = candidate
            active.append(candidate)
            found = True
            break

        # 8. If all k missed, P retires. It stays in the grid.
        if not found:
            del active[index]

    # 10. No two points are closer than r.
    return list(grid.values())


if __name__ == "__main__":
    # About 150 points fit, and the number varies from run to run.
    print(len(poisson(800, 600, 46)))
