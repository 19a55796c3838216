/**
 * 1 for a left turn, -1 for a right turn, 0 on a line.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 */
function orientation(a, b, c) {
    // 1. Find the vectors from a to b and from a to c. The
    //    x of point a is a[0], and its y is a[1].

    // 2. Work out their cross product.

    // 3. Turn its sign into 1, -1 or 0.

    return null;
}
