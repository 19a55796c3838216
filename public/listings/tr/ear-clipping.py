# Kulak kesme, deliksiz bir çokgeni üçgenlere böler. Her üçgen, üç
# noktanın indisiyle verilir.

Point = tuple[float, float]


# a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
# olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


# Üçgen saat yönünün tersine dolaşılırken p hiçbir kenarın sağında
# kalmıyorsa üçgenin içinde ya da üzerindedir.
def in_triangle(a: Point, b: Point, c: Point, p: Point) -> bool:
    return min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= 0


# Dış hattın k konumundaki köşesi, iki komşusuyla birlikte.
def corners_at(ring: list[int], k: int) -> list[int]:
    return [ring[k - 1], ring[k], ring[(k + 1) % len(ring)]]


# Her köşeden başlanabilir. Animasyon, dış hattın sağa döndüğü ilk
# içbükey köşeden başlar.
def first_reflex(points: list[Point], ring: list[int]) -> int:
    for k in range(len(ring)):
        a, b, c = (points[i] for i in corners_at(ring, k))
        if turn(a, b, c) < 0:
            return k
    return 0


def ear_clipping(points: list[Point]) -> list[list[int]] | None:
    # 1. Dış hattı dolaş. Noktalar saat yönünün tersine sıralı
    # olmalıdır; böylece iç taraf hep solda kalır.
    ring = list(range(len(points)))
    triangles = []
    start = first_reflex(points, ring)
    skipped = 0

    # 3. Üçten çok köşe kaldığı sürece devam et.
    while len(ring) > 3:
        # Geçerli bir çokgenin her zaman kulağı vardır; tam bir turda
        # kulak çıkmadıysa girdi hatalıdır.
        if skipped == len(ring):
            return None

        # 4. B sıradaki köşedir; komşuları A ve C’dir.
        k = (start + skipped) % len(ring)
        corners = corners_at(ring, k)
        a, b, c = (points[i] for i in corners)

        # 5. ABC sola dönmüyorsa B’yi atla. Sağa dönüşte üçgen
        # çokgenin dışına taşardı.
        if turn(a, b, c) <= 0:
            skipped += 1
            continue

        # 6. ABC’nin içinde ya da üzerinde başka köşe varsa B’yi
        # atla; çünkü AC kesiği dış hatta değerdi.
        others = [i for i in ring if i not in corners]
        if any(in_triangle(a, b, c, points[i]) for i in others):
            skipped += 1
            continue

        # 7. ABC bir kulaktır. Onu kes, B’yi çıkar, C’den devam et.
        triangles.append(corners)
        del ring[k]
        start = k
        skipped = 0

    # 8. Geriye kalan, son üçgendir.
    triangles.append(ring)

    # 9. Her kesim bir köşe eksiltti; n köşeden n − 2 üçgen çıktı.
    return triangles


if __name__ == "__main__":
    # L biçimli bir oda: altı köşeden dört üçgen çıkar.
    room: list[Point]
    room = [(6, 0), (6, 2), (2, 2), (2, 5), (0, 5), (0, 0)]
    print(ear_clipping(room))
