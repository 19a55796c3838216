// Bridson algoritmasıyla Poisson disk örneklemesi: bir kutuda,
// birbirinden en az r uzakta duran rastgele noktalar.

/** @typedef {[number, number]} Point */

// Sözde koddaki k. Arttıkça süre uzar, boşluklar azalır.
const TRIES = 30;

// p’den r ile 2r uzakta rastgele bir yer. Alan uzaklığın karesiyle
// büyür; halkanın dışına doğru daha çok yer vardır. Bu yüzden kare,
// r² ile 4r² arasından düzgün dağılımla seçilir, sonra kökü alınır.
/** @type {(p: Point, r: number, random: () => number) => Point} */
function inRingAround([x, y], r, random) {
  const angle = 2 * Math.PI * random();
  const d = r * Math.sqrt(1 + 3 * random());
  return [x + d * Math.cos(angle), y + d * Math.sin(angle)];
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} r
 */
export function poisson(width, height, r, random = Math.random) {
  // 1. Hücreleri r/√2 eninde bir ızgara kur. Hücrenin köşegeni r
  // olduğundan bir hücreye en çok bir nokta düşer.
  /** @type {Map<string, Point>} */
  const grid = new Map();
  const side = r / Math.SQRT2;
  /** @param {Point} p */
  const cellOf = (p) => p.map((v) => Math.floor(v / side));

  // r’den yakın bir nokta en çok iki hücre ötededir; kaç nokta
  // olursa olsun 5 × 5 hücreye bakmak yeter.
  /** @param {Point} p */
  function isCrowded([x, y]) {
    const [column, row] = cellOf([x, y]);
    for (let i = column - 2; i <= column + 2; i++) {
      for (let j = row - 2; j <= row + 2; j++) {
        const q = grid.get([i, j].join());
        if (q && Math.hypot(q[0] - x, q[1] - y) < r) return true;
      }
    }
    return false;
  }

  // 2. İlk noktayı koy ve etkin yap. Etkin nokta, yanında hâlâ yer
  // olabilecek noktadır.
  /** @type {Point} */
  const first = [width * random(), height * random()];
  grid.set(cellOf(first).join(), first);
  const active = [first];

  // 3. Etkin nokta olduğu sürece rastgele birini, P’yi seç.
  while (active.length > 0) {
    const index = Math.floor(active.length * random());
    let found = false;

    // 4. En çok k kez dene.
    for (let attempt = 0; attempt < TRIES; attempt++) {
      // 5. P’den r ile 2r uzağa bir aday seç.
      const candidate = inRingAround(active[index], r, random);

      // 6. Dışarıda ya da bir noktaya r’den yakınsa reddet.
      const [x, y] = candidate;
      const inBox = x >= 0 && x <= width && y >= 0 && y <= height;
      if (!inBox || isCrowded(candidate)) continue;

      // 7. Değilse yeni bir etkin noktadır; denemeyi bırak.
      grid.set(cellOf(candidate).join(), candidate);
      active.push(candidate);
      found = true;
      break;
    }

    // 8. Hepsi reddedilirse P ızgarada kalır ama etkin olmaz.
    if (!found) active.splice(index, 1);
  }

  // 10. Hiçbir iki nokta r’den yakın değildir.
  return [...grid.values()];
}

// Yaklaşık 150 nokta sığar; sayı her çalıştırmada değişebilir.
console.log(poisson(800, 600, 46).length);
