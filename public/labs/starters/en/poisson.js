/**
 * Is p at least r from every point of the grid?
 * grid[row][column] is a point, or null if it is empty.
 * @param {number[]} p
 * @param {(number[] | null)[][]} grid
 * @param {number} r
 */
function fits(p, grid, r) {
    // 1. Find the column (from x) and the row (from y) of
    //    p. A cell is r / Math.SQRT2 wide, and Math.floor
    //    rounds down.

    // 2. Visit every cell that could hold a point closer
    //    than r. Stay inside the grid.

    // 3. Return false if one does, and true if none does.

    return null;
}
