/**
 * Is p inside the circle through a, b and c?
 * The corners come counter-clockwise.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 * @param {number[]} p
 */
function inCircle(a, b, c, p) {
    // 1. Find the centre with circumcentre(a, b, c), which
    //    is provided.

    // 2. Find how far a and p are from the centre.

    // 3. Return true or false. On the circle does not count
    //    as inside.

    return null;
}
