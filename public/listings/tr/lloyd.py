# Lloyd gevşetmesi, her merkezi tekrar tekrar Voronoi bölgesinin
# ortasına taşıyarak merkezleri dengeli biçimde yayar.

Point = tuple[float, float]
Ring = list[Point]


# Çokgenin kenarları; son köşeyi ilkine bağlayan da dâhil.
def edges_of(ring: Ring) -> list[tuple[Point, Point]]:
    return [(ring[i - 1], p) for i, p in enumerate(ring)]


# Dışbükey bir çokgenin, orta dikmenin p tarafında kalan parçası.
def cut_by_bisector(ring: Ring, p: Point, q: Point) -> Ring:
    (px, py), (qx, qy) = p, q

    # Orta dikmenin p tarafında negatif, q tarafında pozitiftir.
    def beyond(corner: Point) -> float:
        x, y = corner[0] - (px + qx) / 2, corner[1] - (py + qy) / 2
        return x * (qx - px) + y * (qy - py)

    kept = []
    for a, b in edges_of(ring):
        if beyond(a) <= 0:
            kept.append(a)
        # Kenarın orta dikmeyi kestiği yerde yeni bir köşe oluşur.
        if beyond(a) * beyond(b) < 0:
            t = beyond(a) / (beyond(a) - beyond(b))
            (ax, ay), (bx, by) = a, b
            kept.append((ax + t * (bx - ax), ay + t * (by - ay)))
    return kept


# Bölgenin denge noktası; köşelerin ortalaması değildir. Her kenar
# (0, 0) ile bir üçgen kurar. Üçgenlerin ağırlık merkezleri işaretli
# alanla tartılır; dışarıda kalan kısımlar birbirini götürür.
def centroid(cell: Ring) -> Point | None:
    area = x = y = 0.0
    for (ax, ay), (bx, by) in edges_of(cell):
        piece = (ax * by - bx * ay) / 2
        area += piece
        x += piece * (ax + bx)
        y += piece * (ay + by)
    return (x / (3 * area), y / (3 * area)) if area else None


# 1. Herhangi merkezlerle ve köşeleri verilen bir kutuyla başla.
def lloyd(sites: list[Point], box: Ring, steps: int) -> list[Point]:
    # 2. Yinele; çünkü merkezler taşınınca bölgeleri de değişir.
    for _ in range(steps):
        # 3. Voronoi bölgelerini oluştur: öteki her merkez kutudan
        # kendi tarafını keser. Merkez kendi bölgesini kesmez.
        cells = []
        for p in sites:
            cell = box
            for q in sites:
                cell = cut_by_bisector(cell, p, q)
            cells.append(cell)

        # 4. Her bölgenin ağırlık merkezini bul.
        centroids = [centroid(cell) for cell in cells]

        # 5. Her merkezi ağırlık merkezine taşı. Kutunun dışında olup
        # bölgesi boş kalan merkez yerinde durur.
        sites = [centroids[i] or p for i, p in enumerate(sites)]

    return sites


if __name__ == "__main__":
    # Sınır x = 1 doğrusudur; merkezler x = 0,5 ve 2,5’e taşınır.
    square: Ring = [(0, 0), (4, 0), (4, 4), (0, 4)]
    print(lloyd([(0, 0), (2, 0)], square, 1))
