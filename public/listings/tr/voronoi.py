# Voronoi diyagramına iki yol: tek bir kuyunun (merkezin) bölgesini
# kesip çıkarmak ya da sınırları Delaunay üçgenlerinden bulmak.

from math import dist

Point = tuple[float, float]
Ring = list[Point]


# Dışbükey bir çokgenin, orta dikmenin p tarafında kalan parçası.
def cut_by_bisector(ring: Ring, p: Point, q: Point) -> Ring:
    (px, py), (qx, qy) = p, q

    # Orta dikmenin p tarafında negatif, q tarafında pozitiftir.
    def beyond(corner: Point) -> float:
        x, y = corner[0] - (px + qx) / 2, corner[1] - (py + qy) / 2
        return x * (qx - px) + y * (qy - py)

    kept = []
    for k, a in enumerate(ring):
        b = ring[(k + 1) % len(ring)]
        if beyond(a) <= 0:
            kept.append(a)
        # Kenarın orta dikmeyi kestiği yerde yeni bir köşe oluşur.
        if beyond(a) * beyond(b) < 0:
            t = beyond(a) / (beyond(a) - beyond(b))
            (ax, ay), (bx, by) = a, b
            kept.append((ax + t * (bx - ax), ay + t * (by - ay)))
    return kept


def cell(sites: list[Point], index: int, box: Ring) -> Ring:
    # 1. P’nin bölgesi önce kutunun tamamıdır (bir köşe listesi).
    p = sites[index]
    ring = box

    # 2. En yakından başlayarak öteki her Q kuyusunu al.
    others = sites[:index] + sites[index + 1 :]
    for q in sorted(others, key=lambda other: dist(p, other)):
        # 3. Orta dikme Q’ya giden yolun yarısından geçer. Hiçbir
        # köşe o kadar uzakta değilse kesecek kuyu kalmamıştır.
        if all(dist(p, corner) < dist(p, q) / 2 for corner in ring):
            break

        # 4. P ile Q’nun orta dikmesinin P tarafını tut.
        ring = cut_by_bisector(ring, p, q)
    return ring


# a, b ve c’den geçen çemberin merkezi. AB’nin ortasından, c ile a
# eşit uzaklıkta kalana dek orta dikme boyunca gidilir.
def circumcentre(a: Point, b: Point, c: Point) -> Point:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    dot = (ax - cx) * (bx - cx) + (ay - cy) * (by - cy)
    t = dot / (2 * turn)
    x, y = (ax + bx) / 2, (ay + by) / 2
    return x - t * (by - ay), y + t * (bx - ax)


# 5. Bütün bölgeler için kuyuların Delaunay üçgenleriyle başla;
# bunları Delaunay programı verir.
def borders(
    sites: list[Point], triangles: list[tuple[int, int, int]]
) -> list[tuple[Point, Point]]:
    centre_beside: dict[frozenset[int], Point] = {}
    segments = []

    for a, b, c in triangles:
        # 6. Çemberin merkezi, üç bölgenin buluştuğu yerdir.
        centre = circumcentre(sites[a], sites[b], sites[c])

        # 7. Merkezleri her ortak kenarın üzerinden birleştir. Zarf
        # kenarının sınırı sonsuza uzanır; sonuca katılmaz.
        for edge in map(frozenset, [(a, b), (b, c), (c, a)]):
            if edge in centre_beside:
                segments.append((centre_beside[edge], centre))
            else:
                centre_beside[edge] = centre
    return segments


# 8. Her yer en yakın kuyunun bölgesindedir.
def nearest_site(sites: list[Point], p: Point) -> int:
    distances = [dist(site, p) for site in sites]
    return distances.index(min(distances))


if __name__ == "__main__":
    wells: list[Point] = [(0, 2), (4, 0), (8, 2), (4, 4)]
    print(cell(wells, 0, [(0, 0), (8, 0), (8, 4), (0, 4)]))
    print(borders(wells, [(0, 1, 3), (1, 2, 3)]))
    print(nearest_site(wells, (5, 3)))
