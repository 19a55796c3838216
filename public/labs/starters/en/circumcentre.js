/**
 * The centre of the circle through a, b and c.
 * This code has one mistake. Find it and mend it.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 */
function circumcentre(a, b, c) {
    // Measure from corner a.
    const bx = b[0] - a[0];
    const by = b[1] - a[1];
    const cx = c[0] - a[0];
    const cy = c[1] - a[1];
    // The squared distances from a to b and to c.
    const b2 = bx * bx + by * by;
    const c2 = cx * cx + cy * cy;
    // (x, y) is equally far from all three corners.
    const d = bx * cy - by * cx;
    const x = (cy * b2 - by * c2) / d;
    const y = (bx * c2 - cx * b2) / d;
    return [a[0] + x, a[1] + y];
}
