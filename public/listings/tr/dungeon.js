// Zindanda hangi odaların koridorla bağlanacağını seçer. Her oda
// merkeziyle, her kenar iki odanın indisiyle verilir.

/** @typedef {[number, number]} Point */

// A ile B’den boş bir çember geçiyorsa AB bir Delaunay kenarıdır.
// Bunun için soldaki ve sağdaki odaların AB’yi gördüğü en geniş iki
// açının toplamı 180°’den küçük olmalıdır.
/** @type {(centres: Point[], a: Point, b: Point) => boolean} */
function isDelaunayEdge(centres, [ax, ay], [bx, by]) {
  let left = 0;
  let right = 0;
  for (const [x, y] of centres) {
    if ((x === ax && y === ay) || (x === bx && y === by)) continue;
    const cross = (ax - x) * (by - y) - (ay - y) * (bx - x);
    const dot = (ax - x) * (bx - x) + (ay - y) * (by - y);
    const angle = Math.atan2(cross, dot);
    left = Math.max(left, angle);
    right = Math.max(right, -angle);
  }
  return left + right < Math.PI;
}

// 2. Odaların merkezlerini üçgenle. Her çifti denemek O(n³) zaman
// alır; birkaç düzine oda için bu yeterlidir.
/** @param {Point[]} centres */
function delaunayEdges(centres) {
  const edges = [];
  for (let b = 0; b < centres.length; b++) {
    for (let a = 0; a < b; a++) {
      if (isDelaunayEdge(centres, centres[a], centres[b])) {
        edges.push([a, b]);
      }
    }
  }
  return edges;
}

// Birleştir-bul: ebeveynler izlenince, birbirine bağlanmış odaların
// kümesini temsil eden tek odaya varılır.
/** @type {(parent: number[], room: number) => number} */
function setOf(parent, room) {
  while (parent[room] !== room) {
    // Bir ebeveyni atlamak sonraki aramayı kısaltır.
    parent[room] = parent[parent[room]];
    room = parent[room];
  }
  return room;
}

// Kruskal algoritması, odaları bağlayan en küçük yayılan ağacı
// bulur. Başta her oda kendi kümesinde tek başınadır.
/** @param {Point[]} centres */
export function spanningTree(centres) {
  const parent = [...centres.keys()];
  const tree = [];

  /** @param {number[]} edge */
  function length(edge) {
    const [[ax, ay], [bx, by]] = edge.map((room) => centres[room]);
    return Math.hypot(ax - bx, ay - by);
  }

  // 3. En kısadan başlayarak her kenara bak.
  const edges = delaunayEdges(centres);
  edges.sort((one, other) => length(one) - length(other));
  for (const [a, b] of edges) {
    // 4. Odaları aynı kümedeyse atla; zaten bağlı oldukları için bu
    // kenar bir döngü kapatırdı.
    if (setOf(parent, a) === setOf(parent, b)) continue;

    // 5. Değilse kenarı al ve iki kümeyi birleştir.
    tree.push([a, b]);
    parent[setOf(parent, a)] = setOf(parent, b);
  }

  return tree;
}

// 6. Öteki kenarların bir bölümünü (oran 0 ile 1 arası) rastgele
// geri ekle. Oluşan döngüler oyuncuya yol seçeneği sunar.
/** @type {(centres: Point[], share: number) => number[][]} */
export function loops(centres, share) {
  const tree = new Set(spanningTree(centres).map(String));
  const spare = delaunayEdges(centres)
    .filter((edge) => !tree.has(String(edge)));
  const wanted = Math.round(share * spare.length);
  while (spare.length > wanted) {
    spare.splice(Math.floor(spare.length * Math.random()), 1);
  }
  return spare;
}

/** @type {Point[]} */
const rooms = [[0, 0], [3, 0], [3, 4], [9, 4]];
console.log(spanningTree(rooms));
console.log(loops(rooms, 0.5));
