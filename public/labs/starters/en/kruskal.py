# The edges (a, b) of the minimum spanning tree.
# Each of the given edges is (a, b, length).
def kruskal(
    count: int,
    edges: list[tuple[int, int, float]],
) -> list[tuple[int, int]] | None:
    # Rooms with the same label are in the same set.
    label = list(range(count))

    # 1. Sort the edges, shortest first:
    # sorted(edges, key=lambda edge: ...)

    # 2. Try each edge in turn. If its rooms are in
    #    different sets, add it to the tree, and give all
    #    the rooms of both sets one label.

    # 3. Return the tree.
    return None
