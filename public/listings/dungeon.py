# Chooses which rooms of a dungeon get a corridor between them. A
# room is given by its centre, and an edge by two rooms’ indices.

from itertools import combinations
from math import atan2, dist, floor, pi
from random import sample

Point = tuple[float, float]
Edge = tuple[int, int]


# AB is a Delaunay edge if an empty circle passes through A and B.
# That is so if the widest angle at which a room on its left sees AB,
# and the widest from its right, add up to less than 180°.
def is_delaunay_edge(
    centres: list[Point], a: Point, b: Point
) -> bool:
    (ax, ay), (bx, by) = a, b
    left = right = 0.0
    for x, y in centres:
        if (x, y) in ((ax, ay), (bx, by)):
            continue
        cross = (ax - x) * (by - y) - (ay - y) * (bx - x)
        dot = (ax - x) * (bx - x) + (ay - y) * (by - y)
        angle = atan2(cross, dot)
        left = max(left, angle)
        right = max(right, -angle)
    return left + right < pi


# 2. Triangulate the centres. Trying every pair takes O(n³) time,
# which will do for a few dozen rooms.
def delaunay_edges(centres: list[Point]) -> list[Edge]:
    edges = []
    for a, b in combinations(range(len(centres)), 2):
        if is_delaunay_edge(centres, centres[a], centres[b]):
            edges.append((a, b))
    return edges


# Union-find: following the parents leads to the one room that stands
# for the whole set of rooms joined so far.
def set_of(parent: list[int], room: int) -> int:
    while parent[room] != room:
        # Skipping a parent makes the next search shorter.
        parent[room] = parent[parent[room]]
        room = parent[room]
    return room


# Kruskal’s algorithm finds the shortest tree that joins all the
# rooms. Each room starts in a set of its own.
def spanning_tree(centres: list[Point]) -> list[Edge]:
    parent = list(range(len(centres)))
    tree = []

    def length(edge: Edge) -> float:
        return dist(centres[edge[0]], centres[edge[1]])

    # 3. Take each edge, the shortest first.
    for a, b in sorted(delaunay_edges(centres), key=length):
        # 4. Skip it if its rooms are in one set: they are joined
        # already, so it would close a loop.
        if set_of(parent, a) == set_of(parent, b):
            continue

        # 5. Otherwise take it, and join the two sets.
        tree.append((a, b))
        parent[set_of(parent, a)] = set_of(parent, b)

    return tree


# 6. Put a random share (0 to 1) of the other edges back. Each one
# closes a loop, which gives the player a choice of ways.
def loops(centres: list[Point], share: float) -> list[Edge]:
    tree = spanning_tree(centres)
    spare = [e for e in delaunay_edges(centres) if e not in tree]
    return sample(spare, floor(share * len(spare) + 0.5))


if __name__ == "__main__":
    rooms: list[Point] = [(0, 0), (3, 0), (3, 4), (9, 4)]
    print(spanning_tree(rooms))
    print(loops(rooms, 0.5))
