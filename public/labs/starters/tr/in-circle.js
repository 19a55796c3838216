/**
 * p noktası a, b ve c'den geçen çemberin içinde mi?
 * Köşeler saat yönünün tersine sıralıdır.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 * @param {number[]} p
 */
function inCircle(a, b, c, p) {
    // 1. Hazır verilen circumcentre(a, b, c) ile merkezi
    //    bulun.

    // 2. a ile p'nin merkeze uzaklıklarını bulun.

    // 3. true ya da false döndürün. Çemberin üzeri, içi
    //    sayılmaz.

    return null;
}
