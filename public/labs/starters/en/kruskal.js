/**
 * The edges [a, b] of the minimum spanning tree.
 * Each of the given edges is [a, b, length].
 * @param {number} count
 * @param {number[][]} edges
 */
function kruskal(count, edges) {
    // Rooms with the same label are in the same set.
    const label = [];
    for (let room = 0; room < count; room++) {
        label.push(room);
    }

    // 1. Sort the edges, shortest first:
    // edges.sort((e, f) => ...)

    // 2. Try each edge in turn. If its rooms are in
    //    different sets, add it to the tree, and give all
    //    the rooms of both sets one label.

    // 3. Return the tree.
    return null;
}
