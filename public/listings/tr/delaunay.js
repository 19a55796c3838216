// Bowyer–Watson noktaları birer birer ekler, her çemberi boş tutar.
// Üçgen, saat yönünün tersine sıralı üç indistir.

/** @typedef {[number, number]} Point */

// Sonsuzdaki hayalî köşe. Her zarf kenarı onunla bir dış üçgen
// oluşturur; böylece zarfın ötesindeki nokta da bir çembere düşer.
const INFINITE = -1;

// a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
// olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = ([ax, ay], [bx, by], [cx, cy]) =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

// a − p ile b − p’nin iç çarpımı; a = b ise uzaklığın karesi.
/** @type {(p: Point, a: Point, b: Point) => number} */
const dotFrom = ([px, py], [ax, ay], [bx, by]) =>
  (ax - px) * (bx - px) + (ay - py) * (by - py);

// p, t’nin çevrel çemberinin içinde mi? Üzerinde olması sayılmaz.
/** @type {(points: Point[], t: number[], p: Point) => boolean} */
function inCircle(points, t, p) {
  const [a, b, c] = t.map((i) => points[i]);
  if (t[2] === INFINITE) {
    // Bu çember büyüyüp AB’nin ötesindeki her yeri kaplar.
    const onEdge = turn(a, b, p) === 0 && dotFrom(p, a, b) < 0;
    return turn(a, b, p) > 0 || onEdge;
  }
  // Bu determinant çemberin içinde pozitif, üzerinde 0’dır.
  return dotFrom(p, a, a) * turn(p, b, c) +
    dotFrom(p, b, b) * turn(p, c, a) +
    dotFrom(p, c, c) * turn(p, a, b) > 0;
}

/** @param {Point[]} points */
export function delaunay(points) {
  // Doğrusal olmayan üç nokta yoksa üçgen de yoktur.
  const [first] = points;
  const second = points.findIndex((p) => dotFrom(first, p, p) > 0);
  if (second < 0) return [];
  const third = points.findIndex((p) =>
    turn(first, points[second], p) !== 0);
  if (third < 0) return [];

  // 1. Gerçek üçgen olmadan, bir kenarın iki yanıyla başla.
  let triangles = [[0, second, INFINITE], [second, 0, INFINITE]];

  // 2. Sırayla her P noktasını ekle; önce o kenarın doğrusu
  // dışındakini. Yinelenen nokta hiçbir çemberin içine düşmez.
  for (const i of [third, ...points.keys()]) {
    const bad = new Set();

    // 3. Her üçgeni dene. Animasyon yalnız yakındakileri dener.
    for (const t of triangles) {
      // 4. P, bu üçgenin çemberinin içinde mi?
      const isInside = inCircle(points, t, points[i]);

      // 5. İçindeyse üçgen kötüdür.
      if (isInside) bad.add(t);
    }

    // 6. Kötü üçgenleri sil; geriye bir oyuk kalır.
    triangles = triangles.filter((t) => !bad.has(t));
    const edges = [];
    for (const [a, b, c] of bad) edges.push([a, b], [b, c], [c, a]);

    // 7. Oyuğun kenarlarını dolaş. İki kötü üçgenin ortak kenarı iki
    // yönde de listelenir, oyuğun kenarı ise bir kez.
    for (const [a, b] of edges) {
      if (edges.some(([c, d]) => c === b && d === a)) continue;

      // 8. ABP üçgenini ekle; INFINITE hep sonda dursun.
      if (a === INFINITE) triangles.push([b, i, a]);
      else if (b === INFINITE) triangles.push([i, a, b]);
      else triangles.push([a, b, i]);
    }
  }

  // 9. Artık her çember boş. Dış üçgenleri sonuca katma.
  return triangles.filter((t) => !t.includes(INFINITE));
}

// A, B, C ve D noktalarından ABD ile BCD çıkar.
console.log(delaunay([[0, 2], [4, 0], [8, 2], [4, 4]]));
