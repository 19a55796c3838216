// Kenar çevirme, her üçgenlemeyi Delaunay üçgenlemesine dönüştürür.
// Üçgen, saat yönünün tersine sıralı üç indistir.

/** @typedef {[number, number]} Point */

// a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
// olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

/** @type {(a: Point, b: Point) => number} */
const squaredDistance = ([ax, ay], [bx, by]) =>
  (ax - bx) ** 2 + (ay - by) ** 2;

// p noktası a, b ve c’den geçen çemberin içinde mi? Determinant
// çemberin içinde pozitif, üzerinde 0’dır.
/** @type {(a: Point, b: Point, c: Point, p: Point) => boolean} */
function inCircle(a, b, c, p) {
  const [u, v, w] = [a, b, c].map((q) => squaredDistance(p, q));
  const determinant =
    u * turn(p, b, c) + v * turn(p, c, a) + w * turn(p, a, b);
  // Kayan noktalı sayılar eşitliğe yakınken yanılır. Bu küçük pay
  // olmasa bir kenar sonsuza dek çevrilip durabilirdi.
  return determinant > 1e-14 * (u + v + w) ** 2;
}

/** @type {(points: Point[], triangles: number[][]) => number[][]} */
export function edgeFlips(points, triangles) {
  // Her a → b kenarı için, solundaki üçgenin üçüncü köşesi.
  // Sağındaki üçgen ise b → a kenarında kayıtlıdır.
  /** @type {Map<number, number>[]} */
  const apex = points.map(() => new Map());

  /** @type {(a: number, b: number, c: number) => void} */
  function addTriangle(a, b, c) {
    apex[a].set(b, c);
    apex[b].set(c, a);
    apex[c].set(a, b);
  }

  // 1. Herhangi bir üçgenlemeyle başla.
  for (const [a, b, c] of triangles) addTriangle(a, b, c);

  // 2. Kenarları listele. Her birinin tek yönü yeter.
  const suspects = [];
  for (const a of points.keys()) {
    for (const b of apex[a].keys()) {
      if (a < b) suspects.push([a, b]);
    }
  }

  // 3. Listede kenar olduğu sürece devam et. Her çevirme, iki
  // üçgenin en dar açısını genişlettiği için döngü biter.
  while (suspects.length > 0) {
    // 4. AB’yi çıkar; ABC ve BAD üçgenlerini bul. Zarf kenarının tek
    // üçgeni vardır, çevrilmiş kenarın hiç yoktur.
    const [a, b] = /** @type {number[]} */ (suspects.pop());
    const c = apex[a].get(b);
    const d = apex[b].get(a);
    if (c === undefined || d === undefined) continue;

    // 5. D, ABC çemberinin içindeyse AB kuraldışıdır. C’yi BAD
    // çemberiyle sınamak da aynı sonucu verirdi.
    if (inCircle(points[a], points[b], points[c], points[d])) {
      // 6. AB’yi öteki köşegenle, CD ile değiştir. Kenar
      // kuraldışıysa ADBC hep dışbükeydir; CD içinde kalır.
      apex[a].delete(b);
      apex[b].delete(a);
      addTriangle(a, d, c);
      addTriangle(b, c, d);

      // 7. Çevredeki dört kenarı yine listele; üçgenleri değiştiği
      // için artık kuraldışı olabilirler.
      suspects.push([a, d], [d, b], [b, c], [c, a]);
    }
  }

  // 8. Her kenar kurala uygun: sonuç Delaunay. Her üçgen üç kez
  // kayıtlıdır; en küçük indisle başlayanını al.
  const result = [];
  for (const a of points.keys()) {
    for (const [b, c] of apex[a]) {
      if (a < b && a < c) result.push([a, b, c]);
    }
  }
  return result;
}

// Başta ABC ile ACD var. Tek çevirmeyle ABD ile BCD çıkar.
/** @type {Point[]} */
const four = [[0, 2], [4, 0], [8, 2], [4, 4]];
console.log(edgeFlips(four, [[0, 1, 2], [0, 2, 3]]));
