# Bowyer–Watson noktaları birer birer ekler, her çemberi boş tutar.
# Üçgen, saat yönünün tersine sıralı üç indistir.

Point = tuple[float, float]
Triangle = tuple[int, int, int]

# Sonsuzdaki hayalî köşe. Her zarf kenarı onunla bir dış üçgen
# oluşturur; böylece zarfın ötesindeki nokta da bir çembere düşer.
INFINITE = -1


# a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
# olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


# a − p ile b − p’nin iç çarpımı; a = b ise uzaklığın karesi.
def dot_from(p: Point, a: Point, b: Point) -> float:
    (px, py), (ax, ay), (bx, by) = p, a, b
    return (ax - px) * (bx - px) + (ay - py) * (by - py)


# p, t’nin çevrel çemberinin içinde mi? Üzerinde olması sayılmaz.
def in_circle(points: list[Point], t: Triangle, p: Point) -> bool:
    a, b, c = (points[i] for i in t)
    if t[2] == INFINITE:
        # Bu çember büyüyüp AB’nin ötesindeki her yeri kaplar.
        on_edge = turn(a, b, p) == 0 and dot_from(p, a, b) < 0
        return turn(a, b, p) > 0 or on_edge
    # Bu determinant çemberin içinde pozitif, üzerinde 0’dır.
    return (
        dot_from(p, a, a) * turn(p, b, c)
        + dot_from(p, b, b) * turn(p, c, a)
        + dot_from(p, c, c) * turn(p, a, b)
    ) > 0


def delaunay(points: list[Point]) -> list[Triangle]:
    # Doğrusal olmayan üç nokta yoksa üçgen de yoktur.
    indices = range(len(points))
    second = next((i for i in indices if points[i] != points[0]), 0)
    turns = [turn(points[0], points[second], p) for p in points]
    third = next((i for i in indices if turns[i] != 0), None)
    if third is None:
        return []

    # 1. Gerçek üçgen olmadan, bir kenarın iki yanıyla başla.
    triangles = {(0, second, INFINITE), (second, 0, INFINITE)}

    # 2. Sırayla her P noktasını ekle; önce o kenarın doğrusu
    # dışındakini. Yinelenen nokta hiçbir çemberin içine düşmez.
    for i in [third, *indices]:
        bad = set()

        # 3. Her üçgeni dene. Animasyon yalnız yakındakileri dener.
        for t in triangles:
            # 4. P, bu üçgenin çemberinin içinde mi?
            is_inside = in_circle(points, t, points[i])

            # 5. İçindeyse üçgen kötüdür.
            if is_inside:
                bad.add(t)

        # 6. Kötü üçgenleri sil; geriye bir oyuk kalır.
        triangles -= bad
        edges = set()
        for a, b, c in bad:
            edges |= {(a, b), (b, c), (c, a)}

        # 7. Oyuğun kenarlarını dolaş. İki kötü üçgenin ortak kenarı
        # iki yönde de listelenir, oyuğun kenarı ise bir kez.
        for a, b in edges:
            if (b, a) in edges:
                continue

            # 8. ABP üçgenini ekle; INFINITE hep sonda dursun.
            if a == INFINITE:
                triangles.add((b, i, a))
            elif b == INFINITE:
                triangles.add((i, a, b))
            else:
                triangles.add((a, b, i))

    # 9. Artık her çember boş. Dış üçgenleri sonuca katma.
    return sorted(t for t in triangles if INFINITE not in t)


if __name__ == "__main__":
    # A, B, C ve D noktalarından ABD ile BCD çıkar.
    print(delaunay([(0, 2), (4, 0), (8, 2), (4, 4)]))
