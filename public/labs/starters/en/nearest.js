/**
 * The index of the site nearest to p.
 * On a tie, the lowest index.
 * @param {number[][]} sites
 * @param {number[]} p
 */
function nearestSite(sites, p) {
    // 1. Measure from p to each site in turn.

    // 2. Remember the nearest so far.

    // 3. Return its index, not the site itself.

    return null;
}
