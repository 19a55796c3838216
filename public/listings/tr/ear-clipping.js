// Kulak kesme, deliksiz bir çokgeni üçgenlere böler. Her üçgen, üç
// noktanın indisiyle verilir.

/** @typedef {[number, number]} Point */

// a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
// olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

// Üçgen saat yönünün tersine dolaşılırken p hiçbir kenarın sağında
// kalmıyorsa üçgenin içinde ya da üzerindedir.
/** @type {(a: Point, b: Point, c: Point, p: Point) => boolean} */
const inTriangle = (a, b, c, p) =>
  turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;

// Dış hattın k konumundaki köşesi, iki komşusuyla birlikte.
/** @type {(ring: number[], k: number) => number[]} */
const cornersAt = (ring, k) =>
  [-1, 0, 1].map((d) => ring[(k + d + ring.length) % ring.length]);

// Her köşeden başlanabilir. Animasyon, dış hattın sağa döndüğü ilk
// içbükey köşeden başlar.
/** @type {(points: Point[], ring: number[]) => number} */
function firstReflex(points, ring) {
  for (const k of ring.keys()) {
    const [a, b, c] = cornersAt(ring, k).map((i) => points[i]);
    if (turn(a, b, c) < 0) return k;
  }
  return 0;
}

/** @param {Point[]} points */
export function earClipping(points) {
  // 1. Dış hattı dolaş. Noktalar saat yönünün tersine sıralı
  // olmalıdır; böylece iç taraf hep solda kalır.
  const ring = [...points.keys()];
  const triangles = [];
  let start = firstReflex(points, ring);
  let skipped = 0;

  // 3. Üçten çok köşe kaldığı sürece devam et.
  while (ring.length > 3) {
    // Geçerli bir çokgenin her zaman kulağı vardır; tam bir turda
    // kulak çıkmadıysa girdi hatalıdır.
    if (skipped === ring.length) return null;

    // 4. B sıradaki köşedir; komşuları A ve C’dir.
    const k = (start + skipped) % ring.length;
    const corners = cornersAt(ring, k);
    const [a, b, c] = corners.map((i) => points[i]);

    // 5. ABC sola dönmüyorsa B’yi atla. Sağa dönüşte üçgen çokgenin
    // dışına taşardı.
    if (turn(a, b, c) <= 0) {
      skipped += 1;
      continue;
    }

    // 6. ABC’nin içinde ya da üzerinde başka köşe varsa B’yi atla;
    // çünkü AC kesiği dış hatta değerdi.
    const others = ring.filter((i) => !corners.includes(i));
    if (others.some((i) => inTriangle(a, b, c, points[i]))) {
      skipped += 1;
      continue;
    }

    // 7. ABC bir kulaktır. Onu kes, B’yi çıkar, C’den devam et.
    triangles.push(corners);
    ring.splice(k, 1);
    start = k;
    skipped = 0;
  }

  // 8. Geriye kalan, son üçgendir.
  triangles.push(ring);

  // 9. Her kesim bir köşe eksiltti; n köşeden n − 2 üçgen çıktı.
  return triangles;
}

// L biçimli bir oda: altı köşeden dört üçgen çıkar.
console.log(earClipping(
  [[6, 0], [6, 2], [2, 2], [2, 5], [0, 5], [0, 0]]));
