/**
 * p, ızgaradaki her noktadan en az r uzakta mı?
 * grid[row][column] bir noktadır; hücre boşsa null olur.
 * @param {number[]} p
 * @param {(number[] | null)[][]} grid
 * @param {number} r
 */
function fits(p, grid, r) {
    // 1. p'nin sütununu x'ten, satırını y'den bulun.
    //    Hücrenin eni r / Math.SQRT2 kadardır; Math.floor
    //    aşağı yuvarlar.

    // 2. r'den yakın bir nokta bulunabilecek bütün
    //    hücreleri dolaşın. Izgaranın dışına çıkmayın.

    // 3. Böyle bir nokta varsa false, yoksa true döndürün.

    return null;
}
