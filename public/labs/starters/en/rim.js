/**
 * The edges that only one of the triangles has.
 * A triangle is three indices, counter-clockwise.
 * @param {number[][]} triangles
 */
function rim(triangles) {
    // 1. List the three edges of every triangle, each as a
    //    pair of indices: [a, b].

    // 2. Leave out the edges that two triangles share.

    // 3. Return the rest, without turning any round.

    return null;
}
