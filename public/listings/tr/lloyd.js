// Lloyd gevşetmesi, her merkezi tekrar tekrar Voronoi bölgesinin
// ortasına taşıyarak merkezleri dengeli biçimde yayar.

/** @typedef {[number, number]} Point */

// Çokgenin kenarları; son köşeyi ilkine bağlayan da dâhil.
/** @type {(ring: Point[]) => [Point, Point][]} */
const edgesOf = (ring) =>
  ring.map((p, i) => [p, ring[(i + 1) % ring.length]]);

// Dışbükey bir çokgenin, orta dikmenin p tarafında kalan parçası.
/** @type {(ring: Point[], p: Point, q: Point) => Point[]} */
function cutByBisector(ring, [px, py], [qx, qy]) {
  // Orta dikmenin p tarafında negatif, q tarafında pozitiftir.
  /** @param {Point} corner */
  const beyond = ([x, y]) =>
    (2 * x - px - qx) * (qx - px) + (2 * y - py - qy) * (qy - py);
  /** @type {Point[]} */
  const kept = [];
  for (const [a, b] of edgesOf(ring)) {
    if (beyond(a) <= 0) kept.push(a);
    // Kenarın orta dikmeyi kestiği yerde yeni bir köşe oluşur.
    if (beyond(a) * beyond(b) < 0) {
      const t = beyond(a) / (beyond(a) - beyond(b));
      const [[ax, ay], [bx, by]] = [a, b];
      kept.push([ax + t * (bx - ax), ay + t * (by - ay)]);
    }
  }
  return kept;
}

// Bölgenin denge noktası; köşelerin ortalaması değildir. Her kenar
// (0, 0) ile bir üçgen kurar. Üçgenlerin ağırlık merkezleri işaretli
// alanla tartılır; dışarıda kalan kısımlar birbirini götürür.
/** @type {(cell: Point[]) => Point | null} */
function centroid(cell) {
  let [area, x, y] = [0, 0, 0];
  for (const [[ax, ay], [bx, by]] of edgesOf(cell)) {
    const piece = (ax * by - bx * ay) / 2;
    area += piece;
    x += piece * (ax + bx);
    y += piece * (ay + by);
  }
  return area === 0 ? null : [x / (3 * area), y / (3 * area)];
}

// 1. Herhangi merkezlerle ve köşeleri verilen bir kutuyla başla.
/** @type {(sites: Point[], box: Point[], n: number) => Point[]} */
export function lloyd(sites, box, steps) {
  // 2. Yinele; çünkü merkezler taşınınca bölgeleri de değişir.
  for (let step = 0; step < steps; step++) {
    // 3. Voronoi bölgelerini oluştur: öteki her merkez kutudan kendi
    // tarafını keser. Merkez kendi bölgesini kesmez.
    const cells = [];
    for (const p of sites) {
      let cell = box;
      for (const q of sites) cell = cutByBisector(cell, p, q);
      cells.push(cell);
    }

    // 4. Her bölgenin ağırlık merkezini bul.
    const centroids = cells.map(centroid);

    // 5. Her merkezi ağırlık merkezine taşı. Kutunun dışında olup
    // bölgesi boş kalan merkez yerinde durur.
    sites = sites.map((site, i) => centroids[i] ?? site);
  }

  return sites;
}

// Sınır x = 1 doğrusudur; merkezler x = 0,5 ve 2,5’e taşınır.
/** @type {Point[]} */
const square = [[0, 0], [4, 0], [4, 4], [0, 4]];
console.log(lloyd([[0, 0], [2, 0]], square, 1));
