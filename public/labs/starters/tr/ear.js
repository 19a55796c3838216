/**
 * i numaralı köşe kulak mı? true ya da false döndürün.
 * Köşeler saat yönünün tersine sıralıdır.
 * @param {number[][]} polygon
 * @param {number} i
 */
function isEar(polygon, i) {
    // 1. Önceki ve sonraki köşeyi bulun. Son köşe ile ilk
    //    köşe de komşudur.

    // 2. Dış hat bu köşede sola dönmeli. Hazır verilen
    //    orientation(a, b, c) sola dönüşte 1, sağa dönüşte
    //    -1, aynı doğruda 0 döndürür.

    // 3. Üçgenin içinde ya da üzerinde başka köşe olmamalı.

    return null;
}
