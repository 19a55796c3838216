/**
 * a, b ve c noktalarından geçen çemberin merkezi.
 * Bu kodda bir hata var. Bulup düzeltin.
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} c
 */
function circumcentre(a, b, c) {
    // a köşesine göre ölçüyoruz.
    const bx = b[0] - a[0];
    const by = b[1] - a[1];
    const cx = c[0] - a[0];
    const cy = c[1] - a[1];
    // a'nın b'ye ve c'ye uzaklıklarının kareleri.
    const b2 = bx * bx + by * by;
    const c2 = cx * cx + cy * cy;
    // (x, y), üç köşeye de eşit uzaklıktaki nokta.
    const d = bx * cy - by * cx;
    const x = (cy * b2 - by * c2) / d;
    const y = (bx * c2 - cx * b2) / d;
    return [a[0] + x, a[1] + y];
}
