/**
 * Is vertex i an ear? Return true or false.
 * The polygon runs counter-clockwise.
 * @param {number[][]} polygon
 * @param {number} i
 */
function isEar(polygon, i) {
    // 1. Find the vertices before and after vertex i. The
    //    last and the first are neighbours.

    // 2. The outline must turn left at vertex i.
    //    orientation(a, b, c) gives 1 for a left turn, -1
    //    for a right turn and 0 on a line.

    // 3. No other vertex may be in or on the triangle.

    return null;
}
