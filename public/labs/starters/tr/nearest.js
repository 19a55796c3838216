/**
 * p noktasına en yakın merkezin indisi.
 * Eşitlik varsa en küçük indis.
 * @param {number[][]} sites
 * @param {number[]} p
 */
function nearestSite(sites, p) {
    // 1. p'nin her merkeze uzaklığını sırayla ölçün.

    // 2. O ana kadarki en yakın merkezi saklayın.

    // 3. Merkezin kendisini değil, indisini döndürün.

    return null;
}
