/**
 * The Delaunay triangles, each as three indices.
 * @param {number[][]} points
 */
function bowyerWatson(points) {
    // The giant's corners are n, n + 1 and n + 2.
    const n = points.length;
    const vertices = [
        ...points,
        [-100000, -61000],
        [100000, -61000],
        [1000, 100000],
    ];
    // Keep every triangle counter-clockwise.
    let triangles = [[n, n + 1, n + 2]];

    for (let i = 0; i < n; i++) {
        const p = vertices[i];

        // 1. Find the bad triangles, whose circles hold p.
        //    The provided inCircle(a, b, c, p) takes
        //    points, not indices.

        // 2. Find the rim: the edges that only one bad
        //    triangle has.

        // 3. Remove the bad triangles, and add one from
        //    each edge of the rim to vertex i.
    }

    // 4. Return the triangles that have no giant corner.
    return null;
}
