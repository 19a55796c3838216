// Voronoi diyagramına iki yol: tek bir kuyunun (merkezin) bölgesini
// kesip çıkarmak ya da sınırları Delaunay üçgenlerinden bulmak.

/** @typedef {[number, number]} Point */

/** @type {(a: Point, b: Point) => number} */
const distance = ([ax, ay], [bx, by]) =>
  Math.hypot(ax - bx, ay - by);

// Dışbükey bir çokgenin, orta dikmenin p tarafında kalan parçası.
/** @type {(ring: Point[], p: Point, q: Point) => Point[]} */
function cutByBisector(ring, [px, py], [qx, qy]) {
  // Orta dikmenin p tarafında negatif, q tarafında pozitiftir.
  /** @param {Point} corner */
  const beyond = ([x, y]) =>
    (2 * x - px - qx) * (qx - px) + (2 * y - py - qy) * (qy - py);
  /** @type {Point[]} */
  const kept = [];
  for (const [k, a] of ring.entries()) {
    const b = ring[(k + 1) % ring.length];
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

/** @type {(sites: Point[], i: number, box: Point[]) => Point[]} */
export function cell(sites, index, box) {
  // 1. P’nin bölgesi önce kutunun tamamıdır (bir köşe listesi).
  const p = sites[index];
  let ring = box;

  // 2. En yakından başlayarak öteki her Q kuyusunu al.
  const others = sites.filter((_, i) => i !== index);
  others.sort((a, b) => distance(p, a) - distance(p, b));
  for (const q of others) {
    // 3. Orta dikme Q’ya giden yolun yarısından geçer. Hiçbir köşe o
    // kadar uzakta değilse kesecek kuyu kalmamıştır.
    const halfway = distance(p, q) / 2;
    if (ring.every((corner) => distance(p, corner) < halfway)) break;

    // 4. P ile Q’nun orta dikmesinin P tarafını tut.
    ring = cutByBisector(ring, p, q);
  }
  return ring;
}

// a, b ve c’den geçen çemberin merkezi. AB’nin ortasından, c ile a
// eşit uzaklıkta kalana dek orta dikme boyunca gidilir.
/** @type {(a: Point, b: Point, c: Point) => Point} */
function circumcentre([ax, ay], [bx, by], [cx, cy]) {
  const turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const dot = (ax - cx) * (bx - cx) + (ay - cy) * (by - cy);
  const t = dot / (2 * turn);
  const [x, y] = [(ax + bx) / 2, (ay + by) / 2];
  return [x - t * (by - ay), y + t * (bx - ax)];
}

// 5. Bütün bölgeler için kuyuların Delaunay üçgenleriyle başla;
// bunları Delaunay programı verir.
/** @type {(sites: Point[], triangles: number[][]) => Point[][]} */
export function borders(sites, triangles) {
  const centreBeside = new Map();
  const segments = [];

  for (const [a, b, c] of triangles) {
    // 6. Çemberin merkezi, üç bölgenin buluştuğu yerdir.
    const centre = circumcentre(sites[a], sites[b], sites[c]);

    // 7. Merkezleri her ortak kenarın üzerinden birleştir. Zarf
    // kenarının sınırı sonsuza uzanır; sonuca katılmaz.
    for (const edge of [[a, b], [b, c], [c, a]]) {
      const key = `${Math.min(...edge)},${Math.max(...edge)}`;
      const across = centreBeside.get(key);
      if (across) segments.push([across, centre]);
      else centreBeside.set(key, centre);
    }
  }
  return segments;
}

// 8. Her yer en yakın kuyunun bölgesindedir.
/** @type {(sites: Point[], p: Point) => number} */
export function nearestSite(sites, p) {
  const distances = sites.map((site) => distance(site, p));
  return distances.indexOf(Math.min(...distances));
}

/** @type {Point[]} */
const wells = [[0, 2], [4, 0], [8, 2], [4, 4]];
console.log(cell(wells, 0, [[0, 0], [8, 0], [8, 4], [0, 4]]));
console.log(borders(wells, [[0, 1, 3], [1, 2, 3]]));
console.log(nearestSite(wells, [5, 3]));
