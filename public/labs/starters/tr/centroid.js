/**
 * Çokgenin alanının ağırlık merkezi. Köşeler saat yönünün
 * tersine sıralıdır; çokgen içbükey olabilir.
 * @param {number[][]} polygon
 */
function centroid(polygon) {
    // 1. Üç toplamı 0'dan başlatın: total, x ve y.

    // 2. (x1, y1) köşesinden (x2, y2) köşesine giden her
    //    kenarın w ağırlığını bulun ve üç toplamı da
    //    güncelleyin.

    // 3. Bölmeleri yapıp [x, y] noktasını döndürün.

    return null;
}
