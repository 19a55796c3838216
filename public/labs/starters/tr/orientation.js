/**
 * Sola dönüşte 1, sağa dönüşte -1, aynı doğruda 0.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 */
function orientation(a, b, c) {
    // 1. a'dan b'ye ve a'dan c'ye giden vektörleri bulun. a
    //    noktasının x değeri a[0], y değeri a[1] olur.

    // 2. Vektörel çarpımlarını hesaplayın.

    // 3. İşaretine göre 1, -1 ya da 0 döndürün.

    return null;
}
