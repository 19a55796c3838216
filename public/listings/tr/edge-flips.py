# Kenar çevirme, her üçgenlemeyi Delaunay üçgenlemesine dönüştürür.
# Üçgen, saat yönünün tersine sıralı üç indistir.

Point = tuple[float, float]
Triangles = list[tuple[int, int, int]]


# a → b → c sola dönüyorsa pozitif, sağa dönüyorsa negatif, düzse 0
# olur. Sonuç 0’a çok yakınsa yuvarlama işareti bozabilir.
def turn(a: Point, b: Point, c: Point) -> float:
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def squared_distance(a: Point, b: Point) -> float:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


# p noktası a, b ve c’den geçen çemberin içinde mi? Determinant
# çemberin içinde pozitif, üzerinde 0’dır.
def in_circle(a: Point, b: Point, c: Point, p: Point) -> bool:
    u, v, w = (squared_distance(p, q) for q in (a, b, c))
    determinant = (
        u * turn(p, b, c) + v * turn(p, c, a) + w * turn(p, a, b)
    )
    # Kayan noktalı sayılar eşitliğe yakınken yanılır. Bu küçük pay
    # olmasa bir kenar sonsuza dek çevrilip durabilirdi.
    return determinant > 1e-14 * (u + v + w) ** 2


def edge_flips(
    points: list[Point], triangles: Triangles
) -> Triangles:
    # Her a → b kenarı için, solundaki üçgenin üçüncü köşesi.
    # Sağındaki üçgen ise b → a kenarında kayıtlıdır.
    apex: dict[tuple[int, int], int] = {}

    def add_triangle(a: int, b: int, c: int) -> None:
        apex[a, b] = c
        apex[b, c] = a
        apex[c, a] = b

    # 1. Herhangi bir üçgenlemeyle başla.
    for a, b, c in triangles:
        add_triangle(a, b, c)

    # 2. Kenarları listele. Her birinin tek yönü yeter.
    suspects = [(a, b) for a, b in apex if a < b]

    # 3. Listede kenar olduğu sürece devam et. Her çevirme, iki
    # üçgenin en dar açısını genişlettiği için döngü biter.
    while suspects:
        # 4. AB’yi çıkar; ABC ve BAD üçgenlerini bul. Zarf kenarının
        # tek üçgeni vardır, çevrilmiş kenarın hiç yoktur.
        a, b = suspects.pop()
        if (a, b) not in apex or (b, a) not in apex:
            continue
        c = apex[a, b]
        d = apex[b, a]

        # 5. D, ABC çemberinin içindeyse AB kuraldışıdır. C’yi BAD
        # çemberiyle sınamak da aynı sonucu verirdi.
        if in_circle(points[a], points[b], points[c], points[d]):
            # 6. AB’yi öteki köşegenle, CD ile değiştir. Kenar
            # kuraldışıysa ADBC hep dışbükeydir; CD içinde kalır.
            del apex[a, b], apex[b, a]
            add_triangle(a, d, c)
            add_triangle(b, c, d)

            # 7. Çevredeki dört kenarı yine listele; üçgenleri
            # değiştiği için artık kuraldışı olabilirler.
            suspects += [(a, d), (d, b), (b, c), (c, a)]

    # 8. Her kenar kurala uygun: sonuç Delaunay. Her üçgen üç kez
    # kayıtlıdır; en küçük indisle başlayanını al.
    result = []
    for (a, b), c in apex.items():
        if a < b and a < c:
            result.append((a, b, c))
    return sorted(result)


if __name__ == "__main__":
    # Başta ABC ile ACD var. Tek çevirmeyle ABD ile BCD çıkar.
    four: list[Point] = [(0, 2), (4, 0), (8, 2), (4, 4)]
    print(edge_flips(four, [(0, 1, 2), (0, 2, 3)]))
